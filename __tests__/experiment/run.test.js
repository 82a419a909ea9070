// `premerge-triage run` from end to end, on projects that need only git, a shell and Node.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';

const FILLER = '# filler\n'.repeat(8);
/** `check.sh` wants the wheel to turn 6 times. */
const MILL = {
  '.gitignore': 'out/\n.memo\n',
  'lib/wheel.sh': `spokes=2\n${FILLER}speed=3\n${FILLER}colour=red\n`,
  'lib/sack.sh': 'weight=50\n',
  'check.sh': `set -e
for part in \${PARTS:-lib}/*.sh; do . ./$part; done
[ $((spokes * speed)) -ge 6 ] || { echo "check.sh:3: error: the wheel turns $((spokes * speed)) times"; exit 1; }
`,
};
const SLOWER = { 'lib/wheel.sh': ['speed=3', 'speed=2'] };
const HEAVIER = { 'lib/sack.sh': 'weight=60\n' };

async function run({ files = MILL, history = [], change, before, flags = [], command = ['sh', 'check.sh'], env }) {
  const repo = new Repo(files);
  const commits = history.map((edits) => repo.commit(edits));
  writeFiles(repo.dir, change);
  before?.(repo.dir);
  const [edits, output] = [repo.git('diff'), path.join(temporaryFolder(), 'report')];
  const args = ['run', '--base', 'main', '--format', 'json', '--output', output, ...flags, '--', ...command];
  const result = await cli(args, { cwd: repo.dir, env });
  expect(repo.git('diff')).toBe(edits);
  const text = fs.readFileSync(output, 'utf8');
  const report = flags.includes('markdown') ? undefined : JSON.parse(text);
  return { ...result, commits, text, report, failure: report?.failures[0] };
}

const copyTo = (folder) => (dir) => fs.cpSync(path.join(dir, 'lib'), path.resolve(dir, folder), { recursive: true });

describe.concurrent('run', () => {
  it('only runs a command that passes', async () => {
    const { status, stdout, stderr, report } = await run({ change: HEAVIER, command: ['echo', 'fine'] });
    expect([status, stdout, stderr, report.verdict]).toEqual([0, 'fine\n', '', 'passed']);
  });

  it('exits as the command did, and repeats nothing with a budget of 0', async () => {
    const { status, stdout, failure } = await run({
      change: HEAVIER,
      flags: ['--budget', '0'],
      command: ['sh', '-c', 'echo once; exit 7'],
    });
    expect([status, stdout, failure.experiment]).toEqual([7, 'once\n', undefined]);
  });

  it.each([
    [['sh'], 'after "--"'],
    [['--budget', 'soon', '--', 'sh'], '--budget must be a time'],
    [['--output', 'no/such/folder', '--', 'sh'], 'cannot be written'],
  ])('refuses %j', async (args, message) => {
    expect(await cli(['run', ...args], { cwd: temporaryFolder() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it('still runs the command and reads its output outside a repository', async () => {
    const { status, stdout } = await cli(['run', '--', 'sh', '-c', 'exit 3'], { cwd: temporaryFolder() });
    expect([status, stdout]).toEqual([3, expect.stringContaining('No experiment was made')]);
  });

  it('blames the one edit that matters, and shows it with the counts', async () => {
    const wheel = MILL['lib/wheel.sh'].replace('speed=3', 'speed=2').replace('red', 'blue').replace('=2', '=2 # two');
    const { text } = await run({ change: { ...HEAVIER, 'lib/wheel.sh': wheel }, flags: ['--format', 'markdown'] });
    expect(text).toContain('It failed in 5 of 5 runs with your work, and in 0 of 5 without it.');
    expect(text).toContain('```diff\n@@ lib/wheel.sh:10 @@\n-speed=3\n+speed=2\n```');
  });

  it('names two edits that fail only together, in a file with CR LF and no last line break', async () => {
    const files = { 'a.txt': `1\r\n${FILLER}2\r\n${FILLER}3` };
    const change = { 'a.txt': `x\r\n${FILLER}2\r\nnew\r\n${FILLER}y` };
    const { failure } = await run({
      files,
      change,
      command: ['sh', '-c', '! { grep -q x a.txt && grep -q y a.txt; }'],
    });
    expect(failure.guilty).toEqual([1, 20].map((line) => ({ file: 'a.txt', line, endLine: line })));
  });

  it('overrules a blame from reading', async () => {
    const lint = 'grep -n ......... a.py | sed "s/:.*//; s/.*/a.py:&:80: E501 line too long/"; exit 1';
    const project = {
      files: { 'a.py': `a = 1 # ${'x'.repeat(82)}\n` },
      change: { 'a.py': ['a = 1', 'a = 2'] },
      command: ['sh', '-c', lint],
    };
    expect((await run({ ...project, flags: ['--budget', '0'] })).failure.verdict).toBe('related');
    expect((await run(project)).failure).toMatchObject({ cause: 'broken-base', rule: 'experiment' });
  });

  it('excuses a broken base, and names the commit that broke it', async () => {
    const { failure, commits } = await run({ history: [{ a: '1' }, SLOWER, { a: '2' }, { a: '3' }], change: HEAVIER });
    expect(failure).toMatchObject({
      cause: 'broken-base',
      culprit: { commit: commits[1] },
      experiment: { base: { runs: 8, failed: 8 } },
    });
  });

  it('ends a hung run when the budget does, and gives the counts so far', async () => {
    const command = ['sh', '-c', '. lib/wheel.sh; [ $speed = 2 ] || sleep 600; exit 1'];
    const { failure, report } = await run({ change: SLOWER, command, flags: ['--budget', '8s'] });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { runs: 0 } } });
    expect(report.notes.join()).toContain('ran out of time');
  });

  it('leans away from a failure that never comes back', async () => {
    const command = ['sh', '-c', `mkdir ${temporaryFolder()}/seen || exit 0; exit 1`];
    const { failure } = await run({ change: HEAVIER, command });
    expect(failure).toMatchObject({ leans: 'infrastructure', experiment: { head: { runs: 7, failed: 0 } } });
  });

  it('tries a sample of many failing tests, and only leans on the rest', async () => {
    const command = [
      'sh',
      '-c',
      '. lib/wheel.sh; [ $speed = 3 ] && exit; for n in $(seq 60); do echo "not ok $n - turn $n"; done; exit 1',
    ];
    const { failures } = (await run({ change: SLOWER, command })).report;
    expect(failures.filter(({ verdict, guilty }) => verdict === 'related' && guilty[0].line === 10)).toHaveLength(50);
    expect(failures.filter(({ leans, experiment }) => leans === 'related' && !experiment)).toHaveLength(10);
  });

  const tests = (first) => `import assert from 'node:assert';\nimport test from 'node:test';\nlet oil = 1;
test('first', () => { ${first} });\n${'//\n'.repeat(8)}test('second', () => assert.equal(oil, WANTED));\n`;
  it.each([
    ['spoils', tests('').replace('WANTED', 1), ['{  }', '{ oil = 2; }']],
    ['no longer prepares', tests('oil = 2;').replace('WANTED', 2), ['oil = 2;', '']],
  ])('blames a test that %s another', async (_, text, edit) => {
    const { failure } = await run({
      files: { 'a.test.mjs': text },
      change: { 'a.test.mjs': edit },
      command: [process.execPath, '--test'],
    });
    expect(failure).toMatchObject({ verdict: 'related', rule: 'experiment', guilty: [{ line: 4 }] });
  });
});

describe.concurrent('a change that reaches the runs of the base', () => {
  it.each([
    ['a file that its run left', 'sh -c "[ -f .memo ] || cp lib/wheel.sh .memo"; . ./.memo'],
    ['a temporary file', '[ -f $TMPDIR/memo ] || cp lib/wheel.sh $TMPDIR/memo; . $TMPDIR/memo'],
  ])('through %s is blamed', async (_, load) => {
    const command = ['sh', '-c', `${load}; [ $speed = 3 ] || { echo "check.sh:3: error: speed is $speed"; exit 1; }`];
    expect((await run({ change: SLOWER, command, env: { TMPDIR: temporaryFolder() } })).failure.verdict).toBe(
      'related',
    );
  });

  it('through an output that the build does not make again is blamed', async () => {
    const flags = ['--build', '[ -d out ] || cp -r lib out'];
    expect((await run({ change: SLOWER, flags, env: { PARTS: 'out' } })).failure.verdict).toBe('related');
  });

  it('through the output of an earlier step is not excused', async () => {
    const { failure } = await run({ change: SLOWER, before: copyTo('out'), env: { PARTS: 'out' } });
    expect(failure).toMatchObject({ leans: 'related', nextStep: expect.stringContaining('--build') });
  });

  it('through a rewritten copy among the installed packages is not excused', async () => {
    const files = { ...MILL, '.gitignore': 'node_modules/\n', 'check.sh': `. lib/sack.sh\n${MILL['check.sh']}` };
    const before = (dir) =>
      writeFiles(dir, { 'node_modules/mill/wheel.sh': `# packed\n${fs.readFileSync(`${dir}/lib/wheel.sh`)}` });
    const { failure } = await run({ files, change: SLOWER, before, env: { PARTS: 'node_modules/mill' } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('through a copy outside the work tree is not excused', async () => {
    const outside = temporaryFolder();
    const command = ['sh', '-c', `cd ${outside} && sh $OLDPWD/check.sh`];
    const { failure } = await run({ change: SLOWER, before: copyTo(`${outside}/lib`), command });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('through something that an earlier step made of it elsewhere is not excused', async () => {
    const outside = temporaryFolder();
    const before = (dir) =>
      writeFiles(outside, { 'lib/all.sh': `${fs.readFileSync(`${dir}/lib/wheel.sh`)}# packed\n` });
    const { failure } = await run({
      change: SLOWER,
      before,
      command: ['sh', '-c', `cd ${outside} && sh $OLDPWD/check.sh`],
    });
    expect(failure.verdict).toBe('unknown');
  });

  it('through one folder that is installed, while another is not, is not excused', async () => {
    const outside = temporaryFolder();
    const check = `const n = require('./app/a.js') + require('${outside}/packed.js');\nif (n > 2) throw new Error(\`the sum is \${n}\`);`;
    const files = { 'app/a.js': 'module.exports = 1;', 'lib/b.js': 'module.exports = 1;', 'check.js': check };
    const before = () => writeFiles(outside, { 'packed.js': 'module.exports=2' });
    const { failure } = await run({
      files,
      change: { 'lib/b.js': ['1', '2'] },
      before,
      command: [process.execPath, 'check.js'],
    });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { failed: 8 } } });
  });

  it('through a file that its run left outside the work tree is not excused', async () => {
    const env = { STATE: temporaryFolder() };
    const files = {
      ...MILL,
      'check.sh': MILL['check.sh'].replace(
        'done\n',
        'done\n[ -f $STATE/speed ] || echo $speed > $STATE/speed; read speed < $STATE/speed\n',
      ),
    };
    const { failure } = await run({ files, change: SLOWER, env });
    expect(failure).toMatchObject({ verdict: 'unknown', nextStep: expect.stringContaining('remove that file') });
  });

  it.runIf(process.platform === 'linux')(
    'through a program that an earlier step started is not excused',
    async ({ onTestFinished }) => {
      const before = (cwd) => {
        const server = spawn(process.execPath, ['server.js'], { cwd, stdio: 'ignore' });
        onTestFinished(() => server.kill());
      };
      const files = { ...MILL, 'server.js': 'setInterval(() => {}, 1000);' };
      const { failure } = await run({ files, history: [SLOWER], change: HEAVIER, before });
      expect(failure).toMatchObject({
        verdict: 'unknown',
        nextStep: expect.stringContaining('start it in the command'),
      });
    },
  );

  it.each([
    ['requirements.txt', 'gears==2\n'],
    ['.github/workflows/ci.yml', 'env:\n  GEARS: 2\n'],
    ['CMakeLists.txt', 'option(GEARS\n  "Use gears"\n  ON)\n'],
  ])('perhaps through %s is not excused', async (file, text) => {
    const { failure } = await run({ history: [SLOWER], change: { [file]: text } });
    expect(failure).toMatchObject({ verdict: 'unknown', experiment: { base: { failed: 8 } } });
  });
});

describe.concurrent('a failure on a broken base is not excused', () => {
  it('where its numbers differ', async () => {
    const { failure } = await run({ history: [SLOWER], change: { 'lib/wheel.sh': ['spokes=2', 'spokes=1'] } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('where it says nothing of the check that failed', async () => {
    const command = ['sh', '-c', 'echo Checking; sh check.sh >/dev/null'];
    expect((await run({ history: [SLOWER], change: HEAVIER, command })).failure.verdict).toBe('unknown');
  });
});
