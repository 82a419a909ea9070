// Tests share the build folder, so a change can fail one test through a file that another leaves there.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf, unique } from '../../model/collections.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { RepositoryFacts } from '../../triage/facts/facts.ts';
import { reaches, unknown } from '../../triage/reach/answers.ts';
import { textsOfCi } from '../../triage/reach/named.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import type { Target } from '../cmake/graph/model.ts';
import type { Build } from '../project/build.ts';
import type { CMakeStep } from '../project/steps.ts';
import { changesEarlierTests, neighboursOf } from './neighbours.ts';
import { programsNamed } from './programs.ts';

/** A word with a folder at the start of a command, as in `./build/gen > table.txt`. */
const STARTED = /(?:^|run:|[;&|(])[ \t]{0,80}["']?([^\s"';&|#]{0,300}[/\\][\w.+-]{1,100})(?=[\s"']|$)/gm;

function programsStartedByJob(facts: RepositoryFacts, { failure }: CMakeStep, { head }: Build): Target[] {
  const texts = [...(failure.step?.script ?? []), ...textsOfCi(facts, failure).values()];
  const words = texts.flatMap((text) => [...text.replace(/\$\{\{.{0,200}?\}\}/g, '.').matchAll(STARTED)]);
  return unique(words.flatMap(([, word = '']) => programsNamed(head, word))).filter(
    ({ type }) => type === 'executable',
  );
}

export function reachThroughEarlierTests(
  facts: RepositoryFacts,
  step: CMakeStep,
  file: ChangedFile,
): Reach | undefined {
  const { build, failure } = step;
  if (!build) return undefined;
  const neighbours = neighboursOf(facts, failure, () => programsStartedByJob(facts, step, build));
  const found = firstOf(neighbours, ({ name, step: other, sharedFile }) => {
    const { answer } = reachOf(facts, other())(file);
    if (answer === 'cannot') return undefined;
    return answer === 'reaches' && sharedFile !== undefined
      ? reaches(
          'earlier-test-writes',
          file,
          say`${TheChange} changes ${file.path}, which ${name} uses. That may write ${sharedFile}, which this test reads.`,
        )
      : unknown(
          'earlier-test-may-write',
          file,
          say`${TheChange} changes ${file.path}, which ${name} may use. That may leave behind a file or other data that this test reads.`,
        );
  });
  if (found || facts.roleOf(file) !== 'cmake' || !changesEarlierTests(facts, failure)) return found;
  return unknown(
    'earlier-test-moved',
    file,
    say`${TheChange} removes or moves a test, and this test may read a file that the other one wrote.`,
  );
}
