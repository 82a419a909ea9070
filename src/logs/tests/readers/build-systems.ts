// The test runners of Meson, Bazel and Automake. Each of their tests is a program, whose output is read in its turn.
import { type Block, collectBlock, type Found, type Section, type TestReader } from '../reader.ts';
import { asProgramOrCases } from '../results.ts';

const meson = { framework: 'meson', failuresOf: asProgramOrCases };
const MESON_RESULT =
  /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}(FAIL|ERROR|TIMEOUT|UNEXPECTEDPASS) {1,40}\d{1,9}\.\d\d ?s\b/;
const COMMAND = /^>>> (?:\w{1,100}=\S{0,2000} ){0,50}(.+)/;
const RUNNING = /^\d{1,6}\/\d{1,6} (\S.{0,500}?) {1,200}RUNNING$/;
const OUTPUT_START = /^(?:―{5,}|-{5,}) (?:✀|8<) /;
/** Meson draws it with hyphens where the console has no Unicode. Catch2's own rule is 79 wide. */
const OUTPUT_END = /^(?:―{40,}|-{78}|-{80})$/;

function mesonTest(resultLine: string, commandLine: string | undefined, output: string[]): Found[] {
  const [, name, status] = MESON_RESULT.exec(resultLine) ?? [];
  const commands = COMMAND.exec(commandLine ?? '')?.slice(1);
  return name ? [{ name, status, output, resultLine, program: commands?.[0]?.split(' ')[0], commands }] : [];
}

function afterMesonResult(start: Block): Section {
  let isInOutput = false;
  const endsWith = (next: string): boolean => isInOutput && OUTPUT_END.test(next);
  const endsBefore = (next: string): boolean => {
    isInOutput ||= OUTPUT_START.test(next);
    return !isInOutput && next !== '' && !COMMAND.test(next);
  };
  const read = ({ text, lines }: Block): Found[] => {
    const output = isInOutput ? lines.slice(lines.findIndex((line) => OUTPUT_START.test(line.trim())) + 1) : [];
    return mesonTest(text, lines[0], output);
  };
  return collectBlock({ ...meson, endsBefore, endsWith, read }, start);
}

const runningAbove = ({ before }: Block): string | undefined => RUNNING.exec(before.at(-2)?.trim() ?? '')?.[1];

export const MESON: TestReader[] = [
  {
    ...meson,
    words: [' FAIL ', ' ERROR  ', 'TIMEOUT', 'UNEXPECTEDPASS'],
    starts: MESON_RESULT,
    follow: afterMesonResult,
  },
  // With `--verbose` and one test at a time, the output comes before the result.
  {
    ...meson,
    starts: OUTPUT_START,
    when: (start) => runningAbove(start) !== undefined,
    endsWith: /^\d{1,6}\/\d{1,6} \S.{0,700} [A-Z]{2,14} {1,40}\d{1,9}\.\d\d ?s\b/,
    read(block) {
      const output = block.lines.filter((line) => !OUTPUT_END.test(line));
      if (block.closing) return mesonTest(block.closing, block.before.at(-1), output);
      return { name: runningAbove(block), status: 'did not finish', output };
    },
  },
  // A job often prints testlog.txt after a failure. An entry of it does not say whether a failure was expected, so it
  // only adds the output to a test that is known to have failed.
  {
    ...meson,
    starts: /^test: {2}\s*(?<name>.*)/,
    when: ({ groups, before, results }) =>
      /^={20,40} \d{1,6}\/\d{1,6} ={20,40}$/.test(before.at(-1) ?? '') && !!results.mentionOf(groups.name),
    endsWith: /^={78}$/,
    read({ groups, lines, results }) {
      const start = lines.findIndex((line) => /^-{20,40} std(?:out|err) -{20,40}$/.test(line));
      return start < 0 ? [] : { status: results.mentionOf(groups.name)?.status, output: lines.slice(start + 1) };
    },
  },
];

const bazel = { framework: 'bazel', failuresOf: asProgramOrCases };
const LABEL = String.raw`(?<name>@{0,2}[\w.+~-]{0,200}//\S{1,500}?)`;
const ATTEMPT = new RegExp(String.raw`^(?<status>FAIL|TIMEOUT|FLAKY): ${LABEL} \(`);
const SUMMARY = new RegExp(
  String.raw`^${LABEL} {1,200}(?:\(.{1,20}\) )?(?<status>FAILED|TIMEOUT|FLAKY),? (?:failed )?in \d`,
);

const bazelResult = ({ text, groups, results }: Block): Found | void =>
  groups.status === 'FLAKY' ? results.forget(groups.name) : { resultLine: text };

export const BAZEL: TestReader[] = [
  {
    ...bazel,
    words: ['Test output for '],
    starts: new RegExp(String.raw`^={20} Test output for ${LABEL}(?: \(.{1,60}\))?:$`),
    endsWith: /^={80}$/,
    read({ groups, results }) {
      // With `--test_output=all`, Bazel prints the output of the tests that passed too.
      const status = results.mentionOf(groups.name)?.status;
      return status ? { status } : [];
    },
  },
  { ...bazel, words: ['FAIL: ', 'TIMEOUT', 'FLAKY:'], starts: ATTEMPT, read: bazelResult },
  { ...bazel, words: ['FAILED', 'FLAKY,'], starts: SUMMARY, read: bazelResult },
];

const ANY_RESULT = /^(?:X?PASS|X?FAIL|SKIP|ERROR): \S|^make(?:\[\d+\])?: Entering|check-TESTS/;
const END_OF_LOG = /^(?:FAIL|XPASS|ERROR) \S{1,500} \(exit status: \d{1,9}\)$/;
const NEXT_LOG = /^(?:={76}|(?:FAIL|XPASS|ERROR|SKIP|XFAIL): \S{1,500})$|^make(?:\[\d+\])?: \*{3}/;

export const AUTOMAKE: TestReader = {
  framework: 'automake',
  failuresOf: asProgramOrCases,
  words: ['FAIL: ', 'XPASS:'],
  // Its TAP driver adds the number and name of the check.
  starts: /^(?<status>FAIL|XPASS|ERROR): (?<name>[\w./+-]{1,500})(?: \d{1,6}(?: .{0,500})?| - .{1,200})?$/,
  // Any script may print such a line. Under Automake it stands among other results, or heads a log.
  when({ groups: { status, name }, before, results }) {
    if (results.mentionOf(name)) return true;
    if (status === 'ERROR') return before.slice(-3).some((line) => /^X?PASS: /.test(line));
    return before.slice(-40).some((line) => ANY_RESULT.test(line)) || (before.at(-1) === '' && results.count > 0);
  },
  endsBefore: (next, _, { text, lines }) =>
    lines.length === 0 ? next !== '='.repeat(text.length) : NEXT_LOG.test(next),
  endsWith: (next, _, { lines }) => lines.length > 0 && END_OF_LOG.test(next),
  read({ text, groups: { name }, lines, results }) {
    // The heading of a log leaves out the script's extension where Automake knows it.
    const names = ['', '.sh', '.test', '.exe', '.py', '.pl'].map((ending) => name + ending);
    return { name: names.find((each) => results.mentionOf(each)) ?? name, output: lines.slice(1), resultLine: text };
  },
};
