// Whether a job of another run failed as ours did, whichever tool printed the failure.
import { createHash } from 'node:crypto';
import { best, groupBy, unique } from '../../model/collections.ts';
import { type Failure, isUnrecognised, kindOf, type LintFinding } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { specificWords } from '../../model/text/specific-words.ts';
import { fingerprintOf, isResultLine } from '../fingerprint.ts';
import { COMPLAINT, DEFINITE, isSummary, isWrapper, MENTION, ONLY_MARKS, weightOf } from '../ranking/signs.ts';
import { type Line, weigh } from '../ranking/transcript.ts';
import { isSameFailure, tellsChecksApart } from '../same-failure.ts';
import { differing, differingInWords, shapeOf, stable } from './masks.ts';
import { failingSteps, lineOfMessage, type PrintedStep, type Printout, stepOf } from './printout.ts';

/** What one job printed, and the failures that were read from that. A test report or a huge log has no printout. */
export interface JobOutput {
  failures: Failure[];
  printout?: Printout;
}

export interface Likeness {
  /**
   * - `same`: the same check fails, and the step says nothing new;
   * - `nearly`: the same check fails, but a second fault is not ruled out;
   * - `vague`: the words are the same, but they would fit another check too;
   * - `similar`: the same test or message, with other values;
   * - `partly`: the failure has errors that the other job lacks.
   */
  degree: 'same' | 'nearly' | 'vague' | 'similar' | 'partly';
  /** The other job's failure, where one corresponds. */
  twin?: Failure;
  /** What only our job printed, the likeliest to matter first. */
  newLines: string[];
}

const DEGREES: Likeness['degree'][] = ['partly', 'similar', 'vague', 'nearly', 'same'];
export const rankOf = (likeness: Likeness | undefined): number => (likeness ? DEGREES.indexOf(likeness.degree) : -1);

/** A step stops soon after what fails it. */
const LAST_LINES = 15;
const WARNING = 2;

/** Progress, stack frames and tests that passed. A diff's added line only looks like a traced command. */
const isIdle = (line: Line): boolean =>
  (weigh(line) === 0.5 && !line.text.startsWith('+')) ||
  ONLY_MARKS.test(line.text) ||
  /^(?:\S{1,500}\.py )?[.s]{1,500}(?: {1,200}\[[ \d]{3}%\])?$/.test(line.text);
const complains = (line: Line): boolean => weigh(line) >= MENTION || isWrapper(line.text);

interface StepDifference {
  /** Lines of a kind that the other job did not print, or printed fewer times. */
  added: Line[];
  /** Lines that it printed with other numbers. */
  renumbered: Line[];
  /** It has lines of its own too, as a step does whose output varies by chance. */
  varies: boolean;
}

export const differenceOf = memoize((step: PrintedStep, other: Printout): StepDifference => {
  const theirs = failingSteps(other).flatMap(({ lines }) => lines);
  const [ours = [], left = []] = differing(step.lines, theirs).map((lines) => lines.filter((line) => !isIdle(line)));
  const [added, missing] = differingInWords(ours, left);
  const isAdded = new Set(added);
  return { added, renumbered: ours.filter((line) => !isAdded.has(line)), varies: missing.length > 0 };
});

const heaviestFirst = (lines: readonly Line[]): string[] =>
  unique(lines.toSorted((a, b) => weigh(b) - weigh(a)).map(({ text }) => text));

const nameOf = (failure: Failure): string => {
  const { detail, target, message } = failure;
  const name = target !== null ? stable(target) : detail.type === 'lint' ? detail.tool : shapeOf(message);
  return `${kindOf(failure)}\n${name}`;
};
const byName = memoize((failures: Failure[]) => groupBy(failures, nameOf));
const byFingerprint = memoize((failures: Failure[]) => groupBy(failures, fingerprintOf));

/** The failures of the same test, target or checker. */
export const namesakesOf = (failure: Failure, { failures }: JobOutput): Failure[] =>
  unique([
    ...(byFingerprint(failures).get(fingerprintOf(failure)) ?? []),
    ...(byName(failures).get(nameOf(failure)) ?? []),
  ]);

const LABELLED_VALUE =
  /^\W{0,4}(?:left|right|expected|actual|got|received|want|but (?:was|got|found))\s{0,9}: {1,20}\S/i;

/** Some runners say only that an assertion failed, and give its values on the next lines. */
const valuesOf = ({ excerpt }: Failure): string[] =>
  excerpt.map((line) => line.trim()).filter((line) => LABELLED_VALUE.test(line));

const saysWhichCheck = (failure: Failure): boolean =>
  tellsChecksApart(failure) || valuesOf(failure).filter((line) => specificWords(stable(line)).length > 0).length > 1;

/** A formatter may list only files, and then one line for them all. */
export const textOfFinding = ({ file, line, message, quote = '' }: LintFinding): string =>
  message && (line !== undefined || message.includes(baseName(file))) ? message : `${file} ${quote}`.trim();

/** All that a reader took from a failure. Each of several errors is one line. */
function statementsOf(failure: Failure): { text: string }[] {
  const { detail, message, symbols, excerpt } = failure;
  const own =
    detail.type === 'lint'
      ? detail.findings.map(textOfFinding)
      : symbols.length > 0
        ? symbols.map(({ name }) => name)
        : unique([
            ...(isResultLine(failure) ? [] : [message]),
            ...excerpt.map((line) => line.trim()).filter((line) => weightOf(line) >= DEFINITE && !isSummary(line)),
          ]);
  const ofTest =
    detail.type === 'test' ? [...detail.cases, detail.expected ?? '', detail.actual ?? '', ...valuesOf(failure)] : [];
  return [...own, ...ofTest].filter(Boolean).map((text) => ({ text }));
}

const callersOf = ({ detail }: Failure): string =>
  detail.type === 'test' ? `${detail.stack?.slice(0, 3).map((frame) => frame.function)}` : '';

/** For a failure that a reader understood. */
function likenessToTwin(failure: Failure, twin: Failure): Likeness {
  const left = differing(statementsOf(failure), statementsOf(twin));
  const newLines = left[0].map(({ text }) => text);
  if (isSameFailure(failure, twin) && newLines.length <= left[1].length) return { degree: 'same', twin, newLines: [] };
  const hasMorePlaces = kindOf(failure) !== 'test' && failure.locations.length > twin.locations.length;
  if (newLines.length === 0 && !hasMorePlaces) {
    const degree = callersOf(failure) !== callersOf(twin) ? 'similar' : saysWhichCheck(failure) ? 'same' : 'vague';
    return { degree, twin, newLines };
  }
  const isReworded =
    kindOf(failure) === 'test'
      ? newLines.length <= left[1].length
      : !hasMorePlaces && differingInWords(...left)[0].length === 0;
  return { degree: isReworded ? 'similar' : 'partly', twin, newLines };
}

/** A file, a quoted word, a name from a program, or a value that is compared. */
const NAMES_SOMETHING =
  /\w\.[A-Za-z]\w{0,9}\b|\w\/\w|['"`‘][^\s'"`]{2}|[a-z](?:_[a-z]|[A-Z])|\b(?:got|[Ee]xpected|[Aa]ctual)\b.{0,40}\d/;
const PLACE = /\w\.[A-Za-z]\w{0,9}(?::\[?|\(|"?,? line )\d/;
const ADVICE = /\b(?:please|run|see|try|logs?|reports?|details)\b/i;

/** "The format check failed" reads the same whichever file is at fault. So does a test's name without a reason. */
function isSpecific(text: string): boolean {
  if (isSummary(text) || isWrapper(text)) return false;
  if (PLACE.test(text)) return specificWords(stable(text)).length > 0;
  return (
    NAMES_SOMETHING.test(text.replace(/^.{0,60}?(?:Error|Exception)\b/, '')) &&
    !ADVICE.test(text) &&
    specificWords(stable(text)).length > 2
  );
}

/** Whether output that no reader knows says which check failed, and that this is what ended the step. */
function saysWhatFailed(failure: Failure, step: PrintedStep): boolean {
  const line = lineOfMessage(step, failure);
  if (!line || !tellsChecksApart(failure)) return false;
  const at = step.lines.lastIndexOf(line);
  const isAtTheEnd = step.lines.length - at <= LAST_LINES;
  if (weigh(line) < (isAtTheEnd ? MENTION : DEFINITE)) return false;
  return (
    isSpecific(failure.message) ||
    (weigh(line) > COMPLAINT && step.lines.slice(at + 1, at + 6).some(({ text }) => PLACE.test(text)))
  );
}

/** A new line that says as much as the failure's own message is another error, and not chatter. */
function furtherErrors(failure: Failure, added: readonly Line[]): Line[] {
  const least = Math.max(MENTION, Math.min(weightOf(failure.message), DEFINITE));
  return added.filter((line) => weigh(line) >= least && !isSummary(line.text));
}

/** A script's own check may use no word of failure, but it speaks just before the step ends. */
export function lastWordsAmong(added: readonly Line[], { lines }: PrintedStep): Line[] {
  const last = lines.slice(-LAST_LINES).filter((line) => weigh(line) >= 1);
  return last.slice(-3).filter((line) => added.includes(line) && !isSummary(line.text) && weigh(line) !== WARNING);
}

function likenessOfOutput(
  failure: Failure,
  step: PrintedStep,
  other: JobOutput & { printout: Printout },
): Likeness | undefined {
  const { added, renumbered, varies } = differenceOf(step, other.printout);
  const line = lineOfMessage(step, failure);
  const [twin] = namesakesOf(failure, other);
  if (line ? added.includes(line) && !twin : !twin) return undefined;
  // Without a CI system's word, the other job may have passed and said so in its last lines.
  const isSteady = !varies || other.printout.result === undefined;
  const further = [...furtherErrors(failure, added), ...(isSteady ? lastWordsAmong(added, step) : [])];
  if (further.length > 0) return { degree: 'partly', twin, newLines: heaviestFirst(further) };
  const shown = new Set(failure.excerpt.map((text) => text.trim()));
  const changed = renumbered.filter((each) => complains(each) || shown.has(each.text));
  const newLines = heaviestFirst([...added, ...changed]);
  if (line && changed.includes(line)) return { degree: 'similar', twin, newLines };
  if (!saysWhatFailed(failure, step)) return { degree: 'vague', twin, newLines };
  // With no word from a CI system, the other job may have printed the same error and gone on to pass.
  const last = failingSteps(other.printout).at(-1)?.lines.at(-1)?.text ?? '';
  const endsAlike =
    other.printout.result === 'failed' ||
    step.lines.slice(-LAST_LINES).some(({ text }) => shapeOf(text) === shapeOf(last));
  if (!endsAlike) return { degree: 'vague', twin, newLines };
  return { degree: newLines.length === 0 ? 'same' : 'nearly', twin, newLines };
}

/** A failure that the other job lacks accounts for the step's new lines, and is judged by itself. */
export const hasNewFailure = memoize((ours: JobOutput, step: PrintedStep, other: JobOutput): boolean =>
  ours.failures.some(
    (each) =>
      !isUnrecognised(each) &&
      namesakesOf(each, other).length === 0 &&
      ours.printout &&
      stepOf(ours.printout, each) === step,
  ),
);

/** Under its own heading, any line may be the value that a test got. */
function newInExcerpt({ excerpt }: Failure, step: PrintedStep, other: Printout): string[] {
  const { added, renumbered } = differenceOf(step, other);
  const shown = new Set(excerpt.map((text) => text.trim()));
  return heaviestFirst([...added, ...renumbered].filter(({ text }) => shown.has(text)));
}

/** A second fault may hide behind the one that was recognised. */
const unexplainedIn = memoize((step: PrintedStep, other: Printout): string[] => {
  const { added, renumbered, varies } = differenceOf(step, other);
  const last = step.lines.slice(-LAST_LINES);
  const mayMatter = (line: Line): boolean =>
    !varies || complains(line) || last.includes(line) || /\w\.[a-z]/.test(line.text);
  return heaviestFirst([...added.filter(mayMatter), ...renumbered.filter(complains)]);
});

/** Undefined where the other job has no such failure. `failure` is one of `ours`. */
export function likenessOf(failure: Failure, ours: JobOutput, other: JobOutput): Likeness | undefined {
  const { printout } = other;
  const step = ours.printout && stepOf(ours.printout, failure);
  const namesakes = namesakesOf(failure, other);
  let likeness: Likeness | undefined;
  if (!isUnrecognised(failure))
    [likeness] = best(
      namesakes.map((twin) => likenessToTwin(failure, twin)),
      rankOf,
    );
  else if (step && printout && other.failures.length > 0)
    likeness = likenessOfOutput(failure, step, { ...other, printout });
  else if (namesakes.length > 0) likeness = { degree: 'vague', twin: namesakes[0], newLines: [] };
  if (likeness?.degree !== 'same' || !step || !printout || isUnrecognised(failure)) return likeness;
  if (hasNewFailure(ours, step, other)) return likeness;
  const newLines = unique([...newInExcerpt(failure, step, printout), ...unexplainedIn(step, printout)]);
  return newLines.length > 0 ? { ...likeness, degree: 'nearly', newLines } : likeness;
}

/**
 * A hash of all that the step of an unrecognised failure printed, for a record that has no room for the text. It is
 * stored, so a change to the masks only loses matches with older records.
 */
export const outputHashOf = memoize((failure: Failure, printout: Printout): string | undefined => {
  const step = isUnrecognised(failure) && !printout.isCutShort ? stepOf(printout, failure) : undefined;
  if (!step || !saysWhatFailed(failure, step)) return undefined;
  const shown = new Set(failure.excerpt.map((text) => text.trim()));
  const lines = step.lines
    .filter((line) => !isIdle(line))
    .map((line) => (complains(line) || shown.has(line.text) ? stable(line.text) : shapeOf(line.text)));
  return createHash('sha256').update(lines.sort().join('\n')).digest('hex').slice(0, 16);
});
