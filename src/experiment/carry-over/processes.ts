// A program of the work tree that runs all the time, such as a worker that an earlier step started. Only Linux shows it.
import { readlinkSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import { readProc } from '../descendants.ts';
import { entriesOf, isInside } from './outside.ts';

const INTERPRETER = /^(?:node|deno|bun|python[\d.]*|ruby[\d.]*|php[\d.]*|java|perl)$/;
const EDITOR_TOOL = /lsp|language.?server|vscode/i;

export function runningProgramOf(top: string): string | undefined {
  const ours = new Set<string>();
  let parent: string | undefined = String(process.pid);
  for (; parent && !ours.has(parent); parent = /^PPid:\s*(\d+)/m.exec(readProc(parent, 'status'))?.[1])
    ours.add(parent);
  for (const { name: pid } of entriesOf('/proc').filter(({ name }) => /^\d+$/.test(name) && !ours.has(name))) {
    const [cwd = '', program = ''] = ['cwd', 'exe'].map((link) =>
      orNothing(() => readlinkSync(`/proc/${pid}/${link}`)),
    );
    if (!isInside(cwd, top) && !isInside(program, top)) continue;
    const [, ...args] = readProc(pid, 'cmdline').split('\0');
    const operand = args.find((arg) => arg !== '' && !arg.startsWith('-')) ?? '';
    const file = INTERPRETER.test(path.basename(program)) ? path.resolve(cwd, operand) : program;
    if (isInside(file, top) && file !== cwd && !file.includes('node_modules') && !EDITOR_TOOL.test(file))
      return path.relative(top, file).replace(/ \(deleted\)$/, '');
  }
  return undefined;
}
