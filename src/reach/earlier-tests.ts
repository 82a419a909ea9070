// Tests share the build folder, so a change can fail one test through a file that another leaves there.
import type { Target } from '../build/graph.ts';
import type { Step } from '../build/step.ts';
import { changesEarlierTests, neighboursOf } from '../build/tests/neighbours.ts';
import { programsNamed } from '../build/tests/programs.ts';
import type { Build } from '../facts/build.ts';
import type { ChangedFile } from '../model/change.ts';
import type { Reach } from '../model/claim.ts';
import { firstOf, unique } from '../text/collections.ts';
import { say } from '../text/prose.ts';
import { reaches, unknown } from './answers.ts';
import { textsOfCi } from './named.ts';
import { reachOf } from './reach.ts';
import type { RepositoryFacts } from './repository-facts.ts';

/** A word with a folder at the start of a command, as in `./build/gen > table.txt`. */
const STARTED = /(?:^|run:|[;&|(])[ \t]{0,80}["']?([^\s"';&|#]{0,300}[/\\][\w.+-]{1,100})(?=[\s"']|$)/gm;

function programsStartedByJob(facts: RepositoryFacts, { failure }: Step, { head }: Build): Target[] {
  const texts = [...(failure.step?.script ?? []), ...textsOfCi(facts, failure).values()];
  const words = texts.flatMap((text) => [...text.replace(/\$\{\{.{0,200}?\}\}/g, '.').matchAll(STARTED)]);
  return unique(words.flatMap(([, word = '']) => programsNamed(head, word))).filter(
    ({ type }) => type === 'executable',
  );
}

export function reachThroughEarlierTests(facts: RepositoryFacts, step: Step, file: ChangedFile): Reach | undefined {
  const { build, failure } = step;
  if (!build) return undefined;
  const neighbours = neighboursOf(facts, failure, () => programsStartedByJob(facts, step, build));
  const found = firstOf(neighbours, ({ name, step: other, sharedFile }) => {
    const { answer } = reachOf(facts, other())(file);
    if (answer === 'cannot') return undefined;
    return answer === 'reaches' && sharedFile !== undefined
      ? reaches(
          file,
          say`This PR changes ${file.path}, which ${name} uses. That may write ${sharedFile}, which this test reads.`,
        )
      : unknown(
          file,
          say`This PR changes ${file.path}, which ${name} may use. That may write a file that this test reads.`,
        );
  });
  if (found || facts.roleOf(file) !== 'cmake' || !changesEarlierTests(facts, failure)) return found;
  return unknown(file, say`This PR removes or moves a test, and this test may read a file that the other one wrote.`);
}
