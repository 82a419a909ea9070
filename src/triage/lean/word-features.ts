// Features in the names and words that a change shares with a failure.
import { best, firstOf, sumOf } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { type Phrase, type Prose, say, trusted } from '../../model/text/prose.ts';
import { citeEdit } from '../facts/evidence.ts';
import type { EditedLine } from '../facts/facts.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import { type Finders, saturated, type Sighting } from './feature.ts';
import type { Part, Rarity } from './rarity.ts';
import { sharedText } from './terms.ts';

/** A word that is worth less than this is too common to give as a reason. */
const LEAST_WORTH_SHOWN = 0.12;
const MOST_MATCHES_TRIED = 10;

interface Match {
  term: string;
  worth: number;
  edit: EditedLine;
}

interface Overlap {
  matches: Match[];
  degree: number;
}

type Asked = [Clues, ChangeIndex, Rarity];
type Wording = (text: string, file: string, who: Phrase) => Prose;

/** A larger change has more words by chance. This is 1 for a change of ordinary size. */
const chanceIn = ({ inCode }: ChangeIndex): number => Math.sqrt((inCode.size + 100) / 500);
const worthOf = (matches: Match[]): number => sumOf(matches, ({ worth }) => worth);

/** The wanted terms that one part of the change has, outside the failing test's own files. */
function matchesOf(wanted: Iterable<string>, part: Part, [{ testFiles }, change, rarity]: Asked): Match[] {
  return [...wanted].flatMap((term) => {
    const edit = change[part].get(term)?.find(({ file }) => !testFiles.includes(file.path));
    return edit ? [{ term, edit, worth: rarity.worthIn(part, term) }] : [];
  });
}

/** How much the matches are worth beyond chance. The degree is a half at `half`. */
function amountOf(wanted: Iterable<string>, part: Part, asked: Asked, half: number): Overlap {
  const matches = matchesOf(wanted, part, asked);
  return { matches, degree: saturated(worthOf(matches) / chanceIn(asked[1]), half) };
}

/** Which share of the wanted terms' worth the matches have. `margin` keeps a few common terms from counting as all. */
function shareOf(wanted: string[], part: Part, asked: Asked, margin = 0.5): Overlap {
  const matches = matchesOf(wanted, part, asked);
  const most = matches.length && sumOf(wanted, (term) => asked[2].worthIn(part, term));
  return { matches, degree: worthOf(matches) / (most + margin) };
}

const mentioned: Wording = (text, file, who) =>
  say`The failure mentions ${text}, and so does a line that ${who} edits in ${file}.`;
const lost: Wording = (text, file, who) => say`The test expected ${text}, which ${who} removes from ${file}.`;
const gained: Wording = (text, file, who) => say`The test got ${text}, which ${who} adds to ${file}.`;

/** Parts of names count, but persuade nobody. A reason quotes only what an edited line and one of `lines` both spell out. */
function sighting({ degree, matches }: Overlap, lines?: string[], wording = mentioned): Sighting {
  const reason: Sighting['reason'] = (who) => {
    const telling = matches.filter(({ worth }) => worth >= LEAST_WORTH_SHOWN).sort((a, b) => b.worth - a.worth);
    return firstOf(telling.slice(0, MOST_MATCHES_TRIED), ({ term, edit }) => {
      const text = lines ? sharedText(lines, edit.line.text, term) : term;
      return text === undefined ? undefined : citeEdit(edit, wording(text, baseName(edit.file.path), who));
    });
  };
  return { degree, reason };
}

export const WORD_FEATURES: Finders = {
  isLarge: (_, { inCode }) => ({ degree: saturated(inCode.size, 500) }),

  editsNameInMessage(...asked) {
    const matches = best(matchesOf(asked[0].namesInMessage, 'names', asked), ({ worth }) => worth).slice(0, 1);
    return sighting({ matches, degree: saturated(worthOf(matches), 0.15) });
  },

  editsNameInOutput: (...asked) => sighting(amountOf(asked[0].namesInOutput, 'names', asked, 0.5)),

  sharesWordsWithTestName: (...asked) => ({ degree: amountOf(asked[0].topic.keys(), 'inCode', asked, 1).degree }),

  sharesWordsWithCheck(...asked) {
    const [{ check, checkLines }, change] = asked;
    return sighting(shareOf(check, 'inCode', asked, 0.5 * chanceIn(change)), checkLines);
  },

  sharesWordsWithSource(...asked) {
    const [{ source, sourceLines, testFiles, kind }] = asked;
    // A linker objects to one symbol, whatever else its line has.
    if (kind === 'link') return undefined;
    const user = trusted(testFiles.length > 0 ? 'The test' : 'The line that fails');
    const has: Wording = (text, file, who) =>
      say`${user} has ${text}, and so does a line that ${who} edits in ${file}.`;
    return sighting(amountOf(source, 'inCode', asked, 2), sourceLines, has);
  },

  makesTheDifference(...asked) {
    const [{ missing, extra, checkLines }, { inEdits }] = asked;
    const side = (terms: string[], only: Set<string>, other: Set<string>, wording: Wording): Sighting => {
      const wanted = terms.filter((term) => only.has(term) && !other.has(term));
      return sighting(amountOf(wanted, 'inCode', asked, 0.5), checkLines, wording);
    };
    const sides = [side(missing, inEdits['-'], inEdits['+'], lost), side(extra, inEdits['+'], inEdits['-'], gained)];
    return best(sides, ({ degree = 0 }) => degree)[0];
  },

  editsSimilarCheck: (...asked) => sighting(shareOf(asked[0].check, 'inTests', asked), asked[0].checkLines),

  /** An author who updates some tests may have missed one. */
  updatesTestsAlike(...asked) {
    const { degree, matches } = shareOf(asked[0].difference, 'rewrites', asked);
    const [{ edit } = {}] = best(matches, ({ worth }) => worth);
    if (!edit || degree < 0.3) return { degree };
    const text = say`The output has changed much as it did for another test, ${baseName(edit.file.path)}`;
    return { degree, reason: (who) => citeEdit(edit, say`${trusted(text)}, which ${who} updates.`) };
  },
};
