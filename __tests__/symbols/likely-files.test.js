// In a large repository the search for a symbol may stop early, and must still give the answer of a whole search.
import { expect, it, vi } from 'vitest';
import { Repository } from '../../src/git/repository.ts';
import { reportOn } from '../support/core.js';
import { ninjaLog, windowsLink } from '../support/logs.js';
import { CALL_FURL, DROP_GRAIN, EDIT_SAIL, MILL } from '../support/mill.js';
import { Repo } from '../support/repo.js';

const FILLER = Object.fromEntries(
  Array.from({ length: 1500 }, (_, at) => [`sail/spare/part${at}.cpp`, 'int spare;\n']),
);
const repo = new Repo({ ...MILL, ...FILLER });

it.each([
  ['a file that is named like it', 'int mill::weigh(int)', EDIT_SAIL, 'link-flake', false],
  ['another file of the link', 'int mill::grease(void)', EDIT_SAIL, 'link-flake', false],
  ['a library that left the link', 'int mill::weigh(int)', DROP_GRAIN, 'missing-link-dependency', false],
  ['a library that was never linked', 'int mill::furl(void)', CALL_FURL, 'missing-link-dependency', false],
  ['the base alone', 'int mill::weigh(int)', { 'grain/weigh.cpp': '\n' }, 'missing-definition', false],
])('a symbol that is defined in %s', async (_, symbol, edits, cause, readsAll) => {
  repo.git('reset', '--quiet', '--hard', repo.root);
  const snapshots = new Repository(repo.dir).snapshots(repo.root, repo.commit(edits));
  const stream = vi.spyOn(snapshots.head, 'stream');
  const user = edits === CALL_FURL ? 'app/CMakeFiles/miller.dir/main.cpp.obj' : undefined;
  const { findings } = await reportOn({ log: ninjaLog(windowsLink({ symbol, user })), snapshots });
  expect(findings[0].cause).toBe(cause);
  expect(stream.mock.calls.flat(2).includes('sail/spare/part7.cpp')).toBe(readsAll);
});
