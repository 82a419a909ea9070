// Takes what the base's log also has out of a job's failures, so that the rules and the reader see what is new.
import { bytesOf } from '../../model/bytes.ts';
import { groupBy } from '../../model/collections.ts';
import { type Failure, isUnrecognised, kindOf, newFailure } from '../../model/failure.ts';
import { say } from '../../model/text/prose.ts';
import { isResultLine } from '../fingerprint.ts';
import { readLog } from '../log.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { unrecognised } from '../ranking/rank.ts';
import { COMPLAINT, DEFINITE, isSummary, MENTION, weightOf } from '../ranking/signs.ts';
import { asLines, type Line, weigh } from '../ranking/transcript.ts';
import { differenceOf, hasNewFailure, type JobOutput, lastWordsAmong, likenessOf, textOfFinding } from './likeness.ts';
import { differing, stable } from './masks.ts';
import { lineOfMessage, type PrintedStep, type Printout, stepOf } from './printout.ts';

type Printed = JobOutput & { printout: Printout };

const isPrinted = (output: JobOutput): output is Printed => output.printout?.isCutShort === false;

const MOST_LINES_READ_AGAIN = 2000;

/** The other job's steps that did the same work and passed. */
export function passesOf(step: PrintedStep, { steps, result }: Printout): PrintedStep[] {
  const namesakes = steps.filter(({ title }) => stable(title ?? '') === stable(step.title ?? ''));
  if (step.title !== undefined && steps.length > 1)
    return namesakes.every((each) => each.result === 'passed') ? namesakes : [];
  return result === 'passed' ? steps : [];
}

/** Some of a step's lines, read as if it had printed no others. They keep the job and the step of `like`. */
async function failuresIn(
  lines: readonly Line[],
  { jobs, logs, step, platform, build, folders }: Failure,
): Promise<Failure[]> {
  const texts = lines
    .slice(-MOST_LINES_READ_AGAIN)
    .map(
      ({ text, indent = 0, startsParagraph }) =>
        `${startsParagraph ? '\n' : ''}${' '.repeat(Math.min(indent, 80))}${text}\n`,
    );
  const { failures } = await readLog(bytesOf(texts.join('')));
  const silent = newFailure(
    { type: 'unrecognised' },
    'The step failed, and printed nothing that the base does not print.',
    { isOwnMessage: true },
  );
  const found =
    failures.length > 0 ? failures : [lines.some((line) => weigh(line) >= 1) ? unrecognised(lines) : silent];
  const unproven = say`The step printed other errors too.`;
  return found.map((failure) => ({
    ...failure,
    ...{ jobs, logs, step, build, folders, platform: platform ?? failure.platform },
    unproven: ['environment', 'dependency'].includes(kindOf(failure)) ? unproven : undefined,
  }));
}

/** A test that passes may log the same errors as one that fails. */
function withoutOldLines(failure: Failure, isOld: (text: string) => boolean): Failure {
  const excerpt = failure.excerpt.filter((line, at) => at === 0 || !/[A-Za-z]{2}/.test(line) || !isOld(line));
  if (excerpt.length === failure.excerpt.length) return failure;
  const isMisled = isOld(failure.message) && !isResultLine(failure);
  const rest = asLines(excerpt.slice(1).map((line) => line.trim())).filter((line) => weigh(line) >= 1);
  const message = !isMisled
    ? failure.message
    : rest.length > 0
      ? unrecognised(rest).message
      : (excerpt[0] ?? '').trim();
  return { ...failure, message, excerpt, asLogged: failure };
}

/** A line that a step also prints when it passes explains nothing. */
async function besidesAPass(failures: Failure[], step: PrintedStep, passes: PrintedStep[]): Promise<Failure[]> {
  const [fresh] = differing(
    step.lines,
    passes.flatMap(({ lines }) => lines),
  );
  const isFresh = new Set(fresh);
  const freshTexts = new Set(fresh.map(({ text }) => text));
  const old = new Set(step.lines.flatMap((line) => (isFresh.has(line) || freshTexts.has(line.text) ? [] : line.text)));
  const isOld = (text: string): boolean => old.has(text.trim());
  const isRoutine = (failure: Failure): boolean => {
    if (failure.target !== null && kindOf(failure) === 'test') return false;
    const said = [
      lineOfMessage(step, failure)?.text ?? '',
      ...failure.excerpt.filter((text) => weightOf(text.trim()) >= DEFINITE),
    ];
    return said.every(isOld);
  };
  const [first] = failures;
  const real = failures.filter((failure) => !isUnrecognised(failure) && !isRoutine(failure));
  if (!first || old.size === 0) return failures;
  if (real.length > 0 || failures.filter(isUnrecognised).length > 1)
    return failures
      .filter((failure) => isUnrecognised(failure) || !isRoutine(failure))
      .map((failure) => (['test', 'other'].includes(kindOf(failure)) ? withoutOldLines(failure, isOld) : failure));
  const found = await failuresIn(fresh, first);
  // A change can make an old finding fatal, and then nothing else complains.
  const isExplained = found.some(
    (each) => !isUnrecognised(each) || (weightOf(each.message) >= COMPLAINT && !isSummary(each.message)),
  );
  if (!isExplained && !failures.every(isUnrecognised)) return failures;
  const { target, locations } = first;
  const keepsPlaces = isUnrecognised(first) && !isRoutine(first);
  return found.map((each) =>
    isUnrecognised(each) && isUnrecognised(first)
      ? { ...each, target, ...(keepsPlaces && { locations }), asLogged: first }
      : each,
  );
}

/** Of a checker's findings, a linker's symbols or a compiler's errors, those that the base lacks. */
function newPartOf(failure: Failure, twin: Failure | undefined, newLines: string[]): Failure {
  const { detail, symbols, locations, excerpt } = failure;
  const [said = ''] = newLines;
  const at = excerpt.findIndex((line) => line.includes(said.slice(0, 200)));
  const message = messageFrom(excerpt[at]?.trim() ?? said);
  const narrowed = {
    ...failure,
    message,
    excerpt: at < 0 ? excerptOf(newLines) : excerpt.slice(at),
    asLogged: failure,
  };
  if (detail.type === 'lint' && twin?.detail.type === 'lint') {
    const [ours = [], theirs = []] = [detail, twin.detail].map(({ findings }) =>
      findings.map((finding) => ({ finding, text: textOfFinding(finding) })),
    );
    // Of equal findings in one file, any may be the new one.
    const added = new Set(differing(ours, theirs)[0].map(({ text }) => stable(text)));
    const findings = ours.filter(({ text }) => added.has(stable(text))).map(({ finding }) => finding);
    if (findings.length === 0 || detail.diff) return failure;
    const places = findings.map(({ file, line }) => ({ file, line }));

    return {
      ...narrowed,
      detail: { ...detail, findings },
      locations: places,
      excerpt: excerptOf(findings.map(textOfFinding)),
    };
  }
  if (symbols.length > 0 || at < 0 || weightOf(message) < MENTION || kindOf(failure) === 'test') return failure;
  const isNamed = ({ file, line }: Failure['locations'][number]): boolean =>
    newLines.some((text) => text.includes(file) && text.includes(`${line}`));
  return locations.some(isNamed) ? { ...narrowed, locations: locations.filter(isNamed) } : failure;
}

async function besidesAFailure(
  failures: Failure[],
  step: PrintedStep,
  ours: Printed,
  base: Printed,
): Promise<Failure[]> {
  const { added, varies } = differenceOf(step, base.printout);
  const likenesses = failures.map((failure) => likenessOf(failure, ours, base));
  const result: Failure[] = [];
  for (const [at, failure] of failures.entries()) {
    const likeness = likenesses[at];
    if (likeness?.degree !== 'partly') result.push(failure);
    else if (!isUnrecognised(failure)) result.push(newPartOf(failure, likeness.twin, likeness.newLines));
    else if (failures.length > 1) result.push(failure);
    else result.push(...(await failuresIn(added, failure)).map((each) => ({ ...each, asLogged: failure })));
  }
  // An error that no reader knows would otherwise hide behind the known ones.
  const [first] = failures;
  const isAllOld = likenesses.every((each) => each?.degree === 'nearly') && !hasNewFailure(ours, step, base);
  if (!first || !isAllOld || isUnrecognised(first)) return result;
  const isError = (line: Line): boolean =>
    weigh(line) >= DEFINITE || (!varies && weigh(line) >= COMPLAINT && !isSummary(line.text));
  const hides = added.some(isError) || (!varies && lastWordsAmong(added, step).length > 0);
  return hides ? [...(await failuresIn(added, first)), ...result] : result;
}

/** `base` is the same job on the base, whether it passed or failed. */
export async function whatIsNew(failures: Failure[], ours: JobOutput, base: JobOutput): Promise<Failure[]> {
  if (!isPrinted(ours) || !isPrinted(base)) return failures;
  const result: Failure[] = [];
  const byStep = groupBy(failures, (failure) =>
    failure.detail.type === 'unread' ? undefined : stepOf(ours.printout, failure),
  );
  for (const [step, own] of byStep) {
    const passes = step ? passesOf(step, base.printout) : [];
    // An experiment is about the failures as they were logged.
    if (!step || own.some(({ observation }) => observation)) result.push(...own);
    else if (passes.length > 0) result.push(...(await besidesAPass(own, step, passes)));
    else result.push(...(await besidesAFailure(own, step, ours, base)));
  }
  return result;
}
