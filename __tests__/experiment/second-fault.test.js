// The base has a failing test, and the change may add a fault that no reader of logs knows.
import { describe, expect, it } from 'vitest';
import { higherCountIn, newLinesIn } from '../../src/experiment/new-output.ts';
import { Repository } from '../../src/git/repository.ts';
import { Repo } from '../support/repo.js';
import { run } from './mill.js';

const test = (body) => `require('node:test')('turns', () => {\n  ${body}\n});\n`;
const FILES = {
  'wheel.js': 'exports.speed = 3;\n',
  'sack.js': 'exports.weight = 50;\n',
  'wheel.test.js': test("require('./sack.js');\n  require('assert').equal(require('./wheel.js').speed, 3);"),
  'scale.js': "if (require('./sack.js').weight > 50) console.log('Too heavy to lift'), process.exit(1);\n",
  'all.sh': 'node scale.js; status=$?\nnode --test wheel.test.js && exit $status\n',
};
const broken = { files: FILES, history: [{ 'wheel.js': ['3', '2'] }], command: ['sh', 'all.sh'] };
const saysOf = ({ failure }) => JSON.stringify(failure.evidence);

describe.concurrent('behind the failure of the base', () => {
  it('a gate that only the change fails prevents the excuse, and its line is shown', async () => {
    const result = await run({ ...broken, change: { 'sack.js': ['50', '60'] } });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(saysOf(result)).toContain('Too heavy to lift');
  });

  it('a gate that says nothing counts where the script goes on after it', async () => {
    const files = { ...FILES, 'scale.js': "process.exit(require('./sack.js').weight > 50 ? 1 : 0);\n" };
    const { report } = await run({ ...broken, files, change: { 'sack.js': ['50', '60'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it("a new line does not, if the command passes once the base's fault is undone", async () => {
    const result = await run({ ...broken, change: { 'sack.js': ['50;', "50;\nconsole.log('Sack filled');"] } });
    expect([result.failure.cause, result.failure.culprit.commit]).toEqual(['broken-base', result.commits[0]]);
    expect(result.stderr).toContain('adds no second fault');
  });

  it('a gate that also fails when one test runs alone still counts', async () => {
    const files = {
      'sack.py': 'FULL = 90\n',
      'test_mill.py': 'def test_turns():\n    assert 3 == 3\ndef test_fills():\n    pass\n',
      'conftest.py': `import sack
def pytest_sessionfinish(session):
    full = sack.FULL * session.testscollected // 2
    if full < 90:
        print(f'\\nOnly {full} of the sacks are full')
        session.exitstatus = 1
`,
    };
    const { report } = await run({
      files,
      history: [{ 'test_mill.py': ['3 ==', 'int("2") =='] }],
      change: { 'sack.py': ['90', '70'] },
      command: ['/usr/bin/python3', '-B', '-m', 'pytest', '-p', 'no:cacheprovider'],
    });
    expect(report.verdict).toBe('unknown');
  });

  it('a gate in the runner counts where only its number differs', async () => {
    const { report } = await run({
      files: {
        'sack.py': 'WEIGHT = 50\n',
        'test_mill.py': 'def test_turns():\n    assert mill.SPEED == 3\nimport mill\n',
        'mill.py': 'SPEED = 3\n',
        'conftest.py': `import sack
def pytest_sessionfinish(session):
    print(f'\\nThe sack weighs {sack.WEIGHT} of 50')
    session.exitstatus = session.exitstatus or int(sack.WEIGHT > 50)
`,
      },
      history: [{ 'mill.py': ['3', '2'] }],
      change: { 'sack.py': ['50', '60'] },
      command: ['/usr/bin/python3', '-B', '-m', 'pytest', '-p', 'no:cacheprovider'],
    });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('another value counts, even where it looks like a time', async () => {
    const files = {
      'wait.js': "exports.wait = '4s';\n",
      'wait.test.js': test(
        "const { wait } = require('./wait.js');\n  if (wait !== '4s') throw new Error(`the wheel waits ${wait}`);",
      ),
    };
    const { report } = await run({
      files,
      history: [{ 'wait.js': ['4s', '6s'] }],
      change: { 'wait.js': ['6s', '4ms'] },
      command: [process.execPath, '--test', 'wait.test.js'],
    });
    expect(report.verdict).toBe('unknown');
  });
});

describe.concurrent("a fault that the base's keeps from showing", () => {
  const assertions =
    "require('assert').equal(require('./wheel.js').speed, 3);\n  require('assert').equal(require('./sack.js').weight, 50);";
  const twoChecks = {
    ...broken,
    files: { ...FILES, 'wheel.test.js': test(assertions) },
    command: [process.execPath, '--test', 'wheel.test.js'],
  };
  const twoSteps = { ...broken, command: ['sh', '-c', 'node --test wheel.test.js && node scale.js'] };

  it('is found in a later check of the same test', async () => {
    const result = await run({ ...twoChecks, change: { 'sack.js': ['50', '60'] } });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(saysOf(result)).toContain('60 != 50');
  });

  it('is found in a later step', async () => {
    const result = await run({ ...twoSteps, change: { 'sack.js': ['50', '60'] } });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(saysOf(result)).toContain('Too heavy to lift');
  });

  it('is found behind a flaky test', async () => {
    const files = {
      ...FILES,
      'package.json': JSON.stringify({
        scripts: { test: '/usr/bin/python3 -BS -m unittest', posttest: 'node scale.js' },
      }),
      'test_wheel.py': `import os, unittest
class Wheel(unittest.TestCase):
    def test_turns(self):
        is_first = 'premerge-triage-' not in os.environ.get('TMPDIR', '')
        self.assertEqual('stuck' if is_first or os.urandom(1)[0] < 100 else 'turning', 'turning')
`,
    };
    const { report } = await run({ files, change: { 'sack.js': ['50', '60'] }, command: ['npm', 'test'] });
    expect(report.verdict).not.toBe('infrastructure');
  });

  it('is not seen in an innocent change', async () => {
    const result = await run({ ...twoSteps, change: { 'sack.js': ['50', '40'] } });
    expect(result.failure.cause).toBe('broken-base');
    expect(saysOf(result)).toContain('is out of the way, it passes with your work');
  });

  it('is found in a document', async () => {
    const links = "for (const page of fs.readFileSync('README.md', 'utf8').match(/\\w+\\.md/g)) fs.statSync(page);";
    const result = await run({
      ...twoChecks,
      files: {
        'wheel.test.js': test(`const fs = require('fs');\n  ${links}`),
        'README.md': 'See rye.md.\n',
        'rye.md': 'Rye\n',
      },
      history: [{ 'rye.md': null }],
      change: { 'README.md': 'See rye.md.\nSee oats.md.\n' },
    });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('is found where a later commit has rewritten the line that broke the base', async () => {
    const history = [...broken.history, { 'wheel.js': ['2;', '2; // turns'] }];
    const { report } = await run({ ...twoChecks, history, change: { 'sack.js': ['50', '60'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('is found behind a test that has never passed', async () => {
    const { 'wheel.test.js': failing, ...files } = FILES;
    const command = [
      'sh',
      '-c',
      'for t in *.test.js; do [ ! -f $t ] || node --test $t || exit 1; done && node scale.js',
    ];
    const history = [{ 'wheel.test.js': failing.replace('3', '4') }];
    const { report } = await run({ files, history, command, change: { 'sack.js': ['50', '60'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it('is not ruled out right after the place at which every commit fails', async () => {
    const files = { ...FILES, 'wheel.test.js': test(assertions), 'wheel.js': 'exports.speed = 2;\n' };
    const { report } = await run({
      ...twoChecks,
      files,
      history: [],
      change: { 'wheel.test.js': ['weight, 50', 'weight, 60'] },
    });
    expect(report.verdict).toBe('unknown');
  });

  describe('in a test that has failed since the base got it', () => {
    const files = { 'sack.js': FILES['sack.js'], 'wheel.js': 'exports.speed = 2;\n' };
    const attempt = (body, weight) =>
      run({
        files: { ...files, 'sack.test.js': test('').replace('turns', 'holds') },
        history: [{ 'wheel.test.js': test(body) }],
        command: [process.execPath, '--test'],
        change: { 'sack.js': ['50', weight] },
      });

    it('is found once the failing check is taken out', async () => {
      const result = await attempt(assertions, '60');
      expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
      expect(saysOf(result)).toContain('60 != 50');
    });

    it('is ruled out where the rest of the test then passes', async () => {
      const result = await attempt(assertions.replace('.speed, 3)', '.speed,\n    3,\n  )'), '5e1');
      expect(saysOf(result)).toContain('is out of the way, it passes with your work');
      expect(result.failure.cause).toBe('broken-base');
    });

    it('is not ruled out where the test stops at something that is no check', async () => {
      const result = await attempt(`[].stones.length;\n  ${assertions}`, '60');
      expect(result.report.verdict).toBe('unknown');
      expect(saysOf(result)).toContain('they could not be tried');
    });
  });

  it('is found in the tests that a broken build kept from running', async () => {
    const result = await run({
      files: { ...FILES, 'wheel.c': 'int speed = 3;\n' },
      history: [{ 'wheel.c': ['3', 'fast'] }],
      flags: ['--build', 'cc -fsyntax-only wheel.c'],
      command: [process.execPath, 'scale.js'],
      change: { 'sack.js': ['50', '60'] },
    });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(saysOf(result)).toContain('Too heavy to lift');
  });

  it.each([
    ['a new file', [{ 'new.test.js': `require('./sail.js');\n${test(assertions)}` }], {}],
    ['every commit', [], { 'new.test.js': `require('./sail.js');\n${test(assertions)}` }],
  ])('is not ruled out in tests that cannot be loaded, in %s', async (_, history, more) => {
    const [files, command] = [{ ...FILES, ...more }, [process.execPath, '--test']];
    const { report } = await run({ files, history, command, change: { 'sack.js': ['50', '60'] } });
    expect(report.verdict).toBe('unknown');
  });

  it('is found where the base has only got a wrong check', async () => {
    const history = [{ 'wheel.test.js': ['speed, 3', 'speed, 4'] }];
    const { report } = await run({ ...twoChecks, history, change: { 'sack.js': ['50', '60'] } });
    expect(report).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it.each([
    ['uses', { 'sack.js': ['50', "require('./wheel.js').tare"] }],
    ['edits', { 'wheel.js': ['2;', '2; // turns'] }],
  ])('is neither found nor ruled out where the change %s what the culprit brought in', async (_, change) => {
    const history = [{ 'wheel.js': 'exports.speed = 2;\nexports.tare = 50;\n' }];
    const result = await run({ ...twoChecks, history, change });
    expect(result.report).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
    expect(saysOf(result)).toContain('does not rule out a second fault');
  });
});

describe('the lines that only the change prints', () => {
  const repo = new Repo({ 'mill.py': '', 'test/mill.js': '' });
  const head = repo.commit({ 'mill.py': 'speed = turns / 2\n', 'test/mill.js': "test('grinds rye', grind);\n" });
  const { files } = new Repository(repo.dir).change(repo.root, head);
  const BASE = 'ok 1 - turns\nnot ok 2 - stops\nmill.js:4: lasted 3 ms\nran 1 check\n';
  const added = (...outputs) =>
    newLinesIn(
      outputs.map((text) => `${BASE}${text}\n`),
      [BASE],
      files,
    );

  it.each([
    'mill.js:9: lasted 12 ms',
    '# grinds rye\nok 3 - turns',
    '  with 3 sacks\n    ✓ is done soon',
    '    speed = turns / 2',
    "mill.c:3:1: warning: unused variable 'rye'",
    '1 failed, 2 passed, 1 skipped in 0.1s',
    'ran 2 checks',
    'rye.js | 100 | 90 | 4-7',
    'tests/test_rye.py ..s  [ 50%]',
  ])('leave out %j', (text) => expect(added(text)).toEqual([]));

  it('do not hide a higher count of failures', () => {
    expect(higherCountIn(['FAILED (failures=2)'], ['FAILED (failures=1)'])).toEqual(['FAILED (failures=2)']);
    expect(higherCountIn(['ok 12 error\n# fail 1'], ['ok 9 error\n# fail 1'])).toEqual([]);
    expect(higherCountIn(['1 failed, 9 passed'], ['1 failed, 2 passed'])).toEqual([]);
  });

  it('keep any other words, unless a repeat lacks them', () => {
    expect(added('2 sacks leaked', '3 sacks leaked')).toEqual(['2 sacks leaked']);
    expect(added('Seeded with apple', 'Seeded with pear')).toEqual([]);
  });
});
