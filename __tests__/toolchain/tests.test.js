// Breaks the tests of a real project in many ways, and runs them for real.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { Repository } from '../../src/git/repository.ts';
import { renderJson } from '../../src/report/json.ts';
import { reportOn } from '../support/core.js';
import { LEDGER } from '../support/ledger.js';
import { Repo, temporaryFolder } from '../support/repo.js';

const llvm = spawnSync('llvm-config', ['--prefix'], { encoding: 'utf8' }).stdout.trim();
const env = { ...process.env, PATH: `${llvm}/bin:${process.env.PATH}`, PYTHONDONTWRITEBYTECODE: '1' };
const folder = temporaryFolder();
const repo = new Repo(LEDGER);
const run = (command, cwd = folder) => spawnSync('sh', ['-c', `${command} 2>&1`], { cwd, env, encoding: 'utf8' });

/** Each edit, the tests that it provably breaks, and the rule that proves it. */
const EDITS = {
  'a library': [{ 'src/sums.c': ['a + b', 'a - b'] }],
  'another library': [{ 'src/dates.c': ['* 7', '* 6'] }],
  'a plugin': [{ 'plugins/rate.c': ['5', '6'] }],
  'a tool that a helper starts': [{ 'tools/calendar.c': ['days(2)', 'days(3)'] }],
  'a fixture': [{ 'tools/seed.c': ['"4"', '"5"'] }],
  'a generator of data': [{ 'tools/tabulate.c': ['"9"', '"8"'] }],
  'a script': [{ 'tests/compare.sh': ['"$1" >', '"$1" | sort >'] }],
  'a config': [{ 'lit/sums/lit.local.cfg': ['"tally"', '"calendar"'] }],
  'a helper of a case': [{ 'tests/unit_test.cpp': ['return 2', 'return 3'] }],
  'a crash': [
    { 'src/sums.c': ['  if (!values)', '  if (*values < 0) return 1;\n  if (!values)'] },
    'test/crash-on-added-line',
  ],
  'a message': [{ 'src/words.c': ['is not a number', 'must be a number'] }, 'test/reworded-message'],
  data: [{ 'tests/data/seven.txt': '8\n' }, 'test/edited-input'],
  'an input of lit': [{ 'lit/sums/Inputs/amounts.txt': '1 2 4\n' }, 'test/edited-input'],
  'a removed input': [{ 'lit/sums/Inputs/amounts.txt': null }, 'test/edited-input'],
  'a document': [{ 'docs/options.md': ['--total', '--sum'] }, 'test/edited-input'],
  'an expected file': [{ 'tests/report_test.expected': ['35', '36'] }, 'test/edited-input'],
  'an environment': [{ 'tests/CMakeLists.txt': ['WEEKS=3', 'WEEKS=4'] }],
  'a new entry': [
    { 'tests/CMakeLists.txt': ['add_subdirectory', 'add_test(NAME bare COMMAND false)\nadd_subdirectory'] },
    'test/edited-entry',
  ],
  'a plain function': [{ 'tests/weeks_test.c': ['days(0) == 0', 'days(0) == 1'] }, 'test/crash-on-added-line'],
  'a gtest case': [{ 'tests/unit_test.cpp': ['GetParam() + 1', 'GetParam() - 1'] }, 'test/edited-case'],
  'a Catch2 case': [{ 'tests/catch_test.cpp': ['days(0) == 0', 'days(0) == 1'] }, 'test/edited-case'],
  'a doctest case': [{ 'tests/doc_test.cpp': ['{8}', '{9}'] }, 'test/edited-case'],
  'a pytest case': [{ 'tests/test_fees.py': ['fee(100)', 'fee(200)'] }, 'test/crash-on-added-line'],
  'another pytest case': [{ 'tests/test_fees.py': ['fee(5)', 'fee(50)'] }, 'test/crash-on-added-line'],
  'a check': [{ 'lit/dates/days.test': ['14', '15'] }, 'test/edited-case'],
  'a RUN line': [{ 'lit/words.test': ['echo x', 'echo 1'] }, 'test/edited-case'],
  'a mark of failure': [{ 'lit/dates/later.test': ['# XFAIL: *\n', ''] }, 'test/edited-case'],
};
/** These break nothing. */
const HARMLESS = {
  'a note': { 'README.md': '# The ledger\n' },
  'a paragraph': { 'docs/options.md': ['in cents', 'in pence'] },
  'a comment in a lit test': { 'lit/sums/total.test': ['in cents', 'in pence'] },
  'a comment in a case': {
    'tests/unit_test.cpp': ['  EXPECT_EQ(add(two(), 3), 5);', '  EXPECT_EQ(add(two(), 3), 5); // Easy.'],
  },
  'a new case': {
    'tests/doc_test.cpp': ['== 8);\n}\n', '== 8);\n}\n\nTEST_CASE("adds nothing") {\n  CHECK(add(0, 0) == 0);\n}\n'],
  },
};

const logs = {};
const failing = {};

function runTests() {
  const built = run('cmake --build .');
  expect(built.status, built.stdout).toBe(0);
  const runs = [
    run('ctest --output-on-failure'),
    run(`python3 ${llvm}/build/utils/lit/lit.py -v -j1 lit`),
    run('pytest-3 -p no:cacheprovider tests', repo.dir),
  ];
  return runs.filter(({ status }) => status !== 0).map(({ stdout }) => stdout);
}

async function judged(log, base, head, diffOnly) {
  const change = diffOnly
    ? { diff: repo.git('diff', base, head) }
    : { snapshots: new Repository(repo.dir).snapshots(base, head) };
  return JSON.parse(renderJson(await reportOn({ log, ...change }))).failures;
}

function commitOn(parent, edits) {
  repo.git('checkout', '--quiet', '--detach', parent);
  return repo.commit(edits);
}

const commits = {};

beforeAll(() => {
  const sanitized = '-DCMAKE_C_FLAGS="-g -fsanitize=address" -DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address';
  env.ASAN_OPTIONS = 'detect_leaks=0';
  expect(run(`cmake -G Ninja ${sanitized} ${repo.dir}`).status).toBe(0);
  expect(runTests()).toEqual([]);
  for (const [name, [edits]] of Object.entries(EDITS)) {
    commits[name] = commitOn(repo.root, edits);
    logs[name] = runTests();
  }
}, 1_800_000);

describe.each(Object.keys(EDITS))('a change to %s', (name) => {
  it.each([false, true])('is never excused, and is proved where it can be (only a diff: %s)', async (diffOnly) => {
    const failures = [];
    for (const log of logs[name]) failures.push(...(await judged(log, repo.root, commits[name], diffOnly)));
    failing[name] = failures.map(({ target }) => target);
    expect(failures.length).toBeGreaterThan(0);
    expect.soft(failures.filter(({ verdict }) => verdict === 'infrastructure').map(({ target }) => target)).toEqual([]);
    if (EDITS[name][1] && !diffOnly) expect(failures.map(({ rule }) => rule)).toContain(EDITS[name][1]);
  });
});

describe.each(['a library', 'another library', 'a crash', 'a document', 'a pytest case', 'a check'])(
  'where the base has broken %s',
  (broken) => {
    it('no change is blamed for a test that it does not break', async () => {
      const others = {
        ...Object.fromEntries(Object.entries(EDITS).map(([name, [edits]]) => [name, edits])),
        ...HARMLESS,
      };
      const blamed = [];
      for (const [name, edits] of Object.entries(others).filter(([other]) => other !== broken)) {
        const head = commitOn(commits[broken], edits);
        for (const log of logs[broken])
          for (const diffOnly of [false, true])
            for (const { verdict, target } of await judged(log, commits[broken], head, diffOnly))
              if (verdict === 'related' && !failing[name]?.includes(target)) blamed.push(`${name}: ${target}`);
      }
      expect(blamed).toEqual([]);
    });
  },
);

it.each([
  ['a library', 'another library', ['unit.Sums.Adds', 'doc_unit', 'Ledger :: sums/total.test']],
  ['another library', 'a library', ['weeks', 'A week, once', 'Ledger :: dates/days.test']],
  ['a library', 'a check', ['unit.Sums.Adds', 'doc_unit', 'Ledger :: sums/total.test']],
])(
  'where the base has broken %s, a change to %s is excused for the tests that do not use it',
  async (broken, name, tests) => {
    const head = commitOn(commits[broken], EDITS[name][0]);
    const excused = [];
    for (const log of logs[broken])
      for (const { verdict, target } of await judged(log, commits[broken], head))
        if (verdict === 'infrastructure') excused.push(target);
    expect(excused.toSorted()).toEqual(tests.toSorted());
  },
);

it("gives commands that run just the failing test again, from the repository's root", async () => {
  repo.git('checkout', '--quiet', commits['another library']);
  const [log, litLog] = runTests();
  fs.symlinkSync(folder, path.join(repo.dir, 'build'));
  onTestFinished(() => fs.unlinkSync(path.join(repo.dir, 'build')));
  const [lit] = await judged(litLog, repo.root, commits['another library']);
  expect(run(lit.reproduce.replace('lit', `python3 ${llvm}/build/utils/lit/lit.py`), repo.dir).stdout).toContain(
    'FAIL: Ledger :: dates/days.test (1 of 1)',
  );
  const direct = run('bin/catch_unit').stdout;
  for (const { reproduce } of await judged(log, repo.root, commits['another library']))
    expect(run(reproduce, repo.dir).stdout).toContain('1 tests failed out of 1');
  const [{ reproduce }] = await judged(direct, repo.root, commits['another library']);
  expect(run(reproduce, repo.dir).stdout).toContain('test cases: 1 | 1 failed');
});
