import { indentOf } from '../../../model/text/plain.ts';
import { firstPlaceIn, projectPlacesIn } from '../../places.ts';
import { type Explanation, findLine, labelledSides, linesWhile } from '../explain/explanation.ts';
import { explainThrown } from '../explain/thrown.ts';
import { block, type TestReader } from '../reader.ts';

const NOT_OK = /^not ok(?: (\d{1,9}))?(?:(?: -)? (.{1,1000}))?$/;
const IS_EXPECTED = /# (?:TODO|SKIP)\b/i;
/** `prove` hides the results and shows only what a failed check says. */
const PERL_FAILED = /^# {3}Failed test (?:'(.{1,1000})'$|at )/;
const SUBTEST_FAILED = /^\s{1,80}(?:# Looks like you failed |not ok )/;
const PROVE_SUMMARY = /^(\S{1,500}) {1,200}\(Wstat: (\d{1,9})[^:]{1,40}: \d{1,9} Failed: (\d{1,9})\)$/;
const PLACE =
  /(?:\bat|in test file) (\S{1,500}?),? line (\d{1,9})|^(?:location|at): '?(?:file:\/\/)?(\S{1,500}?):(\d{1,9})/;

function explained(output: string[], resultLine: string): Explanation {
  const lines = output.map((line) => line.trim());
  const [file, line] = findLine(lines, PLACE)?.groups.filter(Boolean) ?? [];
  // Node gives the place where the test begins. The stack has the check that failed.
  const stack = lines.indexOf('stack: |-');
  const thrown = stack < 0 ? undefined : explainThrown(lines.slice(stack + 1).map((text) => `at ${text}`)).locations;
  const sides = labelledSides(lines);
  const error = findLine(lines, /^(?:error|message): (.*)/);
  const said = error && /^[|>]/.test(error.groups[0] ?? '') ? lines[error.at + 1] : error?.groups[0];
  const remark = lines
    .find((text) => text.startsWith('#') && !PLACE.test(text) && !PERL_FAILED.test(text))
    ?.replace(/^#\s*/, '');
  const compared = sides.expected && sides.actual ? `${sides.actual} != ${sides.expected}` : undefined;
  return {
    message: [resultLine, compared ?? said ?? remark].filter(Boolean).join(': '),
    at: 0,
    locations: [...(thrown ?? []), ...(file ? [{ file, line: Number(line) }] : lines.flatMap(firstPlaceIn))],
    ...sides,
  };
}

/** What `prove` printed from a script's name to the next script's. */
function outputOf(script: string, before: readonly string[]): string[] {
  const start = before.findLastIndex((line) => line.startsWith(`${script} ..`));
  const rest = linesWhile(before, start + 1, (line) => !/^\S{1,500} \.\.|^Test Summary Report/.test(line));
  return start < 0 ? [] : [before[start] ?? '', ...rest];
}

const hasPlace = (line: string): boolean => firstPlaceIn(line).length > 0 || PLACE.test(line.trim());

export const tap: TestReader = {
  words: ['not ok', '#   Failed test', '(Wstat: '],
  open(text, { line, before, results }) {
    const [, script, exit, failed] = (text.endsWith(')') && PROVE_SUMMARY.exec(text)) || [];
    if (script) {
      const isShown = results.failures.some(({ locations }) => locations[0]?.file === script);
      if (isShown || (exit === '0' && failed === '0')) return true;
      results.add({
        framework: 'tap',
        name: script,
        status: 'FAIL',
        output: outputOf(script, before),
        resultLine: text,
      });
      return true;
    }
    const [result, perl] = [NOT_OK.exec(text), PERL_FAILED.exec(text)];
    if (!result && !perl) return undefined;
    const endsBefore = (next: string, nextLine: string, soFar: readonly string[]): boolean => {
      if (next.startsWith('#'))
        return (
          /^# (?:Subtest|Looks like|tests \d)/.test(next) || (PERL_FAILED.test(next) && (!result || soFar.length > 0))
        );
      return /^(?:(?:not )?ok\b|\d+\.\.\d)/.test(next) || (next !== '' && indentOf(nextLine) <= indentOf(line));
    };
    // A subtest of Perl fails because a check inside it did, which has been read.
    const above = before.findLast(Boolean) ?? '';
    const holdsFailures =
      results.count > 0 && SUBTEST_FAILED.test(above) && !IS_EXPECTED.test(above) && indentOf(above) > indentOf(line);
    // Some runners print a test's error before its result, indented under a comment.
    const earlier = before.slice(
      before.findLastIndex((each) => /^\S/.test(each) || /^\s*(?:not )?ok\b/.test(each)) + 1,
    );
    return block({ endsBefore }, (rest) => {
      if (
        IS_EXPECTED.test(text) ||
        holdsFailures ||
        rest.some((each) => each.includes("failureType: 'subtestsFailed'"))
      )
        return;
      const output = [line, ...rest];
      if (result?.[2] && earlier.some(hasPlace) && !rest.some((each) => hasPlace(each) || /^\s*---$/.test(each))) {
        const reason = earlier.find(hasPlace)?.trim() ?? '';
        const explanation = { message: reason, at: 0, locations: projectPlacesIn(earlier) };
        return results.add({
          framework: 'tap',
          name: result[2],
          status: 'FAIL',
          output: earlier,
          resultLine: text,
          explanation,
        });
      }
      const explanation = explained(output, text.replace(/^#\s*/, ''));
      const name = result?.[2] ?? perl?.[1] ?? explanation.locations?.[0]?.file ?? text;
      results.add({ framework: 'tap', name, status: 'FAIL', output, explanation });
    });
  },
};
