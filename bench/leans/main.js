// npm run bench:leans -- [--fit] [--commits N] [--skip N] [--examples N] CLONE...
import { parseArgs } from 'node:util';
import { culpritIn, leanIn } from '../../src/triage/lean/line-up.ts';
import { WEIGHTS } from '../../src/triage/lean/weights.ts';
import { readProject } from './examples.js';
import { fit, rowOf } from './fit.js';
import { trialsOf } from './trials.js';

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    fit: { type: 'boolean', default: false },
    commits: { type: 'string', default: '1500' },
    skip: { type: 'string', default: '0' },
    examples: { type: 'string', default: '150' },
  },
});
const limits = { commits: Number(values.commits), skip: Number(values.skip), examples: Number(values.examples) };
if (
  clones.length < (values.fit ? 2 : 1) ||
  !Object.values(limits).every((limit) => Number.isInteger(limit) && limit >= 0)
) {
  console.error('Name a clone, or at least two with --fit. --commits, --skip and --examples take whole numbers.');
  process.exit(2);
}

function measure(clone) {
  const tallies = {};
  for (const { role, hasHistory, lineUp, test, culprit } of trialsOf(readProject(clone, limits))) {
    const comparison = lineUp.compare(test);
    const lean = leanIn(comparison);
    const side = Math.abs(lean) < 1 ? 'open' : lean > 0 === (role === 'guilty') ? 'right' : 'misled';
    const named = lean <= -1 && culpritIn(comparison)?.commit.id;
    const tally = (tallies[`${role}${hasHistory ? '' : ', no history'}`] ??= {
      trials: 0,
      right: 0,
      open: 0,
      misled: 0,
      named: 0,
      misnamed: 0,
    });
    tally.trials++;
    tally[side]++;
    if (named) tally[named === culprit ? 'named' : 'misnamed']++;
  }
  console.log(clone);
  console.table(tallies);
}

const rowsOf = (clone) =>
  Array.from(
    trialsOf(readProject(clone, limits)),
    (trial) => rowOf(trial, trial.lineUp.compare(trial.test)) ?? [],
  ).flat();

if (values.fit) {
  const rows = clones.map(rowsOf);
  const fitted = fit(rows);
  console.table(
    Object.entries(WEIGHTS).map(([sign, { weight }], at) => ({
      sign,
      now: weight,
      fitted: Number(fitted[at].toFixed(1)),
    })),
  );
  console.log('Each project is measured with weights fitted on the others.');
  for (const [left, clone] of clones.entries()) {
    const weights = fit(rows.filter((_, at) => at !== left));
    for (const [at, entry] of Object.values(WEIGHTS).entries()) entry.weight = weights[at];
    measure(clone);
  }
} else clones.forEach(measure);
