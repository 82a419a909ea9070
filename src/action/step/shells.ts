// Starts a script as the runner starts that of a `run` step.
import fs from 'node:fs';
import path from 'node:path';
import { isOnPath } from '../../experiment/process.ts';
import { InputError } from '../../model/errors.ts';

const TEMPLATES = new Map([
  ['bash', '--noprofile --norc -e -o pipefail {0}'],
  ['sh', '-e {0}'],
  ['python', '{0}'],
  ['pwsh', `-command ". '{0}'"`],
  ['powershell', `-command ". '{0}'"`],
  ['cmd', '/D /E:ON /V:OFF /C CALL {0}'],
]);
const EXTENSIONS = new Map(
  Object.entries({ bash: '.sh', sh: '.sh', python: '.py', pwsh: '.ps1', powershell: '.ps1', cmd: '.cmd' }),
);
const POWERSHELL_END = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
/** Linux allows an argument 128 KiB. */
const LONGEST_ARGUMENT = 100_000;

/** `stem` is where the script may be written, less its extension. */
export function commandFor(script: string, shell: string, stem: string, env: NodeJS.ProcessEnv): string[] {
  const [, program = '', given] = /^(\S+)\s*(.*)$/s.exec(shell || defaultShell(env)) ?? [];
  const name = program.toLowerCase();
  const template = given || TEMPLATES.get(name);
  if (!template?.includes('{0}'))
    throw new InputError(
      `The input "shell" must be one of ${[...TEMPLATES.keys()].join(', ')}, or a command with {0} in it; got "${shell}".`,
    );
  const args = (template.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ''));
  const file = stem + (EXTENSIONS.get(name) ?? '');
  fs.writeFileSync(file, wrapped(script, name));
  const start = [TEMPLATES.has(name) ? name : program, ...args.map((word) => word.replaceAll('{0}', file))];
  // With the script's text in the command, the experiment can narrow it down to the tests that failed.
  const isInline =
    process.platform !== 'win32' &&
    /^(?:ba)?sh$/.test(path.basename(name)) &&
    args.at(-1) === '{0}' &&
    args.slice(0, -1).every((word, at) => word.startsWith('-') || args[at - 1]?.endsWith('o')) &&
    Buffer.byteLength(script) < LONGEST_ARGUMENT &&
    !script.includes('BASH_SOURCE');
  if (!isInline) return start;
  // With `-c`, Bash would read ~/.bashrc if its input is a socket.
  const withoutRc = name.endsWith('bash') && !args.includes('--norc') ? ['--norc'] : [];
  return start.toSpliced(-1, 0, '-c', script).toSpliced(1, 0, ...withoutRc);
}

/** Unlike `shell: bash`, the default has no pipefail. */
function defaultShell(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return isOnPath('pwsh', env) ? 'pwsh' : 'powershell';
  return isOnPath('bash', env) ? 'bash -e {0}' : 'sh';
}

function wrapped(script: string, shell: string): string {
  if (shell === 'cmd') return `@echo off\n${script}`.replace(/\r?\n/g, '\r\n');
  const isPowerShell = shell === 'pwsh' || shell === 'powershell';
  return isPowerShell ? `$ErrorActionPreference = 'stop'\n${script}\n${POWERSHELL_END}` : script;
}
