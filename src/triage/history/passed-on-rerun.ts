// What a pull request's comment says once a re-run has turned its checks green.
import { VERDICT_OF } from '../../model/finding.ts';
import { listOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import { theChange } from '../../model/text/subject.ts';
import { shortCommit, type Sighting } from './record.ts';

const isTestOn = (commit: string, sighting: Sighting): boolean =>
  sighting.kind === 'test' && sighting.commit === shortCommit(commit);

/** Nothing had pointed away from the change, and nobody else had seen the test fail. */
const wasSuspect = ({ cause, leans }: Sighting): boolean =>
  VERDICT_OF[cause] !== 'infrastructure' && leans !== 'infrastructure';

/** A test that failed and then passed on one commit is flaky, which other pull requests can use. */
export const settledByPass = (sightings: Sighting[], commit: string): Sighting[] =>
  sightings.map((sighting) =>
    isTestOn(commit, sighting) && !wasSuspect(sighting)
      ? { ...sighting, cause: 'flaky-test', leans: undefined }
      : sighting,
  );

export function remarkOnPass(sightings: Sighting[], commit: string): Prose | undefined {
  const cured = sightings.filter((sighting) => isTestOn(commit, sighting));
  const suspect = cured.filter(wasSuspect);
  const names = (suspect.length > 0 ? suspect : cured).map(({ title }) => title.split(/(?<!:): /)[0] ?? title);
  if (names.length === 0) return undefined;
  const what = say`${listOf(names)} failed on this commit earlier, and passed when the job ran again.`;
  return suspect.length > 0
    ? say`${trusted(what)} We could not rule out ${theChange}, so it may have made the test flaky.`
    : say`${trusted(what)} A test that does that is flaky.`;
}
