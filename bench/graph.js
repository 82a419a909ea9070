import fs from 'node:fs';
import path from 'node:path';
import { measure, measureTriage, show } from './measure.js';
import { addFunction, spread } from './monorepo.js';
import {
  COMBINER,
  compileLog,
  ELSEWHERE,
  oneError,
  OTHER_LINKS,
  RENAME,
  SCENARIOS,
  SYMBOL,
  testLog,
} from './scenarios.js';

const FAILURES = 500;
const CHANGED_FILES = 3000;

/** Pairs of a small and a large piece of work. */
function growthIn(repo, base) {
  const { paths } = repo;
  const failing = spread(
    repo.compiledSources(base).filter(([file]) => file.startsWith('llvm/')),
    FAILURES,
  );
  const tests = testLog(
    paths.filter((file) => /^llvm\/test\/Transforms\/InstCombine\/[^/]+\.ll$/.test(file)).slice(0, FAILURES),
  );
  const code = paths.filter((file) => /\/(?:lib|include)\/.*\.(?:cpp|h)$/.test(file));
  const many = Object.fromEntries([COMBINER, ...spread(code, CHANGED_FILES - 1)].map((file) => [file, addFunction]));
  const errors = (cause, edits, side) => [
    { name: `1 compile error, ${cause}`, log: oneError, edits, side },
    { name: `${FAILURES} compile errors, ${cause}`, log: compileLog(failing), edits, side },
  ];
  return [
    errors('rename', RENAME, 'related'),
    errors('edit elsewhere', ELSEWHERE, 'infrastructure'),
    [
      { name: `${FAILURES} tests, 1 changed file`, log: tests, edits: { [COMBINER]: addFunction }, side: 'related' },
      { name: `${FAILURES} tests, ${CHANGED_FILES} changed files`, log: tests, edits: many, side: 'related' },
    ],
  ];
}

export function benchGraph(repo, isTenfoldToo) {
  const triage = (tip, { log, baseEdits, edits, side }) => {
    const base = baseEdits ? repo.commit(tip, baseEdits) : tip;
    const file = path.join(repo.folder, 'build.log');
    fs.writeFileSync(file, log);
    return measureTriage(
      ['--log', file, '--repo', repo.dir, '--base', base, '--head', repo.commit(base, edits)],
      // Of hundreds of made-up errors, many are in files that do not include the changed header.
      ({ failures }) =>
        failures.filter(({ verdict, leans }) => (leans ?? verdict) === side).length > 0.4 * failures.length,
    );
  };

  const base = repo.mainBranch();
  const grep = measure('git', ['-C', repo.dir, 'grep', '-l', SYMBOL, base]);
  show(`git grep -l, ${repo.paths.length} files`, grep);
  const usual = SCENARIOS.map((scenario) => {
    const result = triage(base, scenario);
    show(scenario.name, result, grep, 'git grep');
    return result;
  });
  for (const scenario of OTHER_LINKS) show(scenario.name, triage(base, scenario), grep, 'git grep');

  for (const [small, large] of growthIn(repo, base)) {
    const baseline = triage(base, small);
    show(small.name, baseline, grep, 'git grep');
    show(large.name, triage(base, large), baseline, 'the line above');
  }

  if (!isTenfoldToo) return;
  console.log('With ten times the files:');
  const largeBase = repo.newBase('large', 9);
  for (const [index, scenario] of SCENARIOS.entries())
    show(scenario.name, triage(largeBase, scenario), usual[index], 'the usual tree');
}
