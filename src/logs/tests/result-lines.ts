// The ways in which test runners in general mark a result, and count their tests.
import { isTestLike } from '../../model/test-cases.ts';
import { baseName } from '../../model/text/paths.ts';
import { firstPlaceIn, withoutPlaces } from '../places.ts';
import { isCount } from '../ranking/counts.ts';
import { isSummary, isWrapper, ONLY_MARKS, weightOf } from '../ranking/signs.ts';
import type { Line } from '../ranking/transcript.ts';

/** A line that says that a test failed. */
export interface Result {
  /** The index of the line. */
  at: number;
  text: string;
  name: string;
  /** The test's file, where the line or a heading just above it names one. */
  file?: string;
  /** What the line says after the name. */
  remark: string;
  /** Is the same for results that are marked in the same way. */
  form: number;
  /** The reason is known to follow it. */
  isHeading: boolean;
  isNamedAsATest: boolean;
}

/** A name such as `test_add`, `AddTest.empty` or `add_spec`, but not the word "tests" or "latest". */
const TEST_NAME =
  /(?:^|[^A-Za-z])(?:test|spec)s?(?:[_.:/#]{1,2}\w|[A-Z\d])|[_.:/#-](?:test|spec)s?(?![a-z])|\w(?:Test|Spec)s?(?![a-z])|\bTests?(?:[_.:/#]{1,2}\w|[A-Z\d])/;
const WORD = String.raw`[\w$][\w$.:/\\#@-]{2,300}(?:\[[^\]]{0,200}\])?`;

interface Form {
  /** The form is also ordinary English, so the name has to look like a test's. */
  needsTestName?: boolean;
  isHeading?: boolean;
}

const NAMED_HEADING: Form = { needsTestName: true, isHeading: true };

/** The first that matches a line reads it. Each has the group `title`, which starts with the name, and perhaps `remark`. */
const FORMS: [RegExp, Form?][] = [
  // `a.c:7:test_add:FAIL: why` and `a.c:7:F:suite:test_add:0: why`.
  [/^\S{1,500}:\d{1,9}:(?:[FE]:[^:]{1,100}:)?(?<title>\w{1,200}:(?:FAIL|\d{1,9})(?::.*|$))/],
  // `FAIL: name`, `[FAILED] name`, `FAIL in (name)` and `FAIL [options]: name`.
  [/^\W{0,12}(?:TEST )?FAIL(?:ED|URE)?(?: \[[^\]]{1,100}\]:)?[\s\]:*!-]{1,20}(?:in |#\d{1,9} )?(?<title>\S.*)/],
  [/^(?:(?:[✗✖✘×❌] )?\[ {0,9}[Ff]ail(?:ed)? {0,9}\]:?|[✗✖✘×❌]|\[-\])[\s-]{1,9}(?<title>\S.*)/],
  [/^\d{1,4}\) (?!(?:Failure|Error):$)(?<title>\S.*)/, { isHeading: true }],
  // `name ... FAILED`, `name: FAIL (2 ms)` and `name *** FAILED ***`.
  [
    /^(?<title>\S.{0,500}?)(?<![\s.:*[(-])[\s.:*[(-]{1,200}(?:FAIL(?:ED|URE)?|(?<=\[ {0,9})ERROR|(?<=\.{3} ?)Fail(?:ed)?)[\s*\])!]{0,9}(?:[([].{1,40}[)\]])?$/,
  ],
  [/^Test(?: [Cc]ase)? (?<title>'.{1,300}'|".{1,300}"|\S{1,300})(?: has)? failed\b/],
  [
    new RegExp(String.raw`^(?<title>${WORD})(?:\(\))?:?(?: \S{1,20}| has)? [Ff]ailed\b\W{0,9}(?<remark>.*)`),
    { needsTestName: true },
  ],
  [/^\W{0,9}(?:Fail(?:ed|ure)?(?: test)?:?|ERROR in) (?<title>\S.*)/, NAMED_HEADING],
  [/^Error: (?<title>test\w{1,200})\([\w:]{1,200}\):?$/, { isHeading: true }],
  // `a.c:7: error: Failure in TEST(Suite, Name)`.
  [/: error: (?:Failure in \w{0,40}\(|-\[)(?<title>[^)\]]{1,300})[)\]](?: : (?<remark>.*))?/, { isHeading: true }],
  [/^(?:\w{1,20} ){0,2}(?:[Ee]rrors?|[Ff]ailures?) in (?<title>\S{1,300}):$/, NAMED_HEADING],
];
const MAY_BE_A_RESULT = /FAIL|[Ff]ail|rrors? in |ERROR|^Error: test|: error: -\[|^[✗✖✘×❌]|^\[-\]|^\d{1,4}\) |:[FE]:/;
/** Minitest has this above the name. */
const BARE_HEADING = /^(?:\d{1,4}\) )?(?:Failure|Error):$/;
const BARE_VERDICT = /^\W{0,9}FAIL(?:ED)?\W{0,9}$/;
/** Runners number these as they number failures. */
const OTHER_LIST =
  /^(?:Pending\b|There (?:was|were) \d{1,9} .{0,20}(?:skipped|incomplete|risky|warning|deprecation|notice))/;
const FAILURE_LIST = /^(?:Failures|Errors)\b|^There (?:was|were) \d{1,9} (?:failure|error)/;
const FAILED_CHECK = /\b(?:assert\w*|check\w*|expect\w*|require\w*|fail(?:ed|ure|s)?)\b|!=/i;
const DIAGNOSTIC = /\b(?:warning|note|remark|info|debug)\b|\d: (?:fatal )?error\b|^error\[/i;

const STARTS_A_TEST =
  /^\W{0,12}(?:run(?:ning)?|start(?:ing)?|testing|executed|executing)\b(?: test(?: case)?\b)?[\s:.'"\]-]{0,9}/i;
const PASSED =
  /^(?:[✓✔√]|\[(?:\+|[Pp]ass(?:ed)?)\]|\W{0,12}(?:ok|OK|PASS(?:ED)?|Passed|SKIP(?:PED)?)\b)|[\s.:[(](?:ok|OK|PASS(?:ED)?|[Pp]assed|SKIPPED) {0,9}[\])!.]{0,2}(?: ?[([].{1,40}[)\]])?$/;

/** Whether the line ends what one test printed. */
export const separates = (text: string): boolean =>
  [PASSED, STARTS_A_TEST, ONLY_MARKS, BARE_HEADING].some((pattern) => pattern.test(text.slice(0, 500))) ||
  isCount(text) ||
  /^(?:Finished in|Time:|Failed examples:|\$ )/.test(text) ||
  (isWrapper(text) && !/^Traceback|exception/.test(text));

/** Whether the line says that this test passed. A title in free text may belong to several tests, so only a name counts. */
export const passes = (text: string, name: string): boolean =>
  text.includes(name) &&
  TEST_NAME.test(name) &&
  PASSED.test(text) &&
  !/SKIP/.test(text) &&
  nameIn(text.replace(PASSED, '')).name === name;

const LEADING_WORD = new RegExp(String.raw`^\W{0,3}(${WORD})(?:\(\)|[)'"])?(.*)`);

const testNameIn = (text: string): string | undefined => text.match(/\w{3,200}/g)?.find((word) => TEST_NAME.test(word));

function nameIn(whole: string): Pick<Result, 'name' | 'remark' | 'isNamedAsATest'> {
  const bare = whole.replace(STARTS_A_TEST, '');
  // A title in free text may itself start with a word such as "running".
  const isFreeText = /^[A-Za-z]{1,20} /.test(bare) && !TEST_NAME.test(bare.split(' ')[0] ?? '');
  const title = (isFreeText ? whole : bare).replace(/^[\s=-]{0,40}(?:\d{1,9}(?: -|[.:])? (?=\D)|[Tt]est: )?/, '');
  const [place] = firstPlaceIn(title);
  const [, word = '', rest = ''] = LEADING_WORD.exec(title.replace(/:(?:FAIL|\d{1,9})(?=: |$)/, ':')) ?? [];
  if (place && title.startsWith(place.file)) {
    const name = testNameIn(withoutPlaces(title));
    return { name: name ?? `${baseName(place.file)}:${place.line}`, remark: title, isNamedAsATest: name !== undefined };
  }
  const isNamedAsATest = TEST_NAME.test(word);
  if (isNamedAsATest || ((word.endsWith(':') || rest.startsWith(',')) && /[_./]|[a-z][A-Z]/.test(word)))
    return { name: word.replace(/[:.]+$/, ''), remark: rest.replace(/^[\s:,-]+/, ''), isNamedAsATest };
  // A title in free text may be followed by the test's place, or by its time.
  const name = title.replace(/ [([][^()[\]]{0,300}(?:\d\s?m?s|seconds|:\d{1,9}|\/[\w.-]{1,100})[)\]]:?$|:$/, '');
  return { name: name.replace(/:$/, '').replace(/^(['"])(.*)\1$/, '$2'), remark: '', isNamedAsATest: false };
}

type Title = Form & { title: string; form: number; remark?: string };

function titleAt(lines: readonly Line[], at: number): Title | undefined {
  const [text, above] = [lines[at]?.text.slice(0, 1000) ?? '', lines[at - 1]?.text ?? ''];
  if (BARE_HEADING.test(above)) return { ...NAMED_HEADING, title: text, form: -1 };
  if (BARE_VERDICT.test(text)) {
    const [title = ''] = above.replace(STARTS_A_TEST, '').split(' ');
    return STARTS_A_TEST.test(above) ? { needsTestName: true, title, form: -2 } : undefined;
  }
  if (!MAY_BE_A_RESULT.test(text) || isWrapper(text) || isCount(text)) return undefined;
  if (/\b(?:XFAIL|[Ee]xpected|EXPECTED) fail|XFAIL|# TODO/i.test(text)) return undefined;
  const form = FORMS.findIndex(([pattern]) => pattern.test(text));
  const { title, remark } = FORMS[form]?.[0].exec(text)?.groups ?? {};
  // A title in capitals heads a list, and one that counts failures sums them up.
  const isList =
    !title ||
    !/[A-Za-z]/.test(title) ||
    /^[A-Z\W]+$|^\W*(?:\d+\W*|\w+=\d.*)$/.test(title) ||
    (/^\d/.test(title) && (isSummary(title) || /^\d+ [a-z]+(?:s |\(s\))/.test(title)));
  return isList ? undefined : { ...FORMS[form]?.[1], title, remark, form };
}

/** A check that prints its place, where the runner marks no test as failed. Only a count shows that any file is a test's. */
function failedCheck(lines: readonly Line[], at: number, isCounted: boolean): Result[] {
  const text = lines[at]?.text ?? '';
  const [place] = FAILED_CHECK.test(text) && !DIAGNOSTIC.test(text) ? firstPlaceIn(text) : [];
  const words = place ? withoutPlaces(text) : '';
  if (!place || !(isCounted || isTestLike(place.file)) || !FAILED_CHECK.test(words) || weightOf(text) < 1) return [];
  const started = lines.slice(Math.max(0, at - 10), at).findLast((line) => separates(line.text))?.text ?? '';
  const named = testNameIn(STARTS_A_TEST.test(started) && !PASSED.test(started) ? `${words} ${started}` : words);
  const name = named ?? `${baseName(place.file)}:${place.line}`;
  return [{ at, text, name, remark: text, form: -3, isHeading: true, isNamedAsATest: true }];
}

function fileOf(title: string, above: Line | undefined): string | undefined {
  const heading = /^(?:\w{1,10} )?(\S{1,300}\.[a-z]{1,9}):?$/.exec(above?.text ?? '')?.[1];
  const named = /(?<![^\s([])[\w./-]{1,300}\/[\w.-]{1,100}\.[a-z]{1,9}(?![^\s)\]])/.exec(title)?.[0];
  return [named, heading].find((path) => path !== undefined && isTestLike(path));
}

/** The lines that say that a test failed. */
export function namedResults(lines: readonly Line[], countsFailures: boolean): Result[] {
  let isInOtherList = false;
  const marked = lines.flatMap(({ text }, at): Result[] => {
    isInOtherList = OTHER_LIST.test(text) || (isInOtherList && !FAILURE_LIST.test(text));
    const found = isInOtherList && /^\d+\) /.test(text) ? undefined : titleAt(lines, at);
    const name = found && nameIn(found.title);
    if (!name?.name || !found || (found.needsTestName && !name.isNamedAsATest)) return [];
    const { title, form, isHeading = false, remark = name.remark } = found;
    const shown = BARE_VERDICT.test(text) ? `${lines[at - 1]?.text} ${text}` : text;
    return [{ ...name, at, text: shown, form, isHeading, file: fileOf(title, lines[at - 1]), remark }];
  });
  return marked.length > 0 ? marked : lines.flatMap((_, at) => failedCheck(lines, at, countsFailures));
}
