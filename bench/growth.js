// Time and memory must follow the failure, and not the repository's history. Each row is the ratio of two pieces of work.
import fs from 'node:fs';
import path from 'node:path';
import { measure, measureTriage, show } from './measure.js';
import { addFunction, spread } from './monorepo.js';
import { COMBINER, compileLog, ELSEWHERE, oneError, oneTest, RENAME, windowsLinkLog } from './scenarios.js';
import { failingCases, renamedSymbols } from './small-project.js';

function withAndWithoutUpdate(repo, name, log) {
  const alone = repo.git(['commit-tree', `${repo.update}^{tree}`, '-m', 'Start']).trim();
  const after = (start) => {
    const base = repo.commit(repo.commit(start, { [COMBINER]: addFunction }), { [COMBINER]: addFunction });
    return { log, base, head: repo.commit(base, ELSEWHERE), never: 'related' };
  };
  return [
    { name: `${name}, short history`, ...after(alone) },
    { name: 'the same, after a huge commit', ...after(repo.update), most: 1.5 },
  ];
}

/** Each row gives its baseline, the work to compare with it, and the ratio to stay within. */
const ROWS = {
  history: (repo) => withAndWithoutUpdate(repo, '1 compile error', oneError),

  'history-test': (repo) => withAndWithoutUpdate(repo, '1 failing test', oneTest),

  update(repo) {
    const head = repo.update;
    const failing = spread(repo.compiledSources(head), 2000);
    const change = { base: `${head}^`, head };
    return [
      { name: '1 compile error, huge change', log: oneError, ...change },
      { name: '2,000 compile errors, huge change', log: compileLog(failing), ...change, most: 10 },
    ];
  },

  errors(repo) {
    const base = repo.mainBranch();
    const code = repo.paths.filter((file) => /\/(?:lib|include)\/.*\.(?:cpp|h)$/.test(file));
    const sized = (errors, files) => ({
      name: `${errors} compile errors, ${files} changed files`,
      log: compileLog(spread(repo.compiledSources(base), errors)),
      base,
      head: repo.commit(base, {
        ...Object.fromEntries(spread(code, files).map((file) => [file, addFunction])),
        ...RENAME,
      }),
    });
    return [sized(200, 300), { ...sized(2000, 3000), most: 10 }];
  },

  symbols: ({ folder }) => [renamedSymbols(folder, 500), { ...renamedSymbols(folder, 2000), most: 4 }],

  cases: ({ folder }) => [failingCases(folder, 400), { ...failingCases(folder, 2000), most: 5 }],

  'edited-cases': ({ folder }) => [failingCases(folder, 400, true), { ...failingCases(folder, 2000, true), most: 5 }],

  link(repo) {
    const base = repo.mainBranch();
    const head = repo.commit(base, { [COMBINER]: addFunction });
    return [
      { name: 'git grep -l', git: ['grep', '-l', 'createMCRelocationInfo', base] },
      { name: 'a flaky link on Windows', log: windowsLinkLog, base, head, never: 'related', most: 1 },
    ];
  },
};

export const GROWTH_ROWS = Object.keys(ROWS);

export function benchGrowth(rows, repo) {
  const run = ({ git, log, dir = repo.dir, base, head, never, always }) => {
    if (git) return measure('git', ['-C', dir, ...git]);
    const file = path.join(repo.folder, 'build.log');
    fs.writeFileSync(file, log);
    return measureTriage(
      ['--log', file, '--repo', dir, '--base', base, '--head', head],
      ({ failures }) =>
        failures.length > 0 &&
        failures.every(({ verdict, leans }) => verdict !== never && (!always || (leans ?? verdict) === always)),
    );
  };
  for (const row of rows) {
    if (['history', 'history-test', 'update'].includes(row) && !repo.update) {
      console.log(`Give a very large commit of the clone with --update to measure the row "${row}".`);
      continue;
    }
    const [small, large] = ROWS[row](repo);
    const baseline = run(small);
    show(small.name, baseline);
    show(large.name, run(large), baseline, `the line above, of ${large.most} allowed`);
  }
}
