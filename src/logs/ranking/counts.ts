// Lines that only count tests or errors, in any tool's wording.

const COUNTING_WORD =
  /^(?:tests?|tested|cases?|unit|specs?|examples?|scenarios?|assert(?:ion)?s?|checks?|suites?|files?|runs?|ran|executed|completed|total|summary|results?|ok|pass\w*|succe\w*|fail\w*|error\w*|crash\w*|skip\w*|ignored|pendings?|cancell?ed|problems?|warnings?|found|info|some|of|out|in|and|with|there|was|were|ha(?:s|ve)|seconds?|m?s)$/i;
const OUTCOME = /pass|succe|fail|error|problem|\bok\b/i;
/** `Test 3 failed` is a result, and `check failed: 4 == 5` a reason. */
const NO_COUNT = /^\W{0,9}(?:test|case|check|example|assertion) #?\d|\d [<>!=]=? -?\d|^\W{0,9}error:? \d{1,9}\W{0,9}$/i;
const WORDS_FOR_EACH_OTHER = 3;
const OF_TESTS = /test|spec|example|scenario|assert|check|pass|succe/i;
const FAILED_COUNT =
  /\b(?:fail(?:ed|ures|ing)?|errors)(?: ?[:=] {0,9}|(?<!\d \w{1,9}) {1,9})(\d{1,9})\b|\b(\d{1,9})(?:(?:\/| of )\d{1,9})? (?:(?:unit )?tests? (?:have )?|test cases? )?(?:fail(?:ed|ures?)|errors?)\b(?! ?[:=])/gi;

/** Whether the line has numbers, and hardly a word but those that go with them, as in `Pass 513, Fail 9`. */
export function isCount(line: string): boolean {
  if (line.length > 300 || !OUTCOME.test(line) || !/\b\d{1,9}\b/.test(line) || NO_COUNT.test(line)) return false;
  const words = line.match(/\b[A-Za-z_]\w*/g) ?? [];
  const counting = words.filter((word) => COUNTING_WORD.test(word)).length;
  return counting >= WORDS_FOR_EACH_OTHER * (words.length - counting);
}

export const isCountOfTests = (line: string): boolean => isCount(line) && OF_TESTS.test(line);

export const failedCountIn = (line: string): number =>
  [...line.matchAll(FAILED_COUNT)].reduce((sum, [, after, before]) => sum + Number(after ?? before), 0);
