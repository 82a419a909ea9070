// How much a line says about why a step failed, whatever tool printed it.
import { isCount } from './counts.ts';

/** A long step is read only near a few words. Each line that shows a failing test or a crash has one of these. */
export const SIGN_WORDS = [
  'FAIL',
  ' Failure',
  'Failure:',
  'Failure/',
  'Failed test',
  'Failed asserting',
  '. ERROR',
  'ERROR [ ',
  '%] ERROR',
  '.py F',
  '.py E',
  '.F..',
  '..F.',
  '..F ',
  '..E.',
  ': error:',
  'due to -Werror',
  'not ok ',
  'panic:',
  'panicked',
  'Segmentation',
  'core dumped',
  'ssertionError',
  'ssertionFailed',
  'ssertion fail',
  'SyntaxError',
  'IndentationError',
  'terminate called',
  'ERROR SUMMARY',
  '== Invalid ',
  'Failed example',
  'test failed',
  'tests failed',
  ' failed, ',
  ' passed, ',
  ' failure',
  '✗ ',
  '✖ ',
  '✘ ',
  '❌ ',
  '[-] ',
  'errors in ',
  'failures in ',
  ') test ',
];

/** Words of an error message, which a healthy program may also log all the time. */
export const HINT_WORDS = ['ERROR', 'Error:', 'Exception', 'Failure', ' failed', ' failing', 'fatal:'];

/** A line of this weight or more shows a failing test, a crash or an error in a source file. */
export const DEFINITE = 8;
/** A line of this weight or more is an error message. */
export const ERROR = 6;
/** A line of this weight or more says that something could not be done. */
export const COMPLAINT = 5;
/** A line of this weight has a word of failure in it, or a place in a file. */
export const MENTION = 4;

const any = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** What a wrapper prints because the command inside it failed. */
const WRAPPER = any(
  /[Ee]xit(?:ed)?(?: with)?(?: non-zero)?(?: exit)? ?(?:code|status|value)|exited with \d|non-zero (?:exit|code)|failed with (?:status|code|error code)|returned (?:error code )?\d{1,3}\.?$/,
  /^\S{0,100}make(?:\[\d{1,3}\])?: (?:\*\*\*|Leaving|Entering|Target)|recipe for target|^ninja: build stopped|^rake aborted|^Finished: [A-Z]{1,20}$|^Your build has been stopped|did not complete successfully:/,
  /^npm (?:ERR!|error)(?:$| (?:code|errno|Test failed|Failed at|This is|A complete|Exit|If you|Make sure|not with|Tell the|You can|Or if|There is|Please|Lifecycle|argv|node|npm|Linux|Darwin|path|command|workspace|location|\S{1,200}@\S{1,40} | ))/,
  /^(?:(?:TESTS? )?FAIL(?:ED|URES?)?!?|Failed\.?|Errors?:?|ERROR:?|(?:(?:> )?Task )?:\S{1,200} FAILED)$|^Execution failed for task|error occurred when executing task|One or more errors occurred\.$|^Aborted due to warnings|[Bb]uild FAILED$|^FAIL\s{1,9}\S{1,300}\s{1,9}[\d.]{1,12}s$|There (?:were failing tests|are test failures)|One or more tests failed|^\s?(?:Caused by: )?org\.gradle\.|BUILD FAIL|^FAILURE: Build|Build did NOT|^\*\* [A-Z ]{1,20} FAILED|^Build (?:FAILED|failed)|^error: (?:[Cc]ould not compile|build failed$|test (?:run )?failed|aborting due)|[Ee]rrored after|aborted due to (?:\w{1,20} )?errors|\b[Ss]ome errors were |^Some tests failed|^\[error\] Failed: Total/,
  /^(?:program finished with|process killed by) |^\[ERROR\](?:$| (?:->|To see|Re-run|For more|After corr|\[Help|Please refer| {2}mvn))|^\[error\] Total time|Configuring incomplete|^(?:\* |> )?(?:Try:|Run with --|Get more help|What went wrong)/,
  /Please contact your|failed to run script step|^(?:info Visit|See |For more |https?:\/\/|For full logs|Learn more|\(See full trace)|^Traceback \(most|^During handling of|^The above exception/,
);

/** Tests that passed, and the progress of a build or a download. */
export const PROGRESS = any(
  /^(?:[✓✔√]|ok\b|\[(?:\+|[Pp]ass(?:ed)?)\]|(?:--- |\[ {0,9})?(?:PASS|OK|SKIP|XFAIL|RUN)|=== |TEST \d|Test (?:[Cc]ase|[Ss]uite) .{1,300} (?:passed|started))|\b(?:PASSED|SKIPPED|STARTED|XFAIL|Passed)\b(?!:)|\.\.\. ?(?:ok|yes|no|ignored|skipped)\b|# (?:TODO|SKIP)|[Ee]xpected (?:fail|to fail)|EXPECTED FAIL/,
  /^(?:\[ {0,6}\d{1,9}(?:\/\d{1,9}|%)\] |\[INFO\] |-- |\[ {0,6}\d{1,9} of \d{1,9}\] |[Cc]hecking |Compiling |Downloading |Downloaded |Installing |Unpacking |Selecting |Setting up |Preparing |Get:\d|Collecting |copying |creating |inflating|Requirement already)/,
  /^(?:Hit|Ign):\d|^Retrieving \S{1,500} from |^Fetching:? \S{1,200}(?: \S{1,20})?$/,
);

/** Lines that use the words of failure and report none. */
const HARMLESS = any(
  // Commands, source code, stack frames and empty fields.
  /^(?:(?:[A-Z_]{2,40}=\S{0,200} ){2}|\+{1,9} ?[\w.'"/[]|\$ |\[command\]|echo |at |from \S{1,300}:\d|File "|#\d{1,3} {1,3}0x|raise |throw |except |\d{1,9} {0,9}\|)| -W(?:no-)?error| -[DI]\S{1,200} -[DI]|:\d{1,9}:(?:in [`'][^']{0,300}'$| in (?:main chunk|function ))/,
  /^\w{1,40}: (?:undefined|null|false),?$/,
  // Jest's heading over what a test logged.
  /^● Console$/,
  PROGRESS,
);
/** npm marks each line of a stack or an object as an error. */
const NPM_DETAIL = /^npm (?:ERR!|error) (?:\W{0,9}$|syscall |If you|File: )/;
const NOTHING_WRONG =
  /\b(?:0|no) (?:tests? )?(?:errors?|fail(?:ed|ures?|ing|s)?)\b|\b(?:errors?|fail(?:ed|ures?)?) {0,20}[:=]? {0,20}0\b/gi;
const WARNING =
  /\b(?:[Ww]arning|WARNING|WARN|[Dd]eprecat\w{1,9}|DEPRECAT\w{1,9})\b|^\[warn|^W: |\S {1,2}==> \S|\b[Rr]etrying\b|^(?:note|hint|help): /;

/** Counts and lists of failures say less than the failures do. */
const SUMMARY =
  /^\W{0,9}(?:\d{1,9} (?:\w{1,12} )?(?:fail|error|problem)|Tests?(?: run| Suites| result)?:|Executed \d|Failed \d{1,9}\/|Failed \w{1,20}s: )|\b\d{1,9} (?:(?:tests? |specs? )?failed|failures?|errors?|violations?|vulnerabilit\w{1,3})\b|Tests unsuccessful|\b\d{1,9}(?: of |\/)\d{1,9} (?:tests?|test cases) failed/i;

/** The first that matches gives the weight. */
const SIGNS: [weight: number, pattern: RegExp][] = [
  [
    9,
    /(?:ERROR|SUMMARY|WARNING): \w{1,20}Sanitizer|Segmentation fault|^Fatal Python error|panicked at|^panic: |\bSIG(?:SEGV|BUS|ABRT|ILL)\b|\(core dumped\)|^terminate called |^==\d{1,9}== Invalid (?:read|write|free)/,
  ],
  [COMPLAINT, SUMMARY],
  [
    DEFINITE,
    any(
      /^\W{0,9}(?:FAIL(?:ED)?|Failure(?!\()|not ok)\b[\]:]? {0,9}\S|\S {1,200}(?:\.{3} )?[[(]?FAIL(?:ED|URE)?[\])!]?(?: \(.{1,20}\))?$| (?:FAIL|FAILED|TEST FAILURE): +\S|<<< (?:FAILURE|ERROR)!|\(Wstat: [1-9]/,
      /^(?:[✗✖✘×●❌]|\[-\]) {1,3}\S|^\d{1,3}\) \S.{8}|^Failure\/Error: |^#? {0,4}Failed test(?!s?: {1,9}\d)|Test [Cc]ase .{1,300} failed/,
      /(?::\d{1,9}(?:\.[\d.-]{1,20})?|\(\d{1,9}(?:,\d{1,9})?\))(?::| -)? {1,3}(?:fatal )?(?:error|Error|ERROR)\b|^\[(?:error|ERROR)\] \S{1,500}:\[?\d/,
      /^\S{1,500}:\d{1,9}: \*{3} |^(?:vet: )?\S{1,500}\.go:\d{1,9}:\d{1,9}: |^(?:Syntax|Indentation)Error: (?!Unexpected|.{0,200}JSON)|^Failed example:$/,
      // The progress of pytest and unittest, which is all there is if the run is cut off.
      /^(?:\S{1,500}\.py [.sxXR]{0,200}[FE][.sxXRFE]{0,200}(?: {1,200}\[[ \d]{3}%\])?|[.sxXR]{0,200}[FE][.sxXRFE]{0,200} {1,200}\[[ \d]{3}%\]|\.{2,200}[FE][.sxFE]{0,200})$/,
      / (?:FAILED|ERROR) {1,200}\[[ \d]{3}%\]$|^\[gw\d{1,3}\] \[[ \d]{3}%\] (?:FAILED|ERROR) |\) \.{3} ERROR$|\S {2,200}ERROR$|\S \*{3} FAILED \*{3}/,
      /Assertion(?:Error|Failed\w{0,9})\b|[Aa]ssert\w{0,20}(?: .{1,200})? [Ff]ail(?:ed|ure)|Failed asserting/,
    ),
  ],
  [
    7,
    /(?:^|[\s(.:])(?:[A-Z]\w{0,60}|(?<=\w::))(?:Error|Exception)(?:\)| ?\[\w{1,40}\]:|:) \S|^Exception in thread |\([\w:]{1,100}(?:Error|Exception)\)$|\(Errno::\w{1,40}\)$|^\*\* \(\w{1,40}\) |\b[Ee]xpected\b.{1,200}\b(?:but|got|actual|to (?:be|equal|eq))\b/,
  ],
  [
    ERROR,
    /^\W{0,3}(?:[\w./-]{1,100}: |\[[\w. -]{1,40}\] )?(?:(?:PHP )?[Ff]atal(?: error)?|FATAL|[Ee]rror|ERROR|E|fail|npm (?:ERR!|error))(?:\[\w{1,20}\])?[:!\]]? {1,9}\S|\b(?:[Ee]rror|ERROR|FATAL)\)?: \S|: error [A-Z]{2,6}\d{3,5}: |[Ee]rror occurr?ed|error while|Found errors|^\S{1,500}: line \d{1,9}: \S{1,200}: (?:unbound variable|bad substitution|parameter (?:null or )?not set)/,
  ],
  [
    COMPLAINT,
    /\b(?:can ?not|can't|could ?not|couldn't|unable to|failed to|not found|no such|no \w{1,20} found|denied|refus(?:ed|ing)|invalid|illegal|unrecogni[sz]ed|undefined|(?:not|never) defined|unexpected(?:ly)?|timed out|exceed(?:ed|s)|out of memory|violations?|mismatch|(?:does|did)(?: not|n't) (?:exist|match)|not (?:accessible|allowed|supported|permitted)|vulnerabilit\w{1,3}|(?:critical|high|moderate) {1,40}│ \w+)\b/i,
  ],
  [
    MENTION,
    /\b(?:fail(?:ed|s|ures?|ing)?|errors?|fatal|abort(?:ed|ing)?|crash(?:ed)?|killed|missing|unknown|timeout|differs?|must|please|forgot|incorrect|wrong|bad)\b|^\S{1,500}\.\w{1,10}: ?\d{1,9}[:\s]|^\d{1,9}:\d{1,9}\s| at \S{1,500} line \d|^\S{1,100}: \S{1,500}\.\w{1,10}:\d{1,9}: |\d != -?\d/i,
  ],
];

const FAILED_TESTS =
  /\b[1-9]\d{0,8} (?:(?:tests? )?(?:failures?\b|FAILED)|tests? failed|failed, \d)|\d passed, [1-9]\d{0,8} failed|\bFailures: [1-9]|ERROR SUMMARY: [1-9]/;

/** A count ranks low, but it shows as surely as any line that a test failed. */
export const countsFailedTests = (line: string): boolean => FAILED_TESTS.test(line.slice(0, 500));

export const isSummary = (line: string): boolean =>
  isCount(line) || SUMMARY.test(line.slice(0, 500).replace(NOTHING_WRONG, ''));

export const ONLY_MARKS = /^(?:\S{1,500}\.py )?[.sxXRFE]{2}[.sxXRFE\s[\]\d%]*$/;
const TEST_TOTALS =
  /^(?:=* ?\d{1,9} failed\b.{0,200} in \d|Tests?(?: Suites| Files)?:? {1,9}\d{1,9} failed|test result: FAILED|FAILED \((?:failures|errors)=)/;

/** The progress or the totals that a test runner prints around its failures. */
export const isOfATestRun = (line: string): boolean => ONLY_MARKS.test(line) || TEST_TOTALS.test(line);

/** Tools put its number before a line of source that they quote, and may mark the line that failed. */
export const QUOTED_SOURCE = /^(?:(?:=>|>|❯) {1,9})?\d{1,9}(?::| {0,9}[|│])(?: |$)/;

/** The exception above one of these was caught. */
export const CHAINED = /^(?:During handling of|The above exception)/;

const FILE = /(?<![\w./\\+-])[\w./\\+-]{0,300}\w\.[A-Za-z]\w{0,9}\b/g;
/** A compiler's warnings, and the lines around them. */
export const FAILS_NOTHING =
  /: {1,9}(?:note|remark|required|recursively|[Ii]n|At|inlined)\b|\[-W|: warning [A-Z]{1,3}\d/;
/** A checker names a file, and then says in its own words what is wrong with it. */
const REMARK_ON_A_FILE = /^[\w./\\+-]{1,300}\.[A-Za-z]\w{0,9}(?::\d{1,9}){0,2}:? {1,9}[A-Za-z]{1,40}:? \S/;
export const MISSPELLING = /^\S{1,500}:\d{1,9}: \S{1,100} {1,2}==> \S/;

/** The first file that a line names, if the line complains of something. A file's own name is no complaint. */
export function fileComplainedOf(line: string): string | undefined {
  const text = line.slice(0, 500);
  const [file] = text.match(FILE) ?? [];
  if (!file || FAILS_NOTHING.test(text)) return undefined;
  const weight = weightOf(text.replace(FILE, 'a.txt'));
  return weight >= MENTION || (weight >= 1 && REMARK_ON_A_FILE.test(text)) || MISSPELLING.test(text) ? file : undefined;
}

/** Maven prints all that a plugin says as `[INFO]`, so there the rest of the line decides. */
export function isProgress(line: string): boolean {
  const text = line
    .slice(0, 500)
    .replace(/^\[INFO\](?: |$)(?:-+$)?/, '')
    .replace(/^Download(?:ing|ed)\b.*/, '');
  return text === '' || /^\.{3,}$/.test(text) || (PROGRESS.test(text) && !text.startsWith('-- '));
}

/** An error may quote a warning, as in `a.cs: error X1: Warning as error`. */
export const isWarning = (line: string): boolean => WARNING.test(line.slice(0, 120).split(/: error\b/)[0] ?? '');

export const isWrapper = (line: string): boolean => WRAPPER.test(line);

/** From 0, for a line that explains nothing, to 9. */
export function weightOf(line: string): number {
  const text = line.slice(0, 500);
  if (!/[A-Za-z]{2}|\.[FE]/.test(text) || WRAPPER.test(text)) return 0;
  if (HARMLESS.test(text) || NPM_DETAIL.test(text)) return 0.5;
  const claims = text.replace(NOTHING_WRONG, '');
  const weight = SIGNS.find(([, pattern]) => pattern.test(claims))?.[0] ?? 1;
  return weight < DEFINITE && isWarning(text) ? Math.min(weight, 2) : weight;
}
