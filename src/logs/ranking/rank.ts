// For output in no form that we know: which line explains the failure best.
import { uniqueBy } from '../../model/collections.ts';
import { type Failure, type LogLocation, newFailure } from '../../model/failure.ts';
import { projectPlacesIn } from '../places.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { isCount } from './counts.ts';
import { excerptAround } from './excerpt.ts';
import {
  CHAINED,
  COMPLAINT,
  DEFINITE,
  ERROR,
  isSummary,
  isWarning,
  isWrapper,
  MENTION,
  ONLY_MARKS,
  QUOTED_SOURCE,
} from './signs.ts';
import { type Line, weigh } from './transcript.ts';

const ANNOTATION_BONUS = 3;
/** A line this soon after one that weighs as much continues the same complaint. */
const SAME_COMPLAINT = 6;
/** Lines that complain of nothing come between two separate complaints. */
const SAME_MILD_COMPLAINT = 2;
/** Keeps a failing test that a later count speaks of ahead of that count. */
const COUNTED_NEARNESS = 4;
const MOST_CANDIDATES = 300;
const LAST_LINES = 30;
const [LINES_OF_AN_ERROR, LINES_ABOVE_AN_ERROR] = [20, 3];

interface Ranked {
  index: number;
  score: number;
}

const EXIT_STATUS = /\bexit(?:ed with)? (?:code|status):? [1-9]/i;
const HAS_HAPPENED = /\b(?:failed|aborted|crashed|killed|differs?)\b/i;
const USAGE = /^(?:usage|synopsis)\b.{0,100}:/i;
const LIST_OF_FAILURES =
  /^Execution failed for task |^\w{1,20} aborted!$|^\* What went wrong:$|^(?:\d{1,3}\) )?(?:Failure|Error):$|^(?:\[error\] )?\W{0,9}(?:fail(?:ed|ing) (?:tests?|examples|specs?)(?: summary)?|failures?|tests in error):?\W{0,9}$/i;

/**
 * A heading over failures says less than the line under it. A program says what is wrong just before its usage, and
 * just before its exit status where the step goes on with other commands.
 */
function weightInContext(lines: readonly Line[], index: number): number {
  const weight = weigh(lines[index] as Line);
  if (weight < 1 || LIST_OF_FAILURES.test(lines[index]?.text ?? '')) return Math.min(weight, 1);
  if (ONLY_MARKS.test(lines[index]?.text ?? '')) return Math.min(weight, MENTION);
  if (lines[index]?.isAnnotation) return Math.max(weight, ERROR);
  const above = lines.slice(Math.max(0, index - 2), index).findLast(({ text }) => /\w/.test(text));
  const standsOut =
    LIST_OF_FAILURES.test(above?.text ?? '') || (weight >= COMPLAINT && USAGE.test(lines[index + 1]?.text ?? ''));
  if (standsOut) return Math.max(weight, DEFINITE);
  return EXIT_STATUS.test(lines[index + 1]?.text ?? '') && index < lines.length - 8
    ? Math.max(weight, COMPLAINT)
    : weight;
}

const WARNINGS_COUNT =
  /due to -Werror|warnings? (?:being |are |were )?treated as errors?|\b[1-9]\d{0,8} violations?\b/i;
const PLACED_WARNING = /:\d{1,9}: [Ww]arning\b/;
const BARE_VERDICT = /^FAIL(?:ED)?:? \S{1,500}$|: FAIL(?:ED)?$/;
const LATER_IN_A_LIST = /^(?!1\))\d{1,3}\) /;

/** After failures have been shown and counted, such a line is an entry in a list that repeats them. */
const onlyNamesAFailure = (line: Line): boolean => BARE_VERDICT.test(line.text) || weigh(line) < ERROR;

/** The indexes of the lines, best first. A step stops soon after what fails it, so later lines count for more. */
function ranked(lines: readonly Line[]): Ranked[] {
  const end = lines.findLast((line) => weigh(line) > 0)?.position ?? 0;
  const isSummaryLine = (line: Line): boolean =>
    weigh(line) === COMPLAINT ? isSummary(line.text) : weigh(line) >= MENTION && isCount(line.text);
  const lastCount = lines.findLastIndex(isSummaryLine);
  const warningsEnd = lines.findLastIndex(({ text }) => WARNINGS_COUNT.test(text));
  const isFatalWarning = ({ text }: Line, index: number): boolean => index < warningsEnd && PLACED_WARNING.test(text);
  const firstDetail = lines.findIndex((line, index) => weigh(line) > ERROR || isFatalWarning(line, index));
  const isError = (line: Line): boolean => weigh(line) >= COMPLAINT && !isSummaryLine(line);
  const firstFailure = lines.findIndex((line) => weigh(line) >= DEFINITE);
  const firstCount =
    firstFailure < 0 ? -1 : lines.findIndex((line, index) => index > firstFailure && isSummaryLine(line));
  const weightAt = (line: Line, index: number): number => {
    if (isFatalWarning(line, index)) return DEFINITE;
    if (CHAINED.test(lines[index + 1]?.text ?? '')) return Math.min(weigh(line), COMPLAINT);
    if (firstCount >= 0 && index > firstCount && onlyNamesAFailure(line))
      return Math.min(weightInContext(lines, index), ERROR);
    const countsOthers =
      isSummaryLine(line) &&
      (isCount(line.text) ||
        (firstDetail >= 0 && firstDetail < index) ||
        lines.slice(Math.max(0, index - LAST_LINES), index).some(isError));
    return countsOthers ? MENTION - 2 : weightInContext(lines, index);
  };
  const scores = lines.map((line, index) => {
    const weight = weightAt(line, index);
    if (weight === 0) return { index, score: 0 };
    const distance = end - line.position;
    const isCountedLater = weight > ERROR && index < lastCount;
    const nearness = Math.max(
      3 * Math.exp(-distance / 12) + 3 * Math.exp(-distance / 400),
      isCountedLater ? COUNTED_NEARNESS : 0,
    );
    const reach = weight > COMPLAINT ? SAME_COMPLAINT : SAME_MILD_COMPLAINT;
    const continues =
      LATER_IN_A_LIST.test(line.text) ||
      (weight > 1 && lines.slice(Math.max(0, index - reach), index).some((earlier) => weigh(earlier) >= weight));
    return {
      index,
      score:
        weight +
        nearness +
        (line.isAnnotation ? ANNOTATION_BONUS : 0) -
        (continues ? 1.5 : 0) +
        (line.startsParagraph ? 0.5 : 0),
    };
  });
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

export const showsAnError = (lines: readonly Line[]): boolean => lines.some((line) => weigh(line) >= ERROR);

export const hintsAtFailure = (lines: readonly Line[]): boolean =>
  lines.some((line) => weigh(line) >= COMPLAINT || EXIT_STATUS.test(line.text)) ||
  lines.slice(-LAST_LINES).some((line) => weigh(line) >= MENTION && HAS_HAPPENED.test(line.text));

/** A line that ends in a colon only introduces the next. */
function sentenceAt(lines: readonly Line[], index: number): string {
  const texts = lines.slice(index, index + 3).map(({ text }) => text);
  const end = texts.findIndex((text) => !text.endsWith(':'));
  return texts
    .slice(0, end < 0 ? undefined : end + 1)
    .filter((text, at) => at === 0 || !isWrapper(text))
    .join(' ');
}

/** The places in an error's own line and in those under it, or else just above it, as in a traceback. */
function placesOfError(lines: readonly Line[], index: number): LogLocation[] {
  const [error, ...later] = lines.slice(Math.max(0, index), index + LINES_OF_AN_ERROR);
  if (!error || index < 0) return [];
  const end = later.findIndex(
    ({ text, indent = 0 }) => isWrapper(text) || (indent <= (error.indent ?? 0) && !QUOTED_SOURCE.test(text)),
  );
  const own = [error, ...later.slice(0, end < 0 ? undefined : end)];
  const above = lines.slice(Math.max(0, index - LINES_ABOVE_AN_ERROR), index).filter(({ text }) => !isWarning(text));
  const places = [own, above.reverse()]
    .map((part) => projectPlacesIn(part.map(({ text }) => messageFrom(text))))
    .find((found) => found.length > 0);
  return uniqueBy(places ?? [], ({ file, line }) => `${file}:${line}`);
}

/** A failure that is described by the likeliest of its lines. */
export function unrecognised(lines: readonly Line[], known: Partial<Failure> = {}): Failure {
  const order = ranked(lines);
  const best = order[0]?.index ?? lines.findLastIndex(({ text }) => isWrapper(text));
  const message = best < 0 ? 'The step failed and printed nothing.' : sentenceAt(lines, best);
  return newFailure({ type: 'unrecognised' }, messageFrom(message), {
    isOwnMessage: best < 0 || undefined,
    locations: placesOfError(lines, best),
    excerpt: excerptOf(
      excerptAround(
        lines,
        order.slice(0, MOST_CANDIDATES).map(({ index }) => ({ index, weight: weightInContext(lines, index) })),
      ),
    ),
    ...known,
  });
}
