import type { ChangedFile } from '../../model/change.ts';
import type { Claim, Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { listOf, say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import { type Facts, hasRepository, type RepositoryFacts } from '../../triage/facts/facts.ts';
import { unknown } from '../../triage/reach/answers.ts';
import { searchesFolders } from '../../triage/reach/mentions.ts';
import { mentionsAmong, reachByMention } from '../../triage/reach/named.ts';
import { type ReachOf, reachOf } from '../../triage/reach/reach.ts';
import { rule } from '../../triage/rule.ts';
import { hint } from '../../triage/rules/claims.ts';
import { outOfReach } from '../../triage/rules/out-of-reach.ts';
import { knownTest } from '../../triage/tests/known-test.ts';
import { sourcePathsOf } from '../cmake/graph/build-graph.ts';
import { findsTopFolder } from '../inputs/named-files.ts';
import { perhapsUsed, used } from '../inputs/use-of-file.ts';
import { type Build, type CMakeStep, memoizeByGraph } from '../project/build.ts';
import { changesEarlierTests, neighboursOf } from '../tests/neighbours.ts';
import { testStep, wholeTestStep } from '../tests/step.ts';

export const untouchedTest = rule({
  id: 'test/untouched',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const named = testStep(facts, failure);
    if (facts.change.gap) return [outOfReach(facts, named)];
    // Most changes reach a program that the test names, and then no source needs to be read.
    const obstacle = fileThatMayAffect(facts, named);
    if (obstacle) return [{ ...outOfReach(facts, named), basis: () => reachOf(facts, named)(obstacle) }];
    const step = wholeTestStep(facts, failure);
    const excuse = { ...outOfReach(facts, step), basis: reachOfTest(facts, step) };
    const writer = facts.files.find(
      (file) => reachOf(facts, step)(file).answer === 'cannot' && excuse.basis(file).answer === 'reaches',
    );
    if (writer) return [excuse, hint('editsCause', excuse.basis(writer).why)];
    const runs = named.programs?.length ? [{ text: say`The test runs ${listOf(named.programs)}.` }] : [];
    return [{ ...excuse, evidence: [...runs, ...excuse.evidence] }];
  },
});

/** Sources of the test's programs are tried first, because they need no header to be read. */
function fileThatMayAffect(facts: Facts, step: CMakeStep): ChangedFile | undefined {
  const { build, programs = [] } = step;
  const compiled = build ? programs.flatMap((name) => changedSourcesOf(build, name)) : [];
  const mayAffect = (file: ChangedFile): boolean => reachOf(facts, step)(file).answer !== 'cannot';
  return compiled.find(mayAffect) ?? facts.change.files.find(mayAffect);
}

const changedSourcesOf = memoizeByGraph(({ facts, head }: Build, program: string): ChangedFile[] =>
  sourcePathsOf(head.linkedInto(program)).flatMap((path) => facts.changedAt(path) ?? []),
);

/** Reach for a failing test, with the ways to it that its commands do not show. */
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
