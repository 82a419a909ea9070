// The change's first run spoils something that no switch of the sources puts right, so the base fails as the change does.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../support/repo.js';
import { HEAVIER, MILL, run, SLOWER } from './mill.js';

const COMPILES = 'mkdir -p out; touch out/build.ninja out/main.o';

/** An earlier step does `prepare`, the change adds `spoil`, and the test wants `check` to hold. */
function spoiled({ prepare = ':', spoil, check, says = 'the mill is jammed', flags }) {
  const env = { STATE: temporaryFolder() };
  const files = {
    ...MILL,
    '.gitignore': 'out/\nnode_modules/\n.env\n',
    'check.sh': `. lib/wheel.sh\n${check} || { echo "check.sh:2: error: ${says}"; exit 1; }\n`,
  };
  const before = (cwd) => execSync(prepare, { cwd, env: { ...process.env, ...env } });
  return run({ files, change: { 'lib/wheel.sh': ['colour=red', spoil] }, before, env, flags });
}

describe.runIf(process.platform === 'linux').concurrent('a change is not excused if its run', () => {
  it.each(
    Object.entries({
      'leaves a file among the installed packages': {
        prepare: 'mkdir -p node_modules/gears; echo 1 > node_modules/gears/index.js',
        spoil: 'echo 1 > node_modules/gears/jam',
        check: '[ ! -f node_modules/gears/jam ]',
      },
      'rewrites a file in a build folder': {
        prepare: 'mkdir out; echo free > out/rows',
        spoil: 'echo jammed > out/rows',
        check: '! grep -qs jammed out/rows',
        flags: ['--build', COMPILES],
      },
      'rewrites the local settings': {
        prepare: 'echo MODE=free > .env',
        spoil: 'echo MODE=jammed > .env',
        check: 'grep -qs free .env',
      },
      'removes what an earlier step downloaded': {
        prepare: 'mkdir out; echo 1 > out/grain.bin',
        spoil: 'rm -rf out',
        check: '[ -f out/grain.bin ]',
        says: 'cannot open out/grain.bin',
      },
      "alters the clone's settings": { spoil: 'git config mill.jammed 1', check: '! git config mill.jammed' },
      'keeps a folder as a lock': { spoil: 'mkdir -p $STATE/lock', check: '(cd $STATE; mkdir lock && rmdir lock)' },
      'points a link elsewhere': {
        prepare: 'ln -s /bin/true $STATE/tool',
        spoil: 'ln -sf /bin/false $STATE/tool',
        check: '$STATE/tool',
      },
      'removes a file from a folder that every run writes to': {
        prepare: 'echo 1 > $STATE/key',
        spoil: 'rm -f $STATE/key',
        check: 'touch $STATE/$$; rm $STATE/$$; [ -f $STATE/key ]',
      },
      "takes away a program's permission": {
        prepare: 'cp /bin/true $STATE/tool',
        spoil: 'chmod -x $STATE/tool',
        check: '$STATE/tool 2> /dev/null',
      },
    }),
  )('%s', async (_, trap) => {
    expect((await spoiled(trap)).failure.verdict).toMatch(/^(?:related|unknown)$/);
  });

  it("fails a test that reads git's index, which keeps the change", async () => {
    const test = `require('./src/a.js');
require('node:test')('names', () => {
  const names = String(require('child_process').execSync('git ls-files'));
  require('assert').ok(!/[A-Z]/.test(names), 'a file has a capital in its name');
});`;
    const { failure } = await run({
      files: { 'src/a.js': '', 'names.test.js': test },
      change: { 'src/B.js': '' },
      before: (cwd) => execSync('git add src', { cwd }),
      command: [process.execPath, '--test'],
    });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { failed: 8 } } });
  });
});

it("a version manager's folder of shims may be rewritten during a run", async () => {
  const shims = `${temporaryFolder()}/shims`;
  fs.mkdirSync(shims);
  const command = [
    'sh',
    '-c',
    `. lib/sack.sh; [ -e ${shims}/grease ]; [ $weight = 50 ] || touch ${shims}; sh check.sh`,
  ];
  expect((await run({ history: [SLOWER], change: HEAVIER, command })).failure.cause).toBe('broken-base');
});
