import fs from 'node:fs';
import path from 'node:path';
import { measure, measureTriage, show } from './measure.js';
import { addFunction, Monorepo, spread } from './monorepo.js';
import { COMBINER, compileLog, ELSEWHERE, RENAME, SCENARIOS, SYMBOL, testLog } from './scenarios.js';

const FAILURES = 500;
const CHANGED_FILES = 3000;

/** Pairs of a small and a large piece of work. */
function growthIn({ paths, sources }) {
  const failing = spread(
    sources.filter((file) => /^llvm\/lib\/(?!Target\/|Support\/)/.test(file)),
    FAILURES,
  );
  const tests = testLog(
    paths.filter((file) => /^llvm\/test\/Transforms\/InstCombine\/[^/]+\.ll$/.test(file)).slice(0, FAILURES),
  );
  const code = paths.filter((file) => /\/(?:lib|include)\/.*\.(?:cpp|h)$/.test(file));
  const many = Object.fromEntries([COMBINER, ...spread(code, CHANGED_FILES - 1)].map((file) => [file, addFunction]));
  const errors = (cause, edits, side) => [
    { name: `1 compile error, ${cause}`, log: compileLog([COMBINER]), edits, side },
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

export function benchGraph(clone, folder) {
  const repo = new Monorepo(clone, path.join(folder, 'repo.git'));
  const triage = (base, { log, edits, side }) => {
    const file = path.join(folder, 'build.log');
    fs.writeFileSync(file, log);
    return measureTriage(
      ['--log', file, '--repo', repo.dir, '--base', base, '--head', repo.commit(base, edits)],
      ({ verdict, leans }) => (leans ?? verdict) === side,
    );
  };

  const base = repo.newBase('main');
  const grep = measure('git', ['-C', repo.dir, 'grep', '-l', SYMBOL, base]);
  show(`git grep -l, ${repo.paths.length} files`, grep);
  const usual = SCENARIOS.map((scenario) => {
    const result = triage(base, scenario);
    show(scenario.name, result, grep, 'git grep');
    return result;
  });

  for (const [small, large] of growthIn(repo)) {
    const baseline = triage(base, small);
    show(small.name, baseline, grep, 'git grep');
    show(large.name, triage(base, large), baseline, 'the line above');
  }

  console.log('With ten times the files:');
  const largeBase = repo.newBase('large', 9);
  for (const [index, scenario] of SCENARIOS.entries())
    show(scenario.name, triage(largeBase, scenario), usual[index], 'the usual tree');
}
