// npm run bench:leans -- RUNS.json [--keep FOLDER] [--misses] [--write]
// Fits the lean's weights to past failures, and measures them on each project with that project left out of the fit.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '../../src/model/collections.ts';
import { WEIGHTS } from '../../src/model/lean-weights.ts';
import { accusesForFlake, culpritOf, resultOf } from './answers.js';
import { examplesOf, fit } from './fit.js';
import { observe } from './observe.js';

const TABLE = 'src/model/lean-weights.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { keep: { type: 'string' }, misses: { type: 'boolean' }, write: { type: 'boolean' } },
});
if (positionals.length !== 1) {
  console.error('Name one JSON file that lists the runs. CONTRIBUTING.md describes it.');
  process.exit(2);
}

/** Reading a run takes far longer than a fit, so its features can be kept. */
async function findingsOf(run) {
  const file = values.keep && path.join(values.keep, `${encodeURIComponent(run.id)}.json`);
  if (file && fs.existsSync(file)) return JSON.parse(fs.readFileSync(file, 'utf8'));
  const findings = await observe(run);
  if (file) fs.writeFileSync(file, JSON.stringify(findings));
  return findings;
}

function answerTo(run) {
  const { verdict, leans } = resultOf(run);
  const side = verdict === 'unknown' ? leans : verdict;
  if (values.misses && side !== run.truth) console.log(`${run.id}: ${run.truth}, but got ${side ?? 'no side'}`);
  return { ...run, side, leans, named: culpritOf(run), accusesForFlake: accusesForFlake(run) };
}

function figuresOf(answers) {
  const share = (some, isCounted) => `${some.filter(isCounted).length} of ${some.length}`;
  const right = (isAmong) => share(answers.filter(isAmong), ({ side, truth }) => side === truth);
  // An innocent change may have a culprit that nobody knows.
  const named = answers.filter(({ named, culprit, truth }) => named && (culprit || truth === 'related'));
  const flakes = answers.filter(({ accusesForFlake }) => accusesForFlake !== undefined);
  return {
    right: right(() => true),
    innocent: right(({ truth }) => truth !== 'related'),
    '"probably"': right(({ leans }) => leans === 'related'),
    '"probably not"': right(({ leans }) => leans === 'infrastructure'),
    'culprit right': share(named, ({ named, culprit }) => named === culprit),
    'named for a flake': share(flakes, ({ accusesForFlake }) => accusesForFlake),
  };
}

if (values.keep) fs.mkdirSync(values.keep, { recursive: true });
const runs = [];
for (const run of JSON.parse(fs.readFileSync(positionals[0], 'utf8')))
  runs.push({ ...run, findings: await findingsOf(run) });

for (const run of runs) run.examples = examplesOf(run);
const fitTo = (some) => fit(some.flatMap(({ examples }) => examples));

const fitted = Object.entries(fitTo(runs));
console.table(fitted.map(([feature, weight]) => ({ feature, now: WEIGHTS[feature], fitted: weight })));
if (values.write) {
  const withWeight = (text, [feature, weight]) => text.replace(new RegExp(`(?<=^  ${feature}: ).*(?=,)`, 'm'), weight);
  fs.writeFileSync(TABLE, fitted.reduce(withWeight, fs.readFileSync(TABLE, 'utf8')));
}

const answers = [...groupBy(runs, ({ project }) => project)].flatMap(([project, own]) => {
  Object.assign(WEIGHTS, fitTo(runs.filter((run) => run.project !== project)));
  return own.map(answerTo);
});
console.log('Each project is measured with weights fitted on the others.');
const sets = [...groupBy(answers, ({ set = 'runs' }) => set), ['all', answers]];
console.table(Object.fromEntries(sets.map(([set, some]) => [set, figuresOf(some)])));
