// In a large repository the search for a symbol may stop early, and must still give the answer of a whole search.
import { expect, it, vi } from 'vitest';
import { Repository } from '../../../src/git/repository.ts';
import { reportOn } from '../../support/core.js';
import { ninjaLog, windowsLink } from '../../support/logs.js';
import { CALL_FURL, DROP_GRAIN, EDIT_SAIL, MILL } from '../../support/mill.js';
import { Repo } from '../../support/repo.js';

const FILLER = Object.fromEntries(
  Array.from({ length: 1500 }, (_, at) => [`sail/spare/part${at}.cpp`, 'int spare;\n']),
);
/** The two overloads of `reef` spell their types through aliases, and lie in two libraries. */
const PROJECT = {
  ...MILL,
  'CMakeLists.txt': `${MILL['CMakeLists.txt']}add_library(ropes rigging/ropes.cpp)\n`,
  'include/sail.h': `${MILL['include/sail.h']}namespace mill {
using Knots = long;
using Turns = short;
int reef(Knots);
int reef(Turns);
int hoist(Knots);
int lower();
}\n`,
  'sail/sail.cpp': `${MILL['sail/sail.cpp']}int mill::reef(Knots) { return 1; }\nint mill::hoist(Knots) { return 2; }
#ifdef CALM
int mill::lower() { return 4; }
#else
int mill::lower() { return 5; }
#endif
`,
  'rigging/ropes.cpp': '#include "sail.h"\nint mill::reef(Turns) { return 3; }\n',
  'include/scales.h': '#define WEIGHING(unit) int weigh(unit sacks) { return sacks; }\n',
  'include/scales.inc': 'namespace mill {\nint weigh(int sacks) { return sacks; }\n}\n',
};
const [small, large] = [new Repo(PROJECT), new Repo({ ...PROJECT, ...FILLER })];

async function triage(repo, symbol, edits) {
  repo.git('reset', '--quiet', '--hard', repo.root);
  const snapshots = new Repository(repo.dir).snapshots(repo.root, repo.commit(edits));
  const stream = vi.spyOn(snapshots.head, 'stream');
  const user = edits === CALL_FURL ? 'app/CMakeFiles/miller.dir/main.cpp.obj' : undefined;
  const { findings } = await reportOn({ log: ninjaLog(windowsLink({ symbol, user })), snapshots });
  const { cause, evidence, fix } = findings[0];
  return { answer: { cause, evidence, fix }, readsAll: stream.mock.calls.flat(2).includes('sail/spare/part7.cpp') };
}

const WEIGH = 'int mill::weigh(int)';
const BY_MACRO = { 'grain/weigh.cpp': '#include "scales.h"\nnamespace mill {\nWEIGHING(int)\n}\n' };

it.each([
  ['a file that is named like it', WEIGH, EDIT_SAIL, false],
  ['another file of the link', 'int mill::grease(void)', EDIT_SAIL, false],
  ['a library that left the link', WEIGH, DROP_GRAIN, false],
  ['a library that was never linked', 'int mill::furl(void)', CALL_FURL, false],
  ['the base alone', WEIGH, { 'grain/weigh.cpp': '\n' }, false],
  ['a file that the change starts to include', WEIGH, { 'grain/weigh.cpp': '#include "scales.inc"\n' }, true],
  ['a macro that the change starts to use', WEIGH, BY_MACRO, true],
  ['one place, with an alias for its type', 'int mill::hoist(long)', CALL_FURL, false],
  ['both branches of an #if', 'int mill::lower(void)', CALL_FURL, false],
  ['one of two libraries with overloads', 'int mill::reef(short)', CALL_FURL, true],
  ['no file', 'int mill::vanish(void)', EDIT_SAIL, true],
])('a symbol that is defined in %s', async (_, symbol, edits, readsAll) => {
  const { answer } = await triage(small, symbol, edits);
  expect(await triage(large, symbol, edits)).toEqual({ answer, readsAll });
});
