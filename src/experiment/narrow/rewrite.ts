// Replaces a runner's arguments wherever a command starts it: directly, in a shell line, in a shell script or in a script
// of package.json. The rest of the command stays, so its folder, variables and earlier steps still apply.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Command as ShellCommand, forEachChild, parse, type SyntaxNode } from 'unbash';
import { orNothing } from '../../model/errors.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Command } from '../process.ts';
import { textOf, type Word, wordOf, words } from './words.ts';

export interface Rewriting {
  isStartedBy(name: string, rest: string[]): boolean;
  narrow(args: Word[]): Word[];
  /** Nothing that follows the runner in a script is run. */
  endsThere?: boolean;
  /** A script that the change edits must be read anew by each side. */
  isChanged(file: string): boolean;
}

const DEEPEST = 3;
const LONGEST_SCRIPT = 64 * 1024;
const SHELL = /^(?:ba|da|z|k)?sh$/;
/** These only name a runner. */
const NAMES_IT = /^(?:install|add|echo|printf|which|type|command|--version)$/;
/** A script can be cut off after a command that lies only in these. */
const FLAT = /^(?:Script|Statement|AndOr|Pipeline)$/;

const programOf = ({ value }: Word): string => baseName(value).replace(/\.(?:exe|cmd|bat|[cm]?js|py)$/i, '');

/** Undefined where the command is not seen to start the runner. */
export function rewritten(command: Command, cwd: string, how: Rewriting): Command | undefined {
  if (typeof command !== 'string') return inWords(words(...command), cwd, how, 0)?.map(({ value }) => value);
  return process.platform === 'win32' ? undefined : inScript(command, cwd, how, 0);
}

function commandsIn(node: SyntaxNode, isNested = false): { command: ShellCommand; isNested: boolean }[] {
  if (node.type === 'Command') return [{ command: node, isNested }];
  const found: ReturnType<typeof commandsIn> = [];
  // What an expansion prints is used, so its commands are left alone.
  if (node.type !== 'Word' && node.type !== 'HereDoc')
    forEachChild(node, (child) => void found.push(...commandsIn(child, isNested || !FLAT.test(node.type))));
  return found;
}

function inScript(script: string, start: string, how: Rewriting, depth: number): string | undefined {
  const parsed = parse(script);
  let [cwd, result, done] = [start, '', 0];
  for (const { command, isNested } of parsed.errors?.length ? [] : commandsIn(parsed)) {
    const { prefix, name, suffix, redirects } = command;
    const own = [...prefix, ...(name ? [name] : []), ...suffix].flatMap((part) =>
      'text' in part ? { raw: part.text, value: part.type === 'Word' ? part.value : part.text } : [],
    );
    if (own[0]?.value === 'cd' && own[1]) cwd = path.resolve(cwd, own[1].value);
    const narrow = !redirects.some(({ type }) => type === 'HereDoc') && inWords(own, cwd, how, depth);
    if (!narrow) continue;
    const redirections = redirects.map(({ pos, end }) => script.slice(pos, end));
    result += script.slice(done, command.pos) + [textOf(narrow), ...redirections].join(' ');
    done = command.end;
    if (how.endsThere) return isNested ? undefined : result;
  }
  return done > 0 ? result + script.slice(done) : undefined;
}

function inWords(all: Word[], cwd: string, how: Rewriting, depth: number): Word[] | undefined {
  const values = all.map(({ value }) => value);
  if (values.some((value) => NAMES_IT.test(value)) && !/^(?:mvn|gradle)/.test(baseName(values[0] ?? '')))
    return undefined;
  if (values[0] === 'cd') return undefined;
  // What stands before the runner only starts it, as `python -m`, `npx` and `xvfb-run` do.
  for (const [at, word] of all.entries()) {
    if (/^\w+=/.test(word.raw)) continue;
    const [before, args] = [all.slice(0, at), all.slice(at + 1)];
    if (how.isStartedBy(programOf(word), values.slice(at + 1))) return [...before, word, ...how.narrow(args)];
    if (depth >= DEEPEST || process.platform === 'win32') continue;
    const inner = (script: string | undefined): string | undefined => script && inScript(script, cwd, how, depth + 1);
    const read = (file: string): string | undefined => readScript(path.resolve(cwd, file), how);
    const isProgram = before.every(({ raw }) => /^\w+=/.test(raw));
    const replaced = SHELL.test(programOf(word))
      ? throughShell(word, args, inner, read)
      : /^(?:npm|yarn|pnpm)$/.test(programOf(word))
        ? throughPackage(args, inner, read)
        : isProgram && throughProgram(word, args, inner, read);
    if (replaced) return [...before, ...replaced];
  }
  return undefined;
}

type Narrow = (script: string | undefined) => string | undefined;
type Read = (file: string) => string | undefined;

const readScript = (file: string, how: Rewriting): string | undefined =>
  orNothing(() =>
    how.isChanged(file) || statSync(file).size > LONGEST_SCRIPT ? undefined : readFileSync(file, 'utf8'),
  );

/** A file's text is given with `-c`, and its name as `$0`. */
function throughShell(shell: Word, args: Word[], narrow: Narrow, read: Read): Word[] | undefined {
  const at = args.findIndex(
    ({ value }, index) => !/^[-+]/.test(value) && !/^[-+]\w*o$/.test(args[index - 1]?.value ?? ''),
  );
  const operand = args[at];
  // The outer shell expands these first.
  if (!operand || (/[$`]/.test(operand.value) && !operand.raw.startsWith("'"))) return undefined;
  const isInline = args.slice(0, at).some(({ value }) => /^-\w*c\w*$/.test(value));
  const text = isInline ? operand.value : read(operand.value);
  const script = text?.includes('BASH_SOURCE') ? undefined : narrow(text);
  return script
    ? [shell, ...args.toSpliced(at, 1, ...(isInline ? [wordOf(script)] : [...words('-c', script), operand]))]
    : undefined;
}

function throughProgram(program: Word, args: Word[], narrow: Narrow, read: Read): Word[] | undefined {
  const opening = program.value.includes('/') ? /^#! ?(?:\S*\/env +)?(.+)/.exec(read(program.value) ?? '') : undefined;
  const [shell, ...options] = words(...(opening?.[1]?.trim().split(/ +/) ?? []));
  return shell && SHELL.test(programOf(shell))
    ? throughShell(shell, [...options, program, ...args], narrow, read)
    : undefined;
}

function throughPackage(args: Word[], narrow: Narrow, read: Read): Word[] | undefined {
  const own = args.filter(({ value }) => !/^(?:run|run-script|-s|--silent|--)$/.test(value));
  const name = own[0]?.value === 't' ? 'test' : own[0]?.value;
  // A workspace has its own package.json.
  if (!name || args.some(({ value }) => /^(?:-w|-r|--workspace|--prefix|--filter)/.test(value))) return undefined;
  const { [`pre${name}`]: earlier, [name]: main } = scriptsIn(read('package.json'));
  const script = typeof main === 'string' && narrow(`${main} ${textOf(own.slice(1))}`.trim());
  if (!script) return undefined;
  const steps = typeof earlier === 'string' ? `(${earlier}) && (${script})` : script;
  return words('sh', '-c', `PATH="$PWD/node_modules/.bin:$PATH"; ${steps}`);
}

export const scriptsIn = (text = '{}'): Record<string, unknown> =>
  orNothing(() => (JSON.parse(text) as { scripts?: Record<string, unknown> }).scripts) ?? {};
