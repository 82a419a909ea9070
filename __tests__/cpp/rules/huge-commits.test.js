// Of a huge commit, only the files that a failure leads to are read. The answers are those for a small one.
import { describe, expect, it } from 'vitest';
import { Repository } from '../../../src/git/repository.ts';
import { renderJson } from '../../../src/report/json.ts';
import { reportOn } from '../../support/core.js';
import { compileEdge } from '../../support/logs.js';
import { EDIT_SAIL, MILL } from '../../support/mill.js';
import { stagePadding } from '../../support/padding.js';
import { Repo } from '../../support/repo.js';

const HUGE = 5100;
const errorInWheel = (message) =>
  compileEdge(
    'wheel/CMakeFiles/wheel.dir/wheel.cpp.o',
    'wheel/wheel.cpp',
    `/home/runner/work/mill/mill/wheel/wheel.cpp:5:30: error: ${message}`,
  );
const NO_WEIGH = errorInWheel("use of undeclared identifier 'weigh'");
const DROP_WEIGH = { 'include/grain.h': ['int weigh(int sacks);\n', ''] };

/** The last commit is the change, and the one marked `isHuge` also adds many headers. */
async function judgeHistory(log, commits) {
  const repo = new Repo(MILL);
  const ids = commits.map(({ isHuge, ...edits }) => {
    if (isHuge) stagePadding(repo, HUGE);
    return repo.commit(edits);
  });
  const snapshots = new Repository(repo.dir).snapshots(ids.at(-2) ?? repo.root, ids.at(-1));
  const [{ verdict, rule, culprit }] = JSON.parse(renderJson(await reportOn({ log, snapshots }))).failures;
  return { verdict, rule, culprit: ids.indexOf(culprit?.commit) };
}

describe("a huge commit in the base's history", () => {
  it('is the culprit if it removed the missing name', async () => {
    const result = await judgeHistory(NO_WEIGH, [{ isHuge: true, ...DROP_WEIGH }, EDIT_SAIL]);
    expect(result).toEqual({ verdict: 'infrastructure', rule: 'compile/gone-at-base', culprit: 0 });
  });

  it('does not hide an older commit that removed it', async () => {
    const result = await judgeHistory(NO_WEIGH, [DROP_WEIGH, { isHuge: true }, EDIT_SAIL]);
    expect(result).toEqual({ verdict: 'infrastructure', rule: 'compile/gone-at-base', culprit: 0 });
  });

  it('is no excuse if it declared the name again in a header that the compile does not include', async () => {
    const elsewhere = { isHuge: true, 'include/scale.h': 'int weigh(int sacks);\n' };
    const change = { 'wheel/wheel.cpp': ['namespace mill {', 'namespace yard {'] };
    expect((await judgeHistory(NO_WEIGH, [DROP_WEIGH, elsewhere, change])).verdict).not.toBe('infrastructure');
  });

  it('is the culprit if it wrote the line with the error', async () => {
    const breaking = { isHuge: true, 'wheel/wheel.cpp': ['weigh(times) +', 'weigh(times) + +;'] };
    const result = await judgeHistory(errorInWheel('expected expression'), [breaking, EDIT_SAIL]);
    expect(result).toMatchObject({ verdict: 'infrastructure', culprit: 0 });
  });
});

describe('a huge change', () => {
  it.each([
    ['removes the name', DROP_WEIGH, 'compile/changed-name'],
    ['removes the include', { 'wheel/wheel.cpp': ['#include "grain.h"\n', '\n'] }, 'compile/lost-include'],
  ])('is blamed if it %s', async (_, edits, rule) => {
    expect(await judgeHistory(NO_WEIGH, [{ isHuge: true, ...edits }])).toMatchObject({ verdict: 'related', rule });
  });

  it('is not blamed for a name that it removes from a header which the compile does not include', async () => {
    const commits = [{ 'include/scale.h': 'int weigh(int sacks);\n' }, { isHuge: true, 'include/scale.h': '\n' }];
    expect((await judgeHistory(NO_WEIGH, commits)).verdict).not.toBe('related');
  });
});
