// Asks "did you do this?" of an earlier commit, with the same rules as for the pull request.
import type { Claim } from '../../model/claim.ts';
import { best } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import type { Judgement } from '../../model/finding.ts';
import { decodeText } from '../../model/text/encoding.ts';
import { say } from '../../model/text/prose.ts';
import type { Snapshots } from '../../model/tree.ts';
import { Facts } from '../facts/facts.ts';
import { RepositoryFiles } from '../facts/repository.ts';
import { applies, type Rule, type Stage } from '../rule.ts';

export type Answer = 'blamed' | 'suspected' | undefined;

const MOST_LOCATIONS = 10;
const UNDECIDED: Judgement = { cause: 'undetermined', problem: say``, evidence: [], nextStep: say`` };

export async function answersOf(
  now: Facts,
  snapshots: Snapshots,
  failures: Failure[],
  rules: readonly Rule[],
): Promise<Map<Failure, Answer>> {
  const answers = new Map<Failure, Answer>();
  if (!now.repository || snapshots.change.gap) return answers;
  try {
    const then = new Map(
      failures.map((failure) => [failure, asItWas(failure, now.repository as RepositoryFiles, snapshots)]),
    );
    const earlier = [...then.values()].filter((failure) => failure !== undefined);
    const facts = now.about(snapshots, earlier);
    for (const [failure, asThen] of then) answers.set(failure, asThen && (await answerOf(asThen, facts, rules)));
  } catch (error) {
    // The clone may lack that commit's files, or its build may be past a limit. Then it is not named.
    if (!(error instanceof ExplainedError)) throw error;
  }
  return answers;
}

async function answerOf(failure: Failure, facts: Facts, rules: readonly Rule[]): Promise<Answer> {
  const claimsAt = async (stage: Stage): Promise<Claim[]> => {
    const claims: Claim[] = [];
    for (const rule of rules.filter((each) => each.stage === stage && applies(each, failure)))
      claims.push(...(await rule.claims(failure, facts, UNDECIDED)));
    return claims;
  };
  const proofs = await claimsAt('change');
  if (proofs.some(({ type }) => type === 'blame')) return 'blamed';
  const claims = [...proofs, ...(await claimsAt('lean'))];
  return claims.reduce((sum, claim) => sum + (claim.type === 'hint' ? claim.weight : 0), 0) >= 1
    ? 'suspected'
    : undefined;
}

/** The log counts lines as they are now. Undefined if the line that fails had not been written yet. */
function asItWas(failure: Failure, repository: RepositoryFiles, { head }: Snapshots): Failure | undefined {
  const moved = (location: LogLocation): LogLocation | undefined => {
    const path = repository.fileNamed(location.file);
    const { line } = location;
    if (path === undefined || line === undefined || head.files.get(path) === repository.snapshots.head.files.get(path))
      return location;
    const text = repository.text('head', path)?.split('\n')[line - 1];
    const [[, content] = []] = head.read([path]);
    const same = (content ? decodeText(content) : '')
      .split('\n')
      .flatMap((each, index) => (each === text ? [index + 1] : []));
    const [nearest] = best(same, (other) => -Math.abs(other - line));
    return nearest === undefined ? undefined : { ...location, line: nearest };
  };
  const locations = failure.locations.slice(0, MOST_LOCATIONS).map(moved);
  if (locations.length > 0 && !locations[0]) return undefined;
  return { ...failure, locations: locations.filter((location) => location !== undefined) };
}
