// Masks what differs between two runs of the same commit, so that their lines can be compared.
import { baseName, withoutLeadingDots, withSlashes } from '../../model/text/paths.ts';
import { normalised } from '../fingerprint.ts';

const LONGEST_LINE = 1000;
const MONTH = 'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec';

/** A fingerprint's own masks cannot change, because fingerprints are stored. These come before them. */
const VARYING = new RegExp(
  [
    // A place in a list, or in the order of a run.
    String.raw`^\d{1,4}[).] |(?<=^(?:not )?ok )\d{1,6}\b|(?<=\bTest {1,4}#|^#|^\d{1,6}\/)\d{1,6}\b|^\d{1,6}(?=\/\d|: | - )`,
    String.raw`[[(] {0,6}(?:\d{1,6}(?:\/| of )\d{1,6}|\d{1,3}%|gw\d{1,3})[\])]|(?<=make)\[\d{1,3}\]`,
    // A change may add or remove tests that pass.
    String.raw`(?<![\w.])\d{1,9}(?= (?:tests?|examples?|specs?|runs?|assertions?|checks?|items?|(?:source )?files?)\b(?! (?:fail|w|ha|need|did|are|is))| (?:passed|passing|skipped|pending|ignored|deselected|filtered|total)\b)`,
    String.raw`(?<=\b(?:Tests run:|Tests:|Assertions:|Skipped:|Passed:|Total:|succeeded|out of) )\d{1,9}|\d{1,3}(?=% tests passed)`,
    // Times and speeds.
    String.raw`\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )?(?:(?:${MONTH}) {1,2}\d\d?,?(?: \d{4})?|\d\d? (?:${MONTH}) \d{4})|\b\d{4}\/\d\d\/\d\d`,
    String.raw`\b\d\d?(?::\d\d){2}(?:[.,_]\d{1,9}Z?)?(?: [AP]M)?|(?<=T)\d\d_\d\d_\d\d_\d{3}Z|\b\d\d:\d\d(?:\.\d{1,9}| min)|\b(?:\d{1,3}h ?)?\d{1,3}m ?\d\d?(?:\.\d{1,9})?s\b`,
    String.raw`\b[\d.]{1,12} ?\w{1,12}\/s\b|(?<=\b(?:duration_ms|[Tt]ime|[Ee]lapsed|[Mm]emory):? {1,3})\d[\d.]{0,20}`,
    // Ids of objects, threads, commits and sockets.
    String.raw`(?<=\w@)[\da-f]{5,8}\b|(?<=\b(?:(?:[Jj]ob|[Bb]uild|[Ss]ession|[Rr]equest) #?|goroutine |[Tt]hread-|worker-|node:))\d{1,9}|(?<=^thread '.{1,200}' )\(\d{1,9}\) |#\w{1,12}<[\d./ ]{1,60}>`,
    String.raw`\b(?=[a-f]{0,9}\d)(?=\d{0,10}[a-f])[\da-f]{7,11}\b|\b\d{1,3}(?:\.\d{1,3}){3}:\d{1,5}\b|(?<=\]):\d{4,5}\b|(?<=\bline )\d{1,9}`,
    // A rule is drawn to the width of the terminal, less that of its title.
    String.raw`([-=_.*─⎯])\1{2,500}`,
  ].join('|'),
  'g',
);

const PATH = /[^\s'"`(),=[\]<>]{1,1000}/g;
const ABSOLUTE = /^(?:file:|[A-Za-z]:)?\/|^~\//;
const TEMPORARY = /\/(?:te?mp|T)\/[^/]{1,100}$/i;

/** Checkouts lie in different folders, but a relative path or an address says the same everywhere. */
function stablePath(word: string): string {
  if (!/[/\\]/.test(word)) return word;
  const path = withSlashes(word);
  if (ABSOLUTE.test(path)) return TEMPORARY.test(path) && !/\.\w/.test(baseName(path)) ? '<temporary>' : baseName(path);
  // `normalised` would cut a word with slashes to its last part.
  return withoutLeadingDots(path)
    .replace(/(?<=:\/\/.{1,900})\?.*/, '')
    .replaceAll('/', ' ');
}

/** Without times, ids, folders, line numbers and places in a list. Values and counts of failures stay. */
export const stable = (line: string): string =>
  normalised(line.trim().slice(0, LONGEST_LINE).replace(VARYING, ' ').replace(PATH, stablePath));

const withoutNumbers = (text: string): string => text.replace(/\d+(?:[.,]\d+)*/g, '#');

/** Without any number either. */
export const shapeOf = (line: string): string => withoutNumbers(stable(line));

interface Texted {
  text: string;
}
type Sides<T> = readonly [ours: readonly T[], theirs: readonly T[]];

/** Masking is slow, and a line is compared several times. */
const masked = new WeakMap<Texted, string>();
function stableText(line: Texted): string {
  const text = masked.get(line) ?? stable(line.text);
  masked.set(line, text);
  return text;
}

/** The lines that only one side has, or has more often, in whichever order. Of equal lines, the last ones are left. */
function unmatched<T extends Texted>([ours, theirs]: Sides<T>, keyOf: (line: Texted) => string): [T[], T[]] {
  const [ourKeys, theirKeys] = [ours.map(keyOf), theirs.map(keyOf)];
  return [without(ours, ourKeys, theirKeys), without(theirs, theirKeys, ourKeys)];
}

/** The lines whose keys are not among the others, or are there fewer times. */
export function without<T>(lines: readonly T[], keys: string[], others: string[]): T[] {
  const copies = new Map<string, number>();
  for (const key of others) copies.set(key, (copies.get(key) ?? 0) + 1);
  return lines.filter((_, at) => {
    const key = keys[at] ?? '';
    const left = copies.get(key) ?? 0;
    if (left > 0) copies.set(key, left - 1);
    return left === 0;
  });
}

/** Most lines are equal as they stand, so those go first. */
export const differing = <T extends Texted>(ours: readonly T[], theirs: readonly T[]): [T[], T[]] =>
  unmatched(
    unmatched([ours, theirs], ({ text }) => text),
    stableText,
  );

/** The lines that differ in more than their numbers. */
export const differingInWords = <T extends Texted>(ours: readonly T[], theirs: readonly T[]): [T[], T[]] =>
  unmatched([ours, theirs], (line) => withoutNumbers(stableText(line)));
