import type { Claim } from '../../../model/claim.ts';
import { kindOf } from '../../../model/failure.ts';
import { type Evidence, verdictOf } from '../../../model/finding.ts';
import { code, count, say, trusted } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { rule } from '../../rule.ts';
import { historyOf } from './history-of.ts';
import { mayExplain, type MovedVersion, movedVersions } from './moved-versions.ts';

const MOST_SHOWN = 3;
/** The least suspicion at which a version is shown, by what else there is to suspect. */
const SHOWN_FROM = { aProvedFault: 0.7, theChange: 0.15, nothing: 0.05 };
/** A change to a manifest may have brought a version that it does not name. */
const IF_IT_MAY_ASK = 0.3;

function sentenceOf(facts: Facts, { name, from, to, role, asked, mayAsk }: MovedVersion): Evidence {
  const isRunner = name === 'runner image';
  const what = trusted(isRunner ? 'The runner image' : role ? `The ${role} ${code(name)}` : code(name));
  const moved = trusted(say`${what} went from ${from} on ${theBase} to ${to} here`);
  if (asked) return citeEdit(asked, say`${moved}, as ${theChange} asks in ${asked.file.path}.`);
  if (facts.change.gap || (mayAsk && isRunner && from.split(' ')[0] !== to.split(' ')[0]))
    return { text: say`${moved}.` };
  if (mayAsk && !isRunner)
    return { text: say`${moved}. ${TheChange} does not name it, but it changes ${mayAsk.path}.` };
  return { text: say`${moved}, and ${theChange} did not ask for that.` };
}

/** What changed besides the change. It only leans: the logs do not show that the old version would pass. */
export const newVersion = rule({
  id: 'history/new-version',
  stage: 'history',
  appliesTo: 'any',
  async claims(failure, facts, soFar): Promise<Claim[]> {
    const isBlamed = verdictOf(soFar) === 'related';
    const isOpen = isBlamed || ['undetermined', 'out-of-reach', 'broken-base'].includes(soFar.cause);
    const history =
      isOpen && failure.logs && kindOf(failure) !== 'environment' ? await historyOf(facts, failure) : undefined;
    const all = history ? await movedVersions(facts, history, failure) : [];
    const unasked = all.find(mayExplain);
    const least =
      SHOWN_FROM[isBlamed ? 'aProvedFault' : unasked || soFar.leans === 'related' ? 'theChange' : 'nothing'];
    const shown = all
      .filter(({ suspicion }) => suspicion >= Math.max(least, (all[0]?.suspicion ?? 0) / 4))
      .slice(0, MOST_SHOWN);
    if (shown.length === 0) return [];
    const evidence = shown.map((each) => sentenceOf(facts, each));
    if (all.length > shown.length && !isBlamed)
      evidence.push({
        text: say`The logs differ in ${count(all.length - shown.length, 'more version')}, which we think less likely to matter.`,
      });
    const asked = all.find((each) => each.asked);
    const claims: Claim[] = [{ type: 'remark', evidence }];
    if (asked) claims.push({ type: 'hint', feature: 'asksForVersion', degree: asked.suspicion, evidence: [] });
    if (!unasked || facts.change.gap) return claims;
    const nextStep = say`Run the step with version ${unasked.from} of ${unasked.name}. If it passes, pin that version, or adapt the code to the new one.`;
    const degree = unasked.suspicion * (unasked.mayAsk ? IF_IT_MAY_ASK : 1);
    return [...claims, { type: 'hint', feature: 'versionMoved', degree, evidence: [], nextStep }];
  },
});
