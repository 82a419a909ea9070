// When two failures may count as one in a proof. Equal text is not enough: every bare crash reads like every other.
import type { Failure } from '../model/failure.ts';
import { isTestLike } from '../model/test-cases.ts';
import { howItFailed, type TestDetail } from '../model/test-detail.ts';
import { withSlashes } from '../model/text/paths.ts';
import { specificWords } from '../model/text/specific-words.ts';
import { isOfADownload } from './faults/outage.ts';
import { fingerprintOf, fingerprintsOf, isResultLine, normalised } from './fingerprint.ts';
import { firstPlaceIn } from './places.ts';
import { isAssertion } from './tests/explain/crashes.ts';

const FRAMES_COMPARED = 3;
const TIMED_OUT = /\btimed[ -]?out\b|\btime-?out\w*\b.{0,40}\d|exceeded.{0,40}time|deadline exceeded/i;
const SIGNAL =
  /\b(?:Killed|Segmentation fault|Bus error|Illegal instruction|Floating point exception|Aborted|SIG[A-Z]{3,4})\b/;
const EXIT_STATUS = /\b(?:exit|return)(?:ed)?\b.{0,30}\b(?:status|code)\b/i;
const NAMES_A_LINE = /\w\.\w{1,8}(?::|", line )\d/;
const STATES_A_CAUSE = /terminat|\w(?:Error|Exception):|LLVM ERROR|panic|runtime error|assert/i;
const TEST_FUNCTION = /\b(?:w?main|TestBody)\b|(?:^|[\s:_])test/i;
const HELPER = /same|check|expect|assert|equal|\beq\b|verify|require|ensure|compare|cast|operator/i;
/** Such as `add(1, 2)` or `length("abc")`. A helper or a loop passes variables, which are the same for every check. */
const CALL_WITH_A_VALUE = /\w\((?:[^()]{0,200},)?\s{0,9}-?[\d"']/;

/** A C assertion prints its source and no values, so it stands for one check only if no other check goes through it. */
function isOneCheck(message: string, { stack: [top] = [] }: TestDetail): boolean {
  const [name = ''] = (top?.function ?? '').split('(').slice(0, 1);
  const file = withSlashes(top?.file ?? '');
  const condition = message.replace(/^.{0,1500}?(?:[Aa]ssertion (?:failed: )?|Check failed: )/, '');
  const isInProduct = /(?:^|\/)(?:src|lib|source)\/.{1,500}\.(?:c|cc|cpp|cxx|mm?)$/i.test(file) && !isTestLike(file);
  const statesARule = condition.includes('&& "') && !/\.h\w{0,2}$/.test(file);
  if ((isInProduct || statesARule) && !TEST_FUNCTION.test(name))
    return !HELPER.test(name) && specificWords(condition).length > 0;
  return (name === '' || TEST_FUNCTION.test(name)) && CALL_WITH_A_VALUE.test(condition);
}

/** What a failure says of the check that failed, without what varies from run to run. */
function checkText(failure: Failure, frames = FRAMES_COMPARED): string {
  const { detail, message, excerpt, target } = failure;
  const values = detail.type === 'test' ? [detail.expected, detail.actual] : [];
  const own = isResultLine(failure) ? '' : message.replace(target ?? '', '');
  const said = [own, ...values].filter(Boolean).join('\n');
  // A home-made check may print its place and its values with no word that marks an error.
  const lines = specificWords(normalised(said)).length > 0 ? [said] : excerpt.filter(isHomeMadeCheck);
  const callers = detail.type === 'test' ? (detail.stack ?? []).slice(0, frames) : [];
  return normalised([...lines, ...callers.map((frame) => frame.function ?? '')].join('\n'));
}

const isHomeMadeCheck = (line: string): boolean =>
  /^\s{0,40}\S{1,500}:\d{1,9}: \S/.test(line) &&
  firstPlaceIn(line).length > 0 &&
  !/warning|note|info|debug/i.test(line);

/** A test's own script may report a crash in many words, none of which says which check failed. */
export const reportsOnlyAStatus = ({ detail, message, excerpt }: Failure): boolean =>
  detail.type === 'test' &&
  !detail.expected &&
  EXIT_STATUS.test(message) &&
  ![...excerpt, ...(detail.laterComplaints ?? [])].some((line) => NAMES_A_LINE.test(line));

/**
 * Whether the failure's text says which check failed. A bare exit code, crash or timeout does not, nor does an assertion
 * in a helper that many checks call. Such a failure matches no other for the purpose of a proof.
 */
export function tellsChecksApart(failure: Failure): boolean {
  const { detail, message } = failure;
  if (detail.type === 'unread' || reportsOnlyAStatus(failure)) return false;
  if (isOfADownload(detail)) return (detail.subjects ?? []).length > 0;
  if (detail.type === 'runner-fault') return detail.fault.sensitiveTo === 'nothing';
  if (detail.type !== 'test' && detail.type !== 'unrecognised') return fingerprintsOf(failure).distinctive;
  if (detail.type === 'test') {
    const isBare = failure.isOwnMessage || `${howItFailed(detail)}` === 'crashed';
    if (/^time|did not finish/i.test(detail.status)) return false;
    if (isAssertion(message)) return isOneCheck(message, detail);
    // The test ran to its end, and that is the whole of the failure.
    if (/^(?:XPASS|UNEXPECTEDPASS)$/.test(detail.status)) return true;
    if (isBare && detail.stack?.some((frame) => frame.function)) return true;
    if (isBare && !detail.expected && !STATES_A_CAUSE.test(message)) return false;
  } else if (failure.isOwnMessage || isAssertion(message)) return false;
  return !TIMED_OUT.test(message) && !SIGNAL.test(message) && specificWords(checkText(failure, 0)).length > 0;
}

/** Whether the first failure is shown to be the second one again. */
export function isSameFailure(one: Failure, other: Failure): boolean {
  const textOf = (failure: Failure): string =>
    failure.detail.type === 'runner-fault' ? (failure.detail.subjects ?? []).join() : checkText(failure);
  const hasOwnText = ['test', 'unrecognised', 'runner-fault'].includes(one.detail.type);
  if (!tellsChecksApart(one) || fingerprintOf(one) !== fingerprintOf(other)) return false;
  return !hasOwnText || textOf(one) === textOf(other);
}

/** A record holds only a hash of part of the text, so that part has to tell checks apart by itself. */
export function isKnownByRecord(failure: Failure): boolean {
  const { detail, message } = failure;
  if (!tellsChecksApart(failure)) return false;
  if (detail.type === 'runner-fault') return detail.fault.sensitiveTo === 'nothing';
  return detail.type !== 'test' || specificWords(normalised(`${message}\n${detail.expected ?? ''}`)).length > 0;
}
