// node bench/flakes.js [CHANGES]: how often an experiment blames an innocent change, on simulated flaky tests.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { loadSource } from '../scripts/load-source.js';

const MODULES = [
  'experiment/chance.ts',
  'experiment/compare.ts',
  'experiment/outcome.ts',
  'experiment/series.ts',
  'model/failure.ts',
];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'triage-bench-'));
const { oddsFor, compare, failedIn, Series, newFailure } = await loadSource(MODULES, folder);
fs.rmSync(folder, { recursive: true });

const CHANGES = Number(process.argv[2] ?? 1000);
const PERCENTS = [1, 2, 5, 10, 20, 30, 50, 70, 90];
/** The experiment looks for a failure this often before it compares the sides. */
const SEARCH_RUNS = 25;

const detail = { type: 'test', framework: 'pytest', status: 'FAILED', cases: [] };
const FAILURE = newFailure(detail, 'assert fetched_rate == 3', { target: 'a.py::test_rate' });
const [FAILED, PASSED] = [failedIn(FAILURE, ''), { type: 'passed' }];

/** One change in ten has four flaky tests. The changes have builds of all lengths. */
async function answersFor(change, rate) {
  const outcome = () => (Math.random() < rate ? FAILED : PASSED);
  const tests = change % 10 === 0 ? 4 : 1;
  const all = Array.from({ length: tests }, () => new Series(FAILURE, 'narrow', oddsFor(tests)));
  for (const series of all)
    while (!series.hasFailedAgain && series.head.length < SEARCH_RUNS) series.head.push(outcome());
  await compare(
    all.filter((series) => series.hasFailedAgain),
    {
      switchCost: () => ['low', 'medium', 'high'][change % 3],
      run: async (side, open) => open.forEach((series) => series[side].push(outcome())),
    },
  );
  return all.map(({ comparison }) => comparison);
}

for (const percent of PERCENTS) {
  let [blamed, proved] = [0, 0];
  for (let change = 0; change < CHANGES; change++) {
    const answers = await answersFor(change, percent / 100);
    blamed += answers.includes('more-often');
    proved += answers.every((answer) => answer === 'as-often');
  }
  console.log(`fails in ${percent}% of runs: of ${CHANGES} changes, ${blamed} blamed and ${proved} proved innocent`);
}
