// The kinds of change and failure that a lean must get right in any language, and the reasons that it gives.
import { describe, expect, it } from 'vitest';
import { Repository } from '../../../src/git/repository.ts';
import { renderJson } from '../../../src/report/json.ts';
import { reportOn } from '../../support/core.js';
import { failedEdge, ninjaLog, stepLog } from '../../support/logs.js';
import { Repo } from '../../support/repo.js';

const GAP = '\n'.repeat(30);
const PROJECT = {
  ...Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`ferry/part${at}.py`, `size = ${at}\n`])),
  'README.md': '# Ferry\n',
  'docs/fares.md': '# Fares\n',
  'requirements.txt': 'tidetable==8.4.1\n',
  'pyproject.toml': '[tool.ruff.lint]\nselect = ["F"]\n',
  'ferry/money.py': `import os\n# Prices are in pence.${GAP}def round_fare(pence):\n    return pence // 10${GAP}seats = 40\n`,
  'ferry/deck.py': `# SPDX-License-Identifier: MIT\nimport pathlib${GAP}root = pathlib.Path()\n`,
  'tests/test_prices.py': '# SPDX-License-Identifier: MIT\ndef test_round_fare():\n    assert quote(95) == 10\n',
  'dock/rope.go': `package dock\n\nfunc Moor() int { return tieKnot() }${GAP}var spare = 1\n`,
  'dock/knots.go': 'package dock\n\nfunc tieKnot() int { return 1 }\n',
  'dock/horn.cpp': `int sound() { return Json::version(); }${GAP}int pitch = 1;\n`,
};
const repo = new Repo(PROJECT);

async function after(edits, log) {
  repo.git('reset', '--quiet', '--hard', repo.root);
  const snapshots = new Repository(repo.dir).snapshots(repo.root, repo.commit(edits));
  const result = JSON.parse(renderJson(await reportOn({ log, snapshots })));
  const [{ evidence, nextStep }] = result.failures;
  const side = result.leans ?? result.verdict;
  return { ...result, side, nextStep, says: evidence.map(({ text }) => text).join('\n') };
}

const pytest = (error, ...frames) =>
  stepLog(
    'pytest',
    [
      '=================================== FAILURES ===================================',
      '_______________________________ test_round_fare ________________________________',
      ...frames,
      `E       ${error}`,
      '',
      'tests/test_prices.py:3: AssertionError',
      '=========================== short test summary info ============================',
      `FAILED tests/test_prices.py::test_round_fare - ${error}`,
      '============================== 1 failed in 0.02s ===============================',
    ].join('\n'),
  );
const WRONG_FARE = pytest('assert 9 == 10');
const UNUSED_IMPORT = stepLog('flake8', "ferry/money.py:1:1: F401 'os' imported but unused");
const NO_KNOT = stepLog('go build ./...', '# ferry/dock\ndock/rope.go:3:26: undefined: tieKnot');
const link = (target) =>
  ninjaLog(
    failedEdge(
      target,
      `c++ -o ${target} horn.o`,
      'ld.lld: error: undefined symbol: Json::version()',
      '>>> referenced by horn.cpp:1 (dock/horn.cpp:1)',
    ),
  );
const ELSEWHERE = { 'ferry/part7.py': ['7', '8'] };

describe('a fault that is the same at the base', () => {
  it.each([
    ['a lint error in a touched file', { 'ferry/money.py': ['40', '41'] }, UNUSED_IMPORT, 'did not write the lines'],
    ['a lint error in an untouched file', ELSEWHERE, UNUSED_IMPORT, 'which this PR does not change'],
    ['a compile error in a touched file', { 'dock/rope.go': ['= 1', '= 2'] }, NO_KNOT, 'did not write the line'],
  ])('leans away for %s, and does not ask for a fix', async (_, edits, log, reason) => {
    const { side, says, nextStep } = await after(edits, log);
    expect(side).toBe('infrastructure');
    expect(says).toContain(reason);
    expect(nextStep).toContain('the base branch');
  });

  it('leans away for a link error in a file that only opens the namespace of the symbol', async () => {
    const { side, says } = await after(
      { 'dock/horn.cpp': ['int pitch = 1;', 'namespace Json { int pitch; }'] },
      link('horn'),
    );
    expect(side).toBe('infrastructure');
    expect(says).not.toMatch(/mentions `Json/);
  });

  it.each([
    [
      'the last use of an import',
      { 'ferry/deck.py': ['pathlib.Path()', '""'] },
      stepLog('flake8', "ferry/deck.py:2:1: F401 'pathlib' imported but unused"),
    ],
    ['a function in another file', { 'dock/knots.go': ['tieKnot', 'tieBow'] }, NO_KNOT],
  ])('is not assumed where the change removes %s', async (_, edits, log) => {
    expect((await after(edits, log)).side).toBe('related');
  });
});

describe('a change to documents', () => {
  it.each([
    ['`README.md`', { 'README.md': '# The ferry\n' }, WRONG_FARE],
    ['documents', { 'docs/fares.md': '# Prices\n' }, stepLog('./check', 'error: the gangway is up')],
    ['comments', { 'ferry/money.py': ['pence.', 'cents.'] }, WRONG_FARE],
  ])('leans away if it changes only %s (%#)', async (what, edits, log) => {
    const { side, says } = await after(edits, log);
    expect(side).toBe('infrastructure');
    expect(says).toContain(`This PR changes only ${what}.`);
  });

  it.each(['error: docs/fares.md has a dead link', 'error: the spell check found 2 unknown words'])(
    'leans toward the PR for %j',
    async (output) => {
      expect((await after({ 'docs/fares.md': '# Prises\n' }, stepLog('./check', output))).side).toBe('related');
    },
  );
});

describe('a change that points at itself', () => {
  const RAISE = { 'requirements.txt': ['8.4.1', '9.0.0'] };

  it.each([
    ['raises a dependency', RAISE, WRONG_FARE, '`requirements.txt`'],
    [
      'raises the dependency that fails, among edits to code',
      { ...RAISE, ...ELSEWHERE },
      pytest("AttributeError: module 'tidetable' has no attribute 'high'"),
      'The failure mentions `tidetable`, and this PR changes its version in `requirements.txt`.',
    ],
    [
      'turns on the lint that fires',
      { 'pyproject.toml': ['"F"', '"F", "PLR2004"'], ...ELSEWHERE },
      stepLog('ruff check', 'ferry/money.py:33:21: PLR2004 Magic value used in comparison'),
      '`pyproject.toml`',
    ],
    [
      'creates the library that fails to link',
      { 'dock/CMakeLists.txt': 'add_library(foghorn SHARED horn.cpp)\n' },
      link('lib/libfoghorn.so'),
      '`foghorn`',
    ],
    [
      'edits the function that the test is named after',
      { 'ferry/money.py': ['// 10', '// 11'] },
      WRONG_FARE,
      'The test is named after `round_fare`, a function that this PR edits.',
    ],
  ])('leans toward the PR if it %s', async (_, edits, log, reason) => {
    const { side, says } = await after(edits, log);
    expect(side).toBe('related');
    expect(says).toContain(reason);
  });
});

it.each([
  'TimeoutError: no answer from the harbour',
  'OSError: [Errno 98] Address already in use',
  'AssertionError: the boat did not arrive within 200 ms',
])('advises a re-run for %j', async (error) => {
  const { side, nextStep, failures } = await after(ELSEWHERE, pytest(error));
  expect([side, failures[0].nextAction]).toEqual(['infrastructure', 'rerun']);
  expect(nextStep).toMatch(/^Re-run the job\./);
});

it('leans toward a diff that creates the library which fails to link, through a wrapper of its own', async () => {
  const diff =
    'diff --git a/dock/CMakeLists.txt b/dock/CMakeLists.txt\nnew file mode 100644\n--- /dev/null\n+++ b/dock/CMakeLists.txt\n@@ -0,0 +1 @@\n+add_ferry_library(foghorn horn.cpp)\n';
  const { findings } = await reportOn({ log: link('lib/libfoghorn.so'), diff });
  expect(findings[0].leans).toBe('related');
  expect(findings[0].evidence.map(({ text }) => text).join()).toContain('mentions `foghorn`');
});

describe('failures with one cause', () => {
  const lost = (...files) =>
    ninjaLog(
      ...files.map((file) =>
        failedEdge(`${file}.o`, `c++ -c ${file}`, `${file}:1:5: error: too few arguments to function 'ringBell'`),
      ),
    );

  it('all point at the PR if it is proved to cause one', async () => {
    const { failures } = await after(
      { 'dock/bell.cpp': 'int ring = ringBell();\n' },
      lost('dock/bell.cpp', 'dock/horn.cpp'),
    );
    expect(failures.map(({ leans, verdict }) => leans ?? verdict)).toEqual(['related', 'related']);
    expect(failures[1].evidence.map(({ text }) => text).join()).toContain('The same error');
  });

  it('include a vague one that comes after an error', async () => {
    const log = WRONG_FARE + stepLog('./upload', 'error: there is nothing to upload');
    const { failures } = await after({ 'ferry/money.py': ['// 10', '// 11'] }, log);
    expect(failures.map(({ leans }) => leans)).toEqual(['related', 'related']);
  });
});

it('takes a test that waits for a sign of a flake, and does not give that as a reason', async () => {
  const waits = { 'tests/test_prices.py': 'def test_round_fare():\n    sleep(1)\n    assert quote(95) == 10\n' };
  const project = new Repo({ ...PROJECT, ...waits });
  const snapshots = new Repository(project.dir).snapshots(project.root, project.commit(ELSEWHERE));
  const [{ features, evidence }] = (await reportOn({ log: WRONG_FARE, snapshots })).findings;
  expect(features.map(({ feature }) => feature)).toContain('looksLikeFlake');
  expect(evidence.map(({ text }) => text).join()).not.toContain('come and go');
});

it('does not clear a change to the parameters of a function with a short name', async () => {
  const project = new Repo({ ...PROJECT, 'dock/knots.go': 'package dock\n\nfunc (r *Rope) knot() int { return 1 }\n' });
  const head = project.commit({ 'dock/knots.go': ['knot()', 'knot(turns int)'] });
  const log = stepLog('go build ./...', '# ferry/dock\ndock/rope.go:3:26: not enough arguments in call to r.knot');
  const [{ evidence }] = (await reportOn({ log, snapshots: new Repository(project.dir).snapshots(project.root, head) }))
    .findings;
  expect(evidence.map(({ text }) => text).join()).not.toContain('removes no name');
});

it('does not name the commit that wrote a call, where a later one removed the function', async () => {
  const project = new Repo({ ...PROJECT, 'dock/rope.go': 'package dock\n' });
  project.commit({ 'dock/rope.go': PROJECT['dock/rope.go'] });
  const base = project.commit({ 'dock/knots.go': 'package dock\n' });
  const snapshots = new Repository(project.dir).snapshots(base, project.commit(ELSEWHERE));
  const [{ leans, culprit }] = (await reportOn({ log: NO_KNOT, snapshots })).findings;
  expect([leans, culprit]).toEqual(['infrastructure', undefined]);
});

describe('a new test that stops in the code', () => {
  const stops = (name, line) => `${'='.repeat(70)}
ERROR: ${name} (tests.test_prices.${name})
${'-'.repeat(70)}
Traceback (most recent call last):
  File "tests/test_prices.py", line ${line}, in ${name}
    assert quote(95) == 10
  File "ferry/money.py", line 33, in round_fare
    return pence // 10
TypeError: unsupported operand type(s) for //: 'NoneType' and 'int'

`;
  const ADD = { 'tests/test_prices.py': ['== 10\n', '== 10\ndef test_free():\n    assert quote(0) == 0\n'] };

  it.each([
    ['is blamed if it alone does', stops('test_free', 5), 'related'],
    ['is not blamed if an old test stops there too', stops('test_free', 5) + stops('test_round_fare', 3), 'unknown'],
  ])('%s', async (_, errors, verdict) => {
    const log = stepLog('python -m unittest', `${errors}${'-'.repeat(70)}\nRan 2 tests in 0.001s\n\nFAILED (errors=2)`);
    expect((await after(ADD, log)).verdict).toBe(verdict);
  });
});

describe('a reason', () => {
  it('quotes no comment that a test shares with the change', async () => {
    const added = { 'ferry/cabin.py': '# SPDX-License-Identifier: MIT\nbeds = 2\n' };
    expect((await after(added, WRONG_FARE)).says).not.toMatch(/License|Identifier/);
  });

  it('speaks of no stack trace, and of nothing that we cannot tell, under "probably not"', async () => {
    const { side, says } = await after(ELSEWHERE, WRONG_FARE);
    expect(side).toBe('infrastructure');
    expect(says).not.toMatch(/stack|cannot tell/);
  });
});
