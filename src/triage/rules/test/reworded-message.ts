import type { Claim } from '../../../model/claim.ts';
import type { Failure } from '../../../model/failure.ts';
import { memoize } from '../../../model/memoize.ts';
import { say } from '../../../model/text/prose.ts';
import { theChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../facts/evidence.ts';
import type { Facts } from '../../facts/facts.ts';
import { rule } from '../../rule.ts';
import { blameTest, hint } from '../claims.ts';
import { holdsMessages, type Rewording, rewordingsLike, tidy, wordsIn } from './rewordings.ts';

/** FileCheck's patterns and variables, and the quotes around a printed value. */
const NOT_FIXED = /\n|\{\{.{0,200}?\}\}|\[\[.{0,200}?\]\]|^"|"$/;
const SHORTEST_PART = 6;
/** A shorter message may be put together elsewhere from other parts. */
const FEWEST_DISTINCTIVE_WORDS = 3;

export const rewordedMessage = rule({
  id: 'test/reworded-message',
  stage: 'change',
  appliesTo: ['test'],
  claims(failure, facts): Claim[] {
    const expected = tidy(failure.detail.expected ?? '');
    const candidates = lostMessages(facts, failure);
    const output = tidy([failure.detail.actual, ...failure.excerpt].join('\n'));
    const isShown = ({ after }: Rewording): boolean =>
      after.some((phrase) => phrase.length >= SHORTEST_PART && output.includes(phrase) && !expected.includes(phrase));
    const distinctive = candidates.filter(({ before }) => wordsIn(before).length >= FEWEST_DISTINCTIVE_WORDS);
    const proved =
      candidates.find(isShown) ??
      distinctive.find(({ before }) => facts.repository && !phrasesStillThere(facts).has(before));
    const found = proved ?? distinctive[0];
    if (!found) return [];
    const { before, edit } = found;
    const text = say`The test expects the words ${before}, and ${theChange} changes them in ${edit.file.path}.`;
    if (!proved) return [hint('editsFailingCase', citeEdit(edit, text))];
    const nextStep = say`Update the test to the new wording, or keep the old wording.`;
    return [{ ...blameTest(citeEdit(edit, text), nextStep), group: `reworded ${before}` }];
  },
});

/** The reworded messages that the test expected and did not get. */
function lostMessages(facts: Facts, { detail }: Failure): Rewording[] {
  if (detail.type !== 'test' || !detail.expected) return [];
  const parts = detail.expected.split(NOT_FIXED).map((part) => tidy(part).trim());
  const actual = tidy(detail.actual ?? '');
  return rewordingsLike(facts, detail.expected).filter(({ before, after }) =>
    parts.some((part) => {
      // A check may name only some words of a message, after a prefix such as "error:".
      const core = part.includes(before) ? before : part.replace(/^.{0,200}\b(?:error|warning|note|remark): /, '');
      const isLost = !actual.includes(core) && !after.some((phrase) => phrase.includes(core));
      return before.includes(core) && wordsIn(core).length > 1 && isLost;
    }),
  );
}

/** Another copy of a message may be the one that the test sees. One search serves all the failures. */
const phrasesStillThere = memoize((facts: Facts): Set<string> => {
  const wanted = new Set(facts.failures.flatMap((failure) => lostMessages(facts, failure).map(({ before }) => before)));
  const tree = facts.repository?.snapshots.head;
  const found = new Set<string>();
  const paths = [...(tree?.files.keys() ?? [])].filter((path) => holdsMessages(facts, path));
  for (const [, content] of tree?.read(paths) ?? [])
    for (const phrase of wanted) if (content.includes(phrase)) found.add(phrase);
  return found;
});
