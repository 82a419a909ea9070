// Reach for a failing test, with the ways to it that its commands do not show.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { type Facts, hasRepository, type RepositoryFacts } from '../../triage/facts/facts.ts';
import { unknown } from '../../triage/reach/answers.ts';
import { searchesFolders } from '../../triage/reach/mentions.ts';
import { mentionsAmong, reachByMention } from '../../triage/reach/named.ts';
import { reachOf, type ReachOf } from '../../triage/reach/reach.ts';
import { knownTest } from '../../triage/tests/known-test.ts';
import { findsTopFolder } from '../inputs/named-files.ts';
import { perhapsUsed, used } from '../inputs/use-of-file.ts';
import type { CMakeStep } from '../project/steps.ts';
import { changesEarlierTests, neighboursOf } from './neighbours.ts';

export const reachOfTest =
  (facts: Facts, step: CMakeStep): ReachOf =>
  (file) => {
    const alone = reachOf(facts, step)(file);
    if (alone.answer !== 'cannot' || facts.isIgnored(file) || !hasRepository(facts)) return alone;
    return reachOfCheckOnProject(facts, step, file) ?? reachThroughEarlierTests(facts, step, file) ?? alone;
  };

/** Some tests check the project's own files, such as its workflows or the end of every line. */
function reachOfCheckOnProject(facts: RepositoryFacts, { failure }: CMakeStep, file: ChangedFile): Reach | undefined {
  const { searcher, mentions } = filesSoughtBy(facts, failure);
  if (searcher !== undefined)
    return perhapsUsed('folder-searched', file, say`and the test in ${searcher} searches the project's folders.`);
  return facts.roleOf(file) === 'ci' ? reachByMention(facts, mentions, file) : undefined;
}

const filesSoughtBy = memoize((facts: RepositoryFacts, failure: Failure) => {
  const own = knownTest(facts, failure).places.map((place) => place.file);
  const texts = [...facts.repository.texts('head', own)];
  const [searcher] = texts.find(([, text]) => searchesFolders(text) && findsTopFolder(text)) ?? [];
  return { searcher, mentions: mentionsAmong(facts, own) };
});

/** Tests share the build folder, so a change can fail one test through a file that another leaves there. */
function reachThroughEarlierTests(facts: RepositoryFacts, own: CMakeStep, file: ChangedFile): Reach | undefined {
  if (!own.build) return undefined;
  for (const { name, step, sharedFile } of neighboursOf(facts, own.failure)) {
    const { answer } = reachOf(facts, step())(file);
    if (answer === 'reaches' && sharedFile !== undefined) {
      const how = say`which ${name} uses. That may write ${sharedFile}, which this test reads.`;
      return used('earlier-test-writes', file, how);
    }
    if (answer === 'cannot') continue;
    const how = say`which ${name} may use. That may leave behind a file or other data that this test reads.`;
    return perhapsUsed('earlier-test-may-write', file, how);
  }
  if (facts.roleOf(file) !== 'cmake' || !changesEarlierTests(facts, own.failure)) return undefined;
  const text = say`${TheChange} removes or moves a test, and this test may read a file that the other one wrote.`;
  return unknown('earlier-test-moved', file, text);
}
