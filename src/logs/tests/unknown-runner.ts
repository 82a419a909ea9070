// The failed tests of a runner that no reader knows, such as a project's own. Nearly every runner marks a failed test
// on a line with its name, and prints the reason next to that line, or again under the name at the end.
import { best, groupBy } from '../../model/collections.ts';
import type { Failure, LogLocation } from '../../model/failure.ts';
import { isTestLike } from '../../model/test-cases.ts';
import { UNKNOWN_RUNNER } from '../../model/test-detail.ts';
import { say } from '../../model/text/prose.ts';
import { distinctPlaces, firstPlaceIn, isStackFrame, projectPlacesIn, withoutPlaces } from '../places.ts';
import { failedCountIn, isCountOfTests } from '../ranking/counts.ts';
import { COMPLAINT, isProgress, isSummary, MENTION, QUOTED_SOURCE, weightOf } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';
import { namedResults, passes, type Result, separates } from './result-lines.ts';
import { MOST_CASES, MOST_LOCATIONS, testFailure } from './test-failure.ts';

const MOST_LINES = 40;
/** What sbt, Maven and others put before each line that a test runner prints. */
const LOG_LEVEL = /^\[(?:info|error|INFO|ERROR)\] ?(\s*)/;
const RETRIED = /\b(?:running|trying) (?:it )?again\b|\bretrying\b|\bre-?running\b/i;
const COMPARES =
  /\b(?:expect(?:ed|ing)?|actual|got|want(?:ed)?|should (?:be|have)|instead of|differen(?:ce|t)|(?:did|was|is|does) not)\b|, not |[!=]=/i;

/** A step's lines, and the indexes of those that are results. */
type Printed = { lines: readonly Line[]; resultLines: Set<number> };

interface Report extends Result {
  /** What the test printed, without the line of its result. */
  output: string[];
  isReasonFirst: boolean;
}

function withoutLogLevel({ text, indent = 0, position }: Line): Line {
  const [prefix = '', spaces = ''] = LOG_LEVEL.exec(text) ?? [];
  return { text: text.slice(prefix.length), indent: indent + spaces.length, position };
}

const saysWhy = (text: string): boolean =>
  weightOf(text) >= MENTION || COMPARES.test(text) || firstPlaceIn(text).length > 0;

const isIndentedUnder = (lines: readonly Line[], at: number, next = at + 1): boolean =>
  (lines[next]?.indent ?? 0) > (lines[at]?.indent ?? 0);

/** The lines on one side of a line, up to another test, the totals, or lines that were skipped. */
function beside({ lines, resultLines }: Printed, at: number, step: 1 | -1): string[] {
  const isIndented = step === 1 && isIndentedUnder(lines, at);
  const texts: string[] = [];
  for (let next = at + step; texts.length < MOST_LINES; next += step) {
    const line = lines[next];
    if (!line || line.position !== (lines[next - step]?.position ?? 0) + step) break;
    if (resultLines.has(next) || separates(line.text) || (isIndented && !isIndentedUnder(lines, at, next))) break;
    texts.push(' '.repeat(Math.min(line.indent ?? 0, 80)) + line.text);
  }
  return step === 1 ? texts : texts.reverse();
}

/** A runner prints all its reasons on one side of its results. Only the first and the last result show which. */
function reportsOf(printed: Printed, all: Result[]): Report[] {
  const isHeading = (result: Result): boolean => result.isHeading || isIndentedUnder(printed.lines, result.at);
  const reports = [...groupBy(all, ({ form }) => form).values()].flatMap((results) => {
    const [first, last] = [results[0] as Result, results.at(-1) as Result];
    const isReasonFirst =
      !isHeading(first) && beside(printed, first.at, -1).some(saysWhy) && !beside(printed, last.at, 1).some(saysWhy);
    const outputOf = ({ at }: Result): string[] => beside(printed, at, isReasonFirst ? -1 : 1);
    return results.map((each) => ({ ...each, isReasonFirst, isHeading: isHeading(each), output: outputOf(each) }));
  });
  // A failed group may be announced above the report that its failed test closes.
  const headsTheNext = ({ at, form }: Report, next?: Report): boolean =>
    !!next?.isReasonFirst &&
    next.form !== form &&
    !printed.lines.slice(at + 1, next.at).some(({ text }) => separates(text));
  return reports.sort((a, b) => a.at - b.at).filter((report, index) => !headsTheNext(report, reports[index + 1]));
}

/** What follows the other lines that have the name, as in a section of details at the end. */
const underName = (printed: Printed, { name, at }: Result): string[][] =>
  printed.lines.flatMap(({ text }, index) =>
    index > at && text.includes(name) && !printed.resultLines.has(index) ? [beside(printed, index, 1)] : [],
  );

const onlySaysThatItFailed = (text: string, name: string): boolean =>
  text.includes(name) && /\bfailed\W?$/i.test(text) && !COMPARES.test(text);

/** The first line that says what went wrong in words, with the next if it only introduces that. */
function reasonIn({ name, remark, output, isHeading }: Report): string | undefined {
  const texts = [remark, ...output].map((text) => text.trim());
  const hasWords = (text: string): boolean =>
    /\w\W{0,40}[\s=]\W{0,40}\w|\w(?:Error|Exception)\b/.test(
      withoutPlaces(text).replace(/^\W{0,9}(?:file\W{0,3})?\W{0,9}\d{0,9}/, ''),
    ) &&
    weightOf(text) >= 1 &&
    ![QUOTED_SOURCE, RETRIED].some((pattern) => pattern.test(text)) &&
    ![isStackFrame, isProgress, isSummary].some((is) => is(text)) &&
    !onlySaysThatItFailed(text, name);
  const isError = (text: string): boolean =>
    weightOf(text) >= COMPLAINT || /\bexception\b/.test(text) || (firstPlaceIn(text).length > 0 && text !== remark);
  // Any other line may be the next test's, unless it stands under this one's heading.
  const at = [isError, saysWhy, (text: string) => (isHeading || text === remark) && !text.endsWith(':')]
    .map((fits) => texts.findIndex((text) => hasWords(text) && fits(text)))
    .find((index) => index >= 0);
  return at === undefined ? undefined : texts.slice(at, at + (texts[at]?.endsWith(':') ? 2 : 1)).join(' ');
}

function placesInReport({ text, output, file }: Report): LogLocation[] {
  const places = projectPlacesIn([text, ...output]);
  return file && !places.some((place) => place.file === file) ? [...places, { file }] : places;
}

/** How well a report explains its test. */
const qualityOf = (report: Report): number =>
  2 * Number(reasonIn(report) !== undefined) + Number(placesInReport(report).some(({ file }) => isTestLike(file)));

function failureOf(report: Report): Failure {
  const { name, text, output } = report;
  const test = { framework: UNKNOWN_RUNNER, name, status: 'FAIL', cases: [], output, resultLine: text };
  const summary = reasonIn(report);
  // With no reason in it, the output is not known to be this test's.
  const explained = summary && testFailure({ ...test, summary });
  const failure =
    explained && !onlySaysThatItFailed(explained.message, name) ? explained : testFailure({ ...test, output: [] });
  if (failure.detail.type !== 'test' || failure.detail.stack) return failure;
  return { ...failure, locations: structuredClone(distinctPlaces(placesInReport(report), MOST_LOCATIONS)) };
}

/** `commands` are the targets of a build tool that failed, which it marks much as a runner marks a test. */
export function testsOfUnknownRunner(transcript: readonly Line[], commands: readonly string[] = []): Failure[] {
  const lines = transcript.map(withoutLogLevel);
  const totals = lines.map(({ text }) => text).filter(isCountOfTests);
  const counted = totals.reduce((most, line) => Math.max(most, failedCountIn(line)), 0);
  const results = namedResults(lines, counted > 0).filter(({ name }) => !commands.includes(name));
  if (results.length === 0) return [];
  const printed = { lines, resultLines: new Set(results.map(({ at }) => at)) };
  const retries = lines.flatMap(({ text }, at) => (RETRIED.test(text) ? at : []));

  const byName = groupBy(reportsOf(printed, results), ({ name }) => name);
  const reports = [...byName.values()].slice(0, MOST_CASES).flatMap((mentions) => {
    const last = mentions.reduce((one, other) => (other.at > one.at ? other : one));
    // Without a word of a second try, a later pass may be under other settings.
    const retry = retries.find((at) => at > last.at);
    const passedLater = retry !== undefined && lines.slice(retry).some(({ text }) => passes(text, last.name));
    if (passedLater || RETRIED.test(last.output.at(-1) ?? '')) return [];
    const [first = last] = mentions;
    const elsewhere = qualityOf(first) < 3 ? underName(printed, first).slice(0, 5) : [];
    const candidates = [...mentions.slice(0, 5), ...elsewhere.map((output) => ({ ...first, output }))];
    const file = mentions.find((mention) => mention.file)?.file;
    return { ...(best(candidates, qualityOf)[0] as Report), file };
  });
  // Other programs mark failures in the same ways, so something has to show that these are tests.
  const tests = reports.filter(
    (report) =>
      totals.length > 0 || report.isNamedAsATest || placesInReport(report).some(({ file }) => isTestLike(file)),
  );

  const [total, found] = byName.size > MOST_CASES ? [byName.size, MOST_CASES] : [counted, results.length];
  const unproven =
    total > found ? say`The test runner counts ${total} failures, and we have read only ${found} of them.` : undefined;
  return tests.map((report) => ({ ...failureOf(report), unproven }));
}
