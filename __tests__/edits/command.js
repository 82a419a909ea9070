// The long run: npm run test:edits -- --seed 1 --count 2000
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { editsOf, judge, outcomeOf } from './trial.js';
import { Workshop } from './workshop.js';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '200' },
    replay: { type: 'string', multiple: true },
    logs: { type: 'string' },
  },
});

const RIGHT = { guilty: 'related', diffOnly: 'related', innocent: 'infrastructure' };
const TITLES = { guilty: 'Breaking edits', diffOnly: 'The same, with only a diff', innocent: 'Harmless edits' };

function* edits(workshop) {
  for (let project = 0; ; project++) yield* editsOf(workshop, `${options.seed}-${project}`);
}

async function runAll(workshop) {
  const tallies = { guilty: {}, diffOnly: {}, innocent: {} };
  let left = Number(options.count);
  for (const edit of edits(workshop)) {
    const results = await judge(workshop, edit);
    for (const [side, tally] of Object.entries(tallies)) {
      if (!results[side]) continue;
      const outcome = outcomeOf(results[side], RIGHT[side]);
      tally[outcome] = (tally[outcome] ?? 0) + 1;
      if (outcome !== 'excused' && outcome !== 'blamed') continue;
      const what = side === 'innocent' ? `${edit.harmlessKind}, beside ${edit.kind}` : edit.kind;
      console.log(`${edit.name} ${outcome}${side === 'diffOnly' ? ' with only a diff' : ''}: ${what}`);
    }
    if (--left <= 0) break;
  }
  for (const [side, tally] of Object.entries(tallies)) {
    const counts = Object.entries(tally).map(([outcome, count]) => `${count} ${outcome}`);
    console.log(`${TITLES[side]}: ${counts.join(', ')}.`);
  }
  console.log('To see one of them again: npm run test:edits -- --replay NAME');
  return !tallies.guilty.excused && !tallies.diffOnly.excused;
}

async function replay(workshop, name) {
  const edit = [...editsOf(workshop, name.split('/')[0])].find((each) => each.name === name);
  if (!edit) throw new Error(`There is no edit ${name}.`);
  const { diff, ...results } = await judge(workshop, edit);
  workshop.checkOut(edit.guilty[1]);
  console.log([edit.kind, edit.log, diff].join('\n\n'));
  for (const [side, result] of Object.entries(results).filter(([, each]) => each)) {
    console.log(`${TITLES[side]}: ${result.verdict}${side === 'innocent' ? ` (${edit.harmlessKind})` : ''}`);
    for (const { cause, evidence } of result.failures)
      console.log([`  ${cause}`, ...evidence.map(({ text }) => text)].join('\n    '));
  }
  console.log(`The project is in ${workshop.checkout}.`);
}

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'triage-edits-')));
const workshop = new Workshop(folder, options.logs);
if (options.replay) for (const name of options.replay) await replay(workshop, name);
else {
  process.exitCode = (await runAll(workshop).finally(() => fs.rmSync(folder, { recursive: true }))) ? 0 : 1;
}
