// A job can pass without running a test: it may pick tests by the changed files, skip some, or reuse earlier results.
import type { Source } from '../../model/sources.ts';
import { withoutEscapes } from '../../model/text/plain.ts';

const PASSED = /\b(?:PASS(?:ED)?|Passed|OK|ok)\b|[✓✔√]/;
const NOT_RUN = /\b(?:skip(?:ped)?|ignored|disabled|unsupported|not run|not ok|todo|cached)\b/i;
const LONGEST_LINE = 4000;

/** Whether a line of the log says that the test of this name passed. */
export async function showsPassOf(log: Source, test: string): Promise<boolean> {
  const isPass = (raw: string): boolean => {
    const line = withoutEscapes(raw.slice(0, LONGEST_LINE));
    const at = line.indexOf(test);
    if (at < 0) return false;
    const [before, after] = [line.slice(0, at), line.slice(at + test.length)];
    // `add` is not `math.add`, `big-add` or `add/negative`.
    const isWholeName = /(?:^|\s)$/.test(before) && /^(?:\s|\.{2}|$)/.test(after);
    return isWholeName && PASSED.test(before + after) && !NOT_RUN.test(before + after);
  };
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of await log.open()) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n');
    rest = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    if (lines.some(isPass)) return true;
  }
  return isPass(rest);
}
