// `premerge-triage run` from end to end, on projects that need only git, a shell and Node.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { cli } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';
import { FILLER, HEAVIER, MILL, run, SLOWER } from './mill.js';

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

  it('looks for no more than four sets of guilty edits', async () => {
    const names = [...'abcdef'];
    const sacks = (weight) => Object.fromEntries(names.map((name) => [`${name}.js`, `exports.weight = ${weight};\n`]));
    const test = (name) => `require('node:test')('${name}', () => assert.equal(require('./${name}.js').weight, 1));\n`;
    const files = { ...sacks(1), 'all.test.js': `const assert = require('assert');\n${names.map(test).join('')}` };
    const { report } = await run({ files, change: sacks(2), command: [process.execPath, '--test'] });
    expect(report.failures.map(({ verdict }) => verdict)).toEqual(names.map(() => 'related'));
    expect(report.failures.filter(({ guilty }) => guilty?.length > 0)).toHaveLength(4);
  });

  it("compares what a generator writes without the change with the base's files", async () => {
    const repo = new Repo({ 'sack.txt': '50\n', 'label.txt': '50\n', 'mill.txt': 'a\n' });
    const base = repo.root;
    repo.commit({ 'sack.txt': '60\n', 'mill.txt': 'b\n' });
    const command = ['sh', '-c', 'cp sack.txt label.txt && git diff --exit-code'];
    const output = path.join(temporaryFolder(), 'report');
    await cli(['run', '--base', base, '--format', 'json', '--output', output, '--', ...command], { cwd: repo.dir });
    const [failure] = JSON.parse(fs.readFileSync(output, 'utf8')).failures;
    expect(failure).toMatchObject({ verdict: 'related', guilty: [{ file: 'sack.txt' }] });
    expect(repo.git('status', '--short')).toBe(' M label.txt\n');
  });

  it('blames a fault behind a flaky check of the same test', async () => {
    const test = `require('node:test')('weighs', () => {
  if (Math.random() < 0.4) throw new Error('the scale is not ready');
  require('assert').equal(require('./sack.js').weight, 50);
});\n`;
    const files = { 'sack.js': 'exports.weight = 50;\n', 'a.test.js': test };
    const { report } = await run({ files, change: { 'sack.js': ['50', '60'] }, command: [process.execPath, '--test'] });
    expect(report.verdict).toBe('related');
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

  it.each([
    ['in what the test printed', '     lib/sack.sh has no label', ''],
    ['at the end of the script', '', 'The weight limit is exceeded.'],
  ])('sees a second fault %s', async (_, printed, last) => {
    const ifHeavy = (text) => `[ $weight = 50 ] || echo '${text}'`;
    const script = `. lib/wheel.sh; . lib/sack.sh; [ $speed$weight = 350 ] && exit
echo '  0 passing (5ms)\n  1 failing\n\n  1) mill\n       turns:\n     Error: the wheel is too slow'
${ifHeavy(printed)}; echo '      at a.js:1:1\n\n\nWeighing.'; ${ifHeavy(last)}; exit 1`;
    const { failure } = await run({ history: [SLOWER], change: HEAVIER, command: ['sh', '-c', script] });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it("leans away from a change whose added complaint goes with the base's fault", async () => {
    const script = `. lib/wheel.sh; . lib/sack.sh; [ $speed = 3 ] && exit
echo '  0 passing (5ms)\n  1 failing\n\n  1) mill\n       turns:\n     Error: the wheel is too slow'
[ $weight = 50 ] || echo '     Error: and so the heavy sack fails to move'; echo '      at a.js:1:1'; exit 1`;
    const { failure, commits } = await run({ history: [SLOWER], change: HEAVIER, command: ['sh', '-c', script] });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(JSON.stringify(failure.evidence)).toContain(commits[0].slice(0, 7));
  });

  it('does not take two equal exit statuses for one fault', async () => {
    const test = `require('node:test')('checks', () => {
  require('assert').strictEqual(require('child_process').spawnSync('sh', ['-c', 'sh check.sh && sh weigh.sh']).status, 0);
});\n`;
    const files = { ...MILL, 'a.test.js': test, 'weigh.sh': '. lib/sack.sh; [ $weight = 50 ]\n' };
    const { failure } = await run({ files, history: [SLOWER], change: HEAVIER, command: [process.execPath, '--test'] });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('sees a second fault at the end of a long difference', async () => {
    const rows = 'for n in $(seq 90); do echo "      -row $n: $speed"; echo "      +row $n: 3"; done';
    const script = `. lib/wheel.sh; . lib/sack.sh; [ $speed$weight = 350 ] && exit
echo '  0 passing (5ms)\n  1 failing\n\n  1) mill\n       prints its report:\n     AssertionError: the reports differ\n      + expected - actual\n'
${rows}; [ $weight = 50 ] || echo "      -weight: $weight"; echo '      at a.js:1:1'; exit 1`;
    const { failure } = await run({ history: [SLOWER], change: HEAVIER, command: ['sh', '-c', script] });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('tries a compile error on an edited line that used the missing name before', async () => {
    const files = { 'a.go': 'n := wheel.Speed()\n' };
    const command = ['sh', '-c', 'echo "# mill\n./a.go:1:6: undefined: wheel.Speed"; exit 1'];
    const { failure } = await run({ files, change: { 'a.go': ['n :=', 'turns :='] }, command });
    expect([failure.kind, failure.verdict === 'related', failure.experiment.base.failed]).toEqual([
      'compile',
      false,
      8,
    ]);
  });

  it('does not blame a line that the command itself has rewritten', async () => {
    const repo = new Repo({ 'a.py': 'x  =  1\n', 'b.py': 'y = 1\n' });
    writeFiles(repo.dir, { 'b.py': 'y = 2\n' });
    const fixer = 'sleep 0.1; echo "x = 1" > a.py; echo "a.py:1:3: E221 multiple spaces before operator"; exit 1';
    const { stdout } = await cli(['run', '--base', 'main', '--', 'sh', '-c', fixer], { cwd: repo.dir });
    expect(stdout).toMatch(/in 8 of 8 without it[^]*`a.py` changed while the command ran/);
    expect(stdout).not.toMatch(/^Your work causes|wrote line/m);
    expect(repo.git('diff', '--name-only')).toBe('a.py\nb.py\n');
  });

  it('excuses a broken base, and names the commit that broke it', async () => {
    const history = [{ a: '1' }, SLOWER, { a: '2' }, { a: '3' }];
    const { failure, commits, stderr } = await run({ history, change: HEAVIER });
    expect(stderr).toMatch(/The base has this failure too.*\n.*Looking for the commit/);
    expect(failure).toMatchObject({
      cause: 'broken-base',
      culprit: { commit: commits[1] },
      experiment: { base: { runs: 8, failed: 8 } },
    });
  });

  it("takes neither a line's number nor a count of the tests that ran for a difference", async () => {
    const script = `. lib/wheel.sh; . lib/sack.sh; [ $speed = 3 ] && exit
echo "Fail on line $weight: [speed_of(wheel) == 3] in wheel.c"; echo "FAIL, tests run: $weight"; exit 1`;
    const { failure } = await run({ history: [SLOWER], change: HEAVIER, command: ['sh', '-c', script] });
    expect(failure.cause).toBe('broken-base');
  });

  it('names no commit by reading where the runs have not confirmed it', async () => {
    const test =
      "require('node:test')('sails furl', () => require('assert').equal(require('./sails.js').furled, 2));\n";
    const history = [{ 'sails.js': 'exports.furled = 1;\n' }];
    const files = { 'sails.js': 'exports.furled = 1; // sails\n', 'sails.test.js': test };
    const { failure } = await run({
      files,
      history,
      change: { 'README.md': 'Mill\n' },
      command: [process.execPath, '--test'],
    });
    expect([failure.cause, failure.culprit ?? undefined]).toEqual(['broken-base', undefined]);
  });

  it('names the second landing of a commit that was reverted', async () => {
    const history = [SLOWER, { 'lib/wheel.sh': ['speed=2', 'speed=3'] }, SLOWER, { a: '1' }];
    const { failure, commits } = await run({ history, change: HEAVIER });
    expect(failure.culprit.commit).toBe(commits[2]);
  });

  it('knows a failure again whose first run also printed a line of the build', async () => {
    const script =
      '[ -f out/made ] || { echo "cc -o out/made sack.c"; mkdir -p out; install /dev/null out/made; }; sh check.sh > /dev/null';
    expect(
      (await run({ change: SLOWER, command: ['sh', '-c', `${script} || { echo stopped; exit 2; }`] })).failure.verdict,
    ).toBe('related');
  });

  it.each([
    ['excuses a broken base', HEAVIER, 'infrastructure'],
    ['does not excuse another value', { 'lib/wheel.sh': ['spokes=2', 'spokes=1'] }, 'unknown'],
  ])('%s where a word of the message differs in each run', async (_, change, verdict) => {
    const id = '$(od -An -N8 -tu1 /dev/urandom | tr -dc 0-9 | tr 0-9 g-p)';
    const files = { ...MILL, 'check.sh': MILL['check.sh'].replace('the wheel', `the wheel ${id}`) };
    expect((await run({ files, history: [SLOWER], change })).failure.verdict).toBe(verdict);
  });

  it.each([
    ['excuses a test of TAP that it only renumbers', HEAVIER, 'infrastructure'],
    ['does not excuse one whose long value it changes', { 'lib/wheel.sh': ['red', 'blue'] }, 'unknown'],
  ])('%s', async (_, change, verdict) => {
    const said = 'not ok $weight paints\n  ---\n    expected: |-\n      green\n    actual: |-\n      $colour\n  ...';
    const command = ['sh', '-c', `. lib/sack.sh; . lib/wheel.sh; echo "${said}"; exit 1`];
    const { failure } = await run({ change, command });
    expect(failure).toMatchObject({ verdict, message: expect.stringContaining('!= green') });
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
    expect(failure).toMatchObject({ leans: 'infrastructure', experiment: { head: { runs: 31, failed: 0 } } });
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

  /** The first 60 tests fail on a slow wheel, and the last one on a heavy sack. */
  const MANY = [
    'sh',
    '-c',
    `. lib/wheel.sh; . lib/sack.sh; status=0
say() { [ $3 = $4 ] && echo "ok $1 - $2" && return; status=1; echo "not ok $1 - $2"; echo "# expected $3, but got $4"; }
for n in $(seq 60); do say $n "turn $n" 3 $speed; done; say 61 'turn 61' 50 $weight; exit $status`,
  ];

  it('tries the other failures too where all of the sample are excused', async () => {
    const { report } = await run({ history: [SLOWER], change: { 'lib/wheel.sh': ['red', 'blue'] }, command: MANY });
    expect([report.verdict, report.failures.length, report.notes]).toEqual([
      'infrastructure',
      60,
      [expect.any(String)],
    ]);
  });

  it('finds a guilty failure outside the sample, and announces no excuse', async () => {
    const { report, stderr } = await run({ history: [SLOWER], change: HEAVIER, command: MANY });
    expect(stderr).toMatch(/Repeating `turn 51`[^]*The verdict: Your work causes/);
    expect(report.failures.filter(({ verdict }) => verdict === 'related')).toMatchObject([{ target: 'turn 61' }]);
  });

  it.each([
    ['turns', 'related'],
    ['grinds', 'unknown'],
  ])(
    "reads Mocha's tick for `%s` on a base where another test fails, unless two tests have that title",
    async (title, verdict) => {
      const failed = (number, name) =>
        `echo '  ${number}) wheel\n       ${name}:\n     Error: too slow\n      at a.js:1:1\n'`;
      const script = `. lib/wheel.sh; echo '  sack\n    ✔ grinds\n  wheel\n    1) rests'
[ $speed = 3 ] && echo '    ✔ ${title} (3ms)\n\n  2 passing (5ms)\n  1 failing\n' || echo '    2) ${title}\n\n  1 passing (5ms)\n  2 failing\n'
${failed(1, 'rests')}; [ $speed = 3 ] || ${failed(2, title)}; exit 1`;
      const { failures } = (await run({ change: SLOWER, command: ['sh', '-c', script] })).report;
      expect(failures.find(({ target }) => target === `wheel ${title}`).verdict).toBe(verdict);
    },
  );

  it('does not take the tick of a namesake for a renamed test that fails on the base too', async () => {
    const failed = (suite) =>
      `echo '  1 failing\n\n  1) ${suite}\n       turns:\n     Error: too slow\n      at a.js:1:1\n'`;
    const script = `. lib/wheel.sh; if [ $speed = 3 ]; then echo '    ✔ turns\n\n  1 passing (5ms)'; ${failed('wheel')}
else echo '  0 passing (5ms)'; ${failed('rotor')}; fi; exit 1`;
    const { failure } = await run({ change: SLOWER, command: ['sh', '-c', script] });
    expect(failure).toMatchObject({ target: 'rotor turns', verdict: 'unknown' });
  });

  it('counts a base that lacks the working folder as not run', async () => {
    const change = { 'new/check.sh': 'echo "check.sh:1: error: no oil"; exit 1' };
    const { failure } = await run({ change, folder: 'new' });
    expect(failure.experiment).toMatchObject({ head: { failed: 1 }, base: { runs: 0 } });
  });

  it.each([
    ['only the tests of the files that differ', 'git diff --quiet main && exit'],
    ['no tests', 'grep -q 60 lib/sack.sh || { echo 1..0; exit; }'],
  ])('does not take a base that ran %s for one that passed', async (_, choice) => {
    const command = ['sh', '-c', `${choice}; echo 'not ok 1 - turns'; exit 1`];
    expect((await run({ change: HEAVIER, command })).failure.experiment.base.runs).toBe(0);
  });

  it.each([
    ['Cargo.lock', ''],
    ['table.h', '// Generated by a script. Do not edit.'],
  ])('puts back %s, which the command makes from a changed file', async (file, notice) => {
    const made = `{ echo '${notice}'; cat lib/*; } > .memo; cmp -s .memo ${file} || cp .memo ${file}`;
    const textOf = (speed, weight) => `${notice}\nweight=${weight}\n${MILL['lib/wheel.sh'].replace('=3', `=${speed}`)}`;
    const { failure } = await run({
      files: { ...MILL, [file]: textOf(3, 50) },
      change: { ...SLOWER, ...HEAVIER, [file]: textOf(2, 60) },
      command: ['sh', '-c', `${made}; sh check.sh`],
    });
    expect(failure.guilty).toEqual([{ file: 'lib/wheel.sh', line: 10, endLine: 10 }]);
  });

  it('keeps its backups of links out of the way of a search for tests', async () => {
    const test = "require('node:test')('turns', () => require('assert').equal(require('./wheel.js'), 3));";
    const { failure } = await run({
      files: { '.gitignore': 'link\n', 'a.test.js': test, 'wheel.js': 'module.exports = 3;' },
      history: [{ 'wheel.js': ['3', '2'] }],
      change: { 'README.md': 'A mill.' },
      before: (dir) => fs.symlinkSync('wheel.js', `${dir}/link`),
      command: [process.execPath, '--test'],
    });
    expect(failure.cause).toBe('broken-base');
  });

  const tests = (first) => `import assert from 'node:assert';\nimport test from 'node:test';\nlet oil = 1;
test('first', () => { ${first} });\n${'//\n'.repeat(8)}test('second', () => assert.equal(oil, WANTED));\n`;
  it.each([
    ['spoils', tests('').replace('WANTED', 1), ['{  }', '{ oil = 2; }'], true],
    ['no longer prepares', tests('oil = 2;').replace('WANTED', 2), ['oil = 2;', ''], false],
  ])('blames a test that %s another', async (_, text, edit, passesAlone) => {
    const { failure } = await run({
      files: { 'a.test.mjs': text },
      change: { 'a.test.mjs': edit },
      command: [process.execPath, '--test'],
    });
    expect(failure).toMatchObject({ verdict: 'related', rule: 'experiment', guilty: [{ line: 4 }] });
    const says = failure.evidence.map(({ text }) => text).join();
    expect([says.includes('Run alone, it passed'), 'reproduce' in failure]).toEqual([passesAlone, !passesAlone]);
  });
});

describe.concurrent('a failure on a broken base is not excused', () => {
  it('where its numbers differ', async () => {
    const { failure } = await run({ history: [SLOWER], change: { 'lib/wheel.sh': ['spokes=2', 'spokes=1'] } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it.each([0, 100])('where one more check of the test fails, %i lines after the first', async (lines) => {
    const said = `echo 'not ok 1 - mill'; echo '# error: expected a fast wheel'; seq ${lines} | sed 's/^/# step /'`;
    const command = [
      'sh',
      '-c',
      `${said}; grep -q 50 lib/sack.sh || echo '# error: the sack is heavy'; echo 1..1; exit 1`,
    ];
    const { failure, text } = await run({ change: HEAVIER, command });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(text).toMatch(/does not print `[^`]*the sack is heavy`/);
  });

  it("where a test's script only reports the status of a program", async () => {
    const said = "echo 'not ok 1 - mill'; echo '# ERROR: the grinder exited with an incorrect exit status'; echo 1..1";
    const { failure } = await run({ change: HEAVIER, command: ['sh', '-c', `${said}; exit 1`] });
    expect(failure).toMatchObject({ verdict: 'unknown', nextStep: expect.stringContaining('print what failed') });
  });
});

describe.concurrent('a failure that says nothing of its check, on a broken base,', () => {
  const command = ['sh', '-c', 'echo Checking; sh check.sh >/dev/null'];

  it.each(['README.md', 'tox.ini'])('is excused where the runs do not take %s, the only changed file', async (file) => {
    const project = { files: { ...MILL, [file]: 'a\n' }, history: [SLOWER, HEAVIER], change: { [file]: 'b\n' } };
    const { failure, commits } = await run({ ...project, command });
    expect(failure).toMatchObject({ cause: 'broken-base', culprit: { commit: commits[0] } });
  });

  it('is not excused where it comes before the run reads a changed file that has a fault too', async () => {
    const files = { a: '1', b: '1', 'check.sh': 'grep -q 1 a && grep -q 1 b' };
    const { failure } = await run({ files, history: [{ a: '2' }], change: { b: '2' } });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('leans away from a change that passes without the commit that broke the base', async () => {
    const change = { 'lib/wheel.sh': ['red', 'blue'] };
    const { failure, text } = await run({ history: [SLOWER, HEAVIER], change, command });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(text).toContain('Once that commit is undone, it passes with your work');
  });

  it('leans to a change that still fails without that commit', async () => {
    const { failure } = await run({ history: [SLOWER], change: { 'lib/wheel.sh': ['spokes=2', 'spokes=1'] }, command });
    expect(failure).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('is not excused where that commit added checks, of which the change fails another', async () => {
    const history = [{ 'lib/zinc.sh': '[ $weight = 50 ]\n[ $colour = blue ]\n' }];
    expect((await run({ history, change: HEAVIER, command })).failure.verdict).toBe('unknown');
  });
});
