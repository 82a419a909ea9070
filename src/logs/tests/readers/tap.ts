// The Test Anything Protocol, and Perl's `prove`.
import { eitherOf, indentOf, trimmedLines } from '../../../model/text/plain.ts';
import { firstPlaceIn, projectPlacesIn } from '../../places.ts';
import { explainThrown } from '../explain/exceptions.ts';
import { type Explanation, findLine, labelledSides, linesWhile } from '../explain/explanation.ts';
import { type Block, isOutdented, type TestReader } from '../reader.ts';

const NOT_OK = /^not ok(?: \d{1,9})?(?:(?: -)? (?<title>.{1,1000}))?$/;
const IS_EXPECTED = /# (?:TODO|SKIP)\b/i;
/** `prove` hides the results and shows only what a failed check says. */
const PERL_FAILED = /^# {3}Failed test (?:'(?<perlTitle>.{1,1000})'$|at )/;
const SUBTEST_FAILED = /^\s{1,80}(?:# Looks like you failed |not ok )/;
const PLACE =
  /(?:\bat|in test file) (\S{1,500}?),? line (\d{1,9})|^(?:location|at): '?(?:file:\/\/)?(\S{1,500}?):(\d{1,9})/;
/** YAML's sign that the value starts on the next line. */
const BLOCK_FOLLOWS = /(?<=^(?:expected|actual): +)\|-?$/;

const withoutHash = (text = ''): string => text.replace(/^#\s*/, '');
const hasPlace = (line: string): boolean => firstPlaceIn(line).length > 0 || PLACE.test(line.trim());

function explained(output: string[], resultLine: string): Explanation {
  const lines = trimmedLines(output);
  const [file, line] = findLine(lines, PLACE)?.groups.filter(Boolean) ?? [];
  // Node gives the place where the test begins. The stack has the check that failed.
  const stack = lines.indexOf('stack: |-');
  const thrown = stack < 0 ? undefined : explainThrown(lines.slice(stack + 1).map((text) => `at ${text}`)).locations;
  const sides = labelledSides(lines.map((text, at) => text.replace(BLOCK_FOLLOWS, () => lines[at + 1] ?? '')));
  const error = findLine(lines, /^(?:error|message): (.*)/);
  const said = error && /^[|>]/.test(error.groups[0] ?? '') ? lines[error.at + 1] : error?.groups[0];
  const remark = lines.find((text) => text.startsWith('#') && !PLACE.test(text) && !PERL_FAILED.test(text));
  const compared = sides.expected && sides.actual ? `${sides.actual} != ${sides.expected}` : undefined;
  const message = [withoutHash(resultLine), compared ?? said ?? withoutHash(remark)].filter(Boolean).join(': ');
  const locations = [...(thrown ?? []), ...(file ? [{ file, line: Number(line) }] : lines.flatMap(firstPlaceIn))];
  return { message, at: 0, locations, ...sides };
}

const proveSummary: TestReader = {
  framework: 'tap',
  words: ['(Wstat: '],
  starts: /^(?<name>\S{1,500}) {1,200}\(Wstat: (?<exit>\d{1,9})[^:]{1,40}: \d{1,9} Failed: (?<failed>\d{1,9})\)$/,
  read({ text, groups: { name, exit, failed }, before, results }) {
    const isShown = results.failures.some(({ locations }) => locations[0]?.file === name);
    if (isShown || (exit === '0' && failed === '0')) return [];
    // The output runs from the script's name to the next script's.
    const start = before.findLastIndex((line) => line.startsWith(`${name} ..`));
    const rest = linesWhile(before, start + 1, /^(?!\S{1,500} \.\.|Test Summary Report)/);
    return { output: start < 0 ? [] : [before[start] ?? '', ...rest], resultLine: text };
  },
};

/** A subtest of Perl or Node fails because a check inside it did, which has been read. */
function holdsFailures({ line, before, lines, results }: Block): boolean {
  if (lines.some((each) => each.includes("failureType: 'subtestsFailed'"))) return true;
  const above = before.findLast(Boolean) ?? '';
  return (
    results.count > 0 && SUBTEST_FAILED.test(above) && !IS_EXPECTED.test(above) && indentOf(above) > indentOf(line)
  );
}

const failedCheck: TestReader = {
  framework: 'tap',
  words: ['not ok', '#   Failed test'],
  starts: eitherOf(NOT_OK, PERL_FAILED),
  endsBefore(next, line, block) {
    if (!next.startsWith('#')) return /^(?:(?:not )?ok\b|\d+\.\.\d)/.test(next) || isOutdented(next, line, block);
    const isOwnRemark = NOT_OK.test(block.text) && block.lines.length === 0;
    return /^# (?:Subtest|Looks like|tests \d)/.test(next) || (PERL_FAILED.test(next) && !isOwnRemark);
  },
  read(block) {
    const { line, text, groups, before, lines } = block;
    if (IS_EXPECTED.test(text) || holdsFailures(block)) return [];
    // Some runners print a test's error before its result, indented under a comment.
    const earlier = before.slice(before.findLastIndex((each) => /^\S|^\s*(?:not )?ok\b/.test(each)) + 1);
    const message = earlier.find(hasPlace)?.trim();
    if (groups.title && message && !lines.some((each) => hasPlace(each) || /^\s*---$/.test(each))) {
      const locations = projectPlacesIn(earlier);
      return { name: groups.title, output: earlier, resultLine: text, explain: () => ({ message, at: 0, locations }) };
    }
    const output = [line, ...lines];
    const explanation = explained(output, text);
    const name = groups.title ?? groups.perlTitle ?? explanation.locations?.[0]?.file ?? text;
    return { name, output, explain: () => explanation };
  },
};

export const TAP = [proveSummary, failedCheck];
