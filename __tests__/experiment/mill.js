// A project that needs only git and a shell, and a way to call `run` on it.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';

export const FILLER = '# filler\n'.repeat(8);
/** `check.sh` wants the wheel to turn 6 times. */
export const MILL = {
  '.gitignore': 'out/\n.memo\n',
  'lib/wheel.sh': `spokes=2\n${FILLER}speed=3\n${FILLER}colour=red\n`,
  'lib/sack.sh': 'weight=50\n',
  'check.sh': `set -e
for part in \${PARTS:-lib}/*.sh; do . ./$part; done
[ $((spokes * speed)) -ge 6 ] || { echo "check.sh:3: error: the wheel turns $((spokes * speed)) times"; exit 1; }
`,
};
export const SLOWER = { 'lib/wheel.sh': ['speed=3', 'speed=2'] };
export const HEAVIER = { 'lib/sack.sh': 'weight=60\n' };

/** A folder of programs that somebody else writes to during a test would count as an install. */
const holdsATool = (folder) =>
  ['git', 'strace', 'sh', 'cat', 'npm'].some((tool) => fs.existsSync(path.join(folder, tool)));
const PATH = process.env.PATH.split(path.delimiter).filter(holdsATool).join(path.delimiter);

export async function run({
  files = MILL,
  history = [],
  change,
  before,
  flags = [],
  folder = '',
  command = ['sh', 'check.sh'],
  env,
}) {
  const repo = new Repo(files);
  const commits = history.map((edits) => repo.commit(edits));
  writeFiles(repo.dir, change);
  before?.(repo.dir);
  // Within one tick of the disk's clock, git's read of the change would not seem to follow what `before` installed.
  if (before) await setTimeout(25);
  const [edits, output] = [repo.git('diff'), path.join(temporaryFolder(), 'report')];
  const args = ['run', '--base', 'main', '--format', 'json', '--output', output, ...flags, '--', ...command];
  const result = await cli(args, { cwd: path.join(repo.dir, folder), env: { PATH, ...env } });
  expect(repo.git('diff')).toBe(edits);
  const text = fs.readFileSync(output, 'utf8');
  const report = flags.includes('markdown') ? undefined : JSON.parse(text);
  return { ...result, commits, text, report, failure: report?.failures[0] };
}
