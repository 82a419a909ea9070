// What one run shows of one failure, and how two such failures compare.
import { without } from '../logs/compare/masks.ts';
import { normalised } from '../logs/fingerprint.ts';
import { isSameFailure, reportsOnlyAStatus, tellsChecksApart } from '../logs/same-failure.ts';
import { type Failure, isUnrecognised, kindOf } from '../model/failure.ts';
import { baseName } from '../model/text/paths.ts';
import type { CheckSite } from './check-site.ts';
import { type Printed, testOf } from './narrow/runner.ts';
import type { Trace } from './trace.ts';

export interface Failed {
  type: 'failed';
  failure: Failure;
  /** Its own output or, where nothing was recognised, the end of the command's. */
  lines: string[];
  site?: CheckSite;
}

/** `not-run` is anything without proof of a pass: absent, skipped, unbuilt or stopped. */
export type Outcome = (Failed | { type: 'passed' | 'not-run' }) & {
  /** All that failed in the run. */
  others?: Failure[];
  /** All that the command printed, which may be about other tests too. */
  printed?: Printed;
  trace?: Trace;
  /** The same, with the traced builds of that commit. */
  fullTrace?: Trace;
};

/** `mute` failures look alike, but so would those of two different checks. */
export type Likeness = 'same' | 'same-but-for-values' | 'mute' | 'different';

const MOST_LINES = 2000;
const LONG_DIFF = 10;
const COMPLAINT = /error|fail|expect|assert|panic|exception|mismatch|exceeded|\w\.\w{1,8}:\d+/i;
/** What a shell or a build tool says of any command that fails. */
const BOILERPLATE =
  /^(?:g?make|ninja|npm|yarn|pnpm|FAILED:|[>$+] )|exit (?:code|status)|Segmentation|Abort|Killed|: line \d/;
/** A line of a difference between two values, or of pytest's explanation. */
const SHOWS_A_VALUE = /^(?:[-+<](?![-+<]{2})|E |Diff is \d)/;
const CUT_SHORT = /, \.{3}[\]}),]|\.{3} \d+ more items/;
const COUNTS_FAILURES = /\d (?:failed|failing|failures?|errors?)\b|^FAIL/i;
/** A count of the tests that ran, and the number of a line whose text follows. */
const MOVES_WITH_AN_EDIT =
  /\b(?:tests?|checks?) (?:run|executed):? \d+|\bran \d+ (?:tests?|checks?)\b|\bline \d+(?=.{15})/gi;
const CHECKS_A_STATUS = /(?:status|return_?code|exit_?code)\b.*\b0\b/i;
const NAMES_A_FILE = /[\w-]\.[a-z]\w{0,7}\b/i;

const withoutNumbers = (text: string): string => normalised(withoutOrdinal(text)).replace(/-?\d[\d.]*/g, '#');

/** TAP counts its tests, so any that the change adds renumber the rest. */
const withoutOrdinal = (text: string): string => text.replace(/^( *not ok) \d+/, '$1 1');

/** An excerpt holds only the start of a long difference. Nothing says where that ends, so those of other tests count too. */
function restOfTheDiff({ excerpt }: Failure, output: string): string[] {
  const valuesIn = (lines: string[]): string[] => lines.filter((line) => SHOWS_A_VALUE.test(line.trim()));
  return valuesIn(excerpt).length >= LONG_DIFF ? valuesIn(output.split('\n')).slice(0, MOST_LINES) : [];
}

/** A script may go on after its tests, and end with a second fault that no reader knows. */
function lastComplaintIn(output: string): string[] {
  const last = output.trimEnd().split('\n').at(-1)?.trim() ?? '';
  return /error|fail|exceeded/i.test(last) && !BOILERPLATE.test(last) && !COUNTS_FAILURES.test(last) ? [last] : [];
}

export const failedIn = (failure: Failure, output: string, site?: CheckSite): Failed => ({
  type: 'failed',
  failure: { ...failure, message: withoutOrdinal(failure.message), excerpt: failure.excerpt.map(withoutOrdinal) },
  site,
  lines: (isUnrecognised(failure)
    ? output.split('\n').slice(-MOST_LINES)
    : [
        ...failure.excerpt,
        ...(testOf(failure)?.laterComplaints ?? []),
        ...restOfTheDiff(failure, output),
        ...lastComplaintIn(output),
      ]
  )
    .map((line) => withoutOrdinal(line.slice(0, 1000).trim()))
    .filter(Boolean),
});

/** The failure of the same test, target or check, however it fails now. */
export function counterpartOf(wanted: Failure, failures: Failure[]): Failure | undefined {
  const programOf = (failure: Failure): string =>
    testOf(failure)?.framework === 'go' ? `${testOf(failure)?.program}` : '';
  const namesakes = failures.filter(
    (each) => each.target === wanted.target && kindOf(each) === kindOf(wanted) && programOf(each) === programOf(wanted),
  );
  return namesakes.find((each) => saysTheSame(each, wanted)) ?? namesakes[0];
}

const saysTheSame = (one: Failure, other: Failure): boolean =>
  withoutNumbers(one.message) === withoutNumbers(other.message);

const PASS_LINE = /^ *(?:[✔✓√]|ok \d+(?: -)?) (.+?)(?: \([\d.]+ ?m?s\))?$/gm;

/** The titles after a tick or TAP's `ok`, which is how most runners list what passed. */
export const passedTitlesIn = (output: string): string[] =>
  [...output.matchAll(PASS_LINE)].map(([, title = '']) => title);

const hasTitle = ({ target }: Failure, title: string): boolean => ` ${target}`.endsWith(` ${title}`);

/** A title lacks its suite. So it stands for the test only if no namesake passed in the first run, or `failed` in this one. */
export const isAmongPassed = (test: Failure, titles: string[], inFirstRun: Set<string>, failed: Failure[]): boolean =>
  titles.some(
    (title) => hasTitle(test, title) && !inFirstRun.has(title) && !failed.some((each) => hasTitle(each, title)),
  );

/** Whether a run shows the failure that we set out to explain. Ours may print more than the first run did. */
export const isAgain = (outcome: Outcome, first: Failure): boolean =>
  outcome.type === 'failed' &&
  (saysTheSame(outcome.failure, first) ||
    !tellsChecksApart(first) ||
    saysOnlyLess(outcome.failure, first) ||
    (first.locations.length > 0 && placeOf(outcome.failure) === placeOf(first)));

/** Where no reader knows a failure, its message may be a line of the build, which a repeat skips. */
const saysOnlyLess = (repeat: Failure, first: Failure): boolean =>
  isUnrecognised(first) && linesOnlyIn(repeat.excerpt, first.excerpt, withoutNumbers).length === 0;

const placeOf = ({ locations: [place] }: Failure): string => `${place?.file}:${place?.line}`;

/** Whether two tests of different names fail in the same words. */
export function isNamedOtherwise(one: Failure, other: Failure): boolean {
  const [own, theirs] = [one, other].map(({ message, excerpt, target }) =>
    [message, ...excerpt]
      .filter((line) => COMPLAINT.test(line) && !(/FAIL|Failed|not ok/.test(line) && line.includes(target ?? '')))
      .map(normalised)
      .join('\n'),
  );
  // TAP puts a test's name into its message, and code that has moved brings its compile error to another file.
  const messageOf = ({ message, detail, target }: Failure): string =>
    normalised(
      /^(?:compile-error|missing-file)$/.test(detail.type)
        ? message.replace(/^\S+: /, '')
        : withoutOrdinal(message).replace(`${target}: `, ''),
    );
  return tellsChecksApart(one) && (messageOf(one) === messageOf(other) || (own !== '' && own === theirs));
}

const linesOnlyIn = (one: string[], other: string[], mask: (line: string) => string): string[] =>
  without(one, one.map(mask), other.map(mask));

/** The line that best shows how the head's failure differs from the base's. */
export function newLineOf(head: Failed, base: Failed): string | undefined {
  const lines = linesOnlyIn(head.lines, base.lines, normalised).filter((line) => !isRewrapped(line, base.lines));
  return lines.find((line) => COMPLAINT.test(line)) ?? lines[0];
}

/** A runner quotes the code around a check, and a formatter may have broken its lines elsewhere. */
function isRewrapped(line: string, lines: string[]): boolean {
  const squeezed = (text: string): string => text.replace(/[\s,]+/g, '');
  return !lines.includes(line) && squeezed(lines.join('')).includes(squeezed(line));
}

const findingsIn = ({ detail }: Failure): number => (detail.type === 'lint' ? detail.findings.length : 0);

/** Part of a long list is left out, and no difference below shows it. */
const isCutShort = ({ failure, lines }: Failed): boolean =>
  [failure.message, ...lines.filter((line) => line.startsWith('E '))].some((line) => CUT_SHORT.test(line)) &&
  !lines.some((line) => line.includes('Full diff'));

/** A second fault may hide behind the message of the first, so the head must have no complaint that the base lacks. */
export function likenessOf(head: Failed, base: Failed, changedFiles: string[]): Likeness {
  const hasNoReader = isUnrecognised(head.failure);
  const namesAChange = (line: string): boolean => changedFiles.some((file) => line.includes(baseName(file)));
  const added = linesOnlyIn(head.lines, base.lines, withoutNumbers);
  const complaints = added.filter((line) => COMPLAINT.test(line) || namesAChange(line));
  if (complaints.some((line) => hasNoReader || !isRewrapped(line, base.lines))) return 'different';
  if (findingsIn(head.failure) > findingsIn(base.failure)) return 'different';
  if (hasNoReader) {
    // With no reader to say which line matters, all of them must agree.
    const paths = (line: string): string => normalised(line.replaceAll('/', ' ').replace(MOVES_WITH_AN_EDIT, ''));
    const last = head.lines.slice(-20);
    const tells = last.some((line) => NAMES_A_FILE.test(line) && !BOILERPLATE.test(line));
    const showsADiff = /^--- .*\n\+{3} /m.test([...head.failure.excerpt, ...last].join('\n'));
    if (added.length > 0 || !(tells || showsADiff || tellsChecksApart(head.failure))) return 'mute';
    return linesOnlyIn(head.lines, base.lines, paths).length === 0 ? 'same' : 'same-but-for-values';
  }
  if (reportsOnlyAStatus(head.failure)) return saysTheSame(head.failure, base.failure) ? 'mute' : 'different';
  if ((isCutShort(head) || CHECKS_A_STATUS.test(head.site?.id ?? '')) && saysTheSame(head.failure, base.failure))
    return 'mute';
  const [own, other] = [head.site, base.site];
  if (own && other && own.id !== other.id && !changedFiles.includes(own.file)) return 'different';
  const isSameCheck =
    own?.runsOnce && own.id === other?.id && normalised(head.failure.message) === normalised(base.failure.message);
  if (isSameCheck || isSameFailure(head.failure, base.failure)) {
    // A message may show only the start of a long value.
    const values = head.lines.filter((line) => SHOWS_A_VALUE.test(line));
    return linesOnlyIn(values, base.lines, normalised).length === 0 ? 'same' : 'same-but-for-values';
  }
  if (!saysTheSame(head.failure, base.failure)) return 'different';
  // What a check says may follow its place, on lines of its own.
  const saysItBelow = /^\S+:\d+:?$/.test(head.failure.message) && head.lines.length > 2;
  if (saysItBelow) return linesOnlyIn(head.lines, base.lines, normalised).length === 0 ? 'same' : 'different';
  if (!tellsChecksApart(head.failure)) return 'mute';
  return testOf(head.failure)?.cases.join() === testOf(base.failure)?.cases.join()
    ? 'same-but-for-values'
    : 'different';
}

/** More than this share of words may not vary. */
const MOST_VARYING = 0.2;

const wordsOf = ({ failure, lines }: Failed): string[] =>
  normalised([failure.message, ...lines].join('\n')).match(/[\w#]+/g) ?? [];

/** Whether it says what all the head's runs do, apart from a few words that differ between those, such as an address. */
export function differsOnlyAsTheHeadDoes(heads: Failed[], other: Failed): boolean {
  const [first = [], ...rest] = heads.map(wordsOf);
  const words = wordsOf(other);
  if (!tellsChecksApart(other.failure) || [words, ...rest].some(({ length }) => length !== first.length)) return false;
  const varies = first.map((word, at) => rest.some((each) => each[at] !== word));
  const varying = varies.filter(Boolean).length;
  return (
    varying > 0 && varying <= MOST_VARYING * first.length && words.every((word, at) => varies[at] || word === first[at])
  );
}
