// The findings of a linter that no reader knows: lines that each give a place and a remark, and then a count of them.
import { uniqueBy } from '../../model/collections.ts';
import { type Failure, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { projectPlacesIn, withoutPlaces } from '../places.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { isProgress, isWrapper } from '../ranking/signs.ts';

const COUNT =
  /\b[1-9]\d{0,8} (?:\w{1,20} ){0,2}(?:violations?|offen[cs]es?|bugs?|problems?|issues?|(?:lint|style) errors?)\b|\b(?:lint\w{0,5}|style) (?:checks? )?failed\b|\brule violations were found/i;
const TOOL =
  /\b(?:[a-z-]{2,20}lint|checkstyle|(?:find|spot)bugs|pmd|rubocop|phpcs|phpstan|psalm|credo|detekt|staticcheck|bandit)\b/i;
const NEAR_THE_END = 25;
/** A finding is at most this far from the next, since a tool may quote the source under each. */
const LONGEST_GAP = 30;
const IS_MILD = /\b(?:warn(?:ing)?|note|hint|info)\b\W/i;
const STACK_FRAME = /^(?:at |from |File "|#\d)|:\d{1,9}:in [`']/;

export function findingsOfUnknownLinter(lines: readonly string[], script: readonly string[]): Failure | undefined {
  const count = lines.findLastIndex((line) => COUNT.test(line.slice(0, 1000)));
  if (count < 0 || lines.slice(count + 1).filter((line) => !isWrapper(line)).length > NEAR_THE_END) return undefined;
  const isFinding = (line: string): boolean =>
    projectPlacesIn([line]).length > 0 && /[A-Za-z]{2} \S/.test(withoutPlaces(line)) && !STACK_FRAME.test(line);
  const all: number[] = [];
  for (let at = count - 1; at >= 0 && (all.at(-1) ?? count) - at <= LONGEST_GAP; at--)
    if (isFinding(lines[at] ?? '')) all.push(at);
  const texts = all.reverse().map((at) => lines[at] ?? '');
  // Where some findings are errors, the milder ones did not fail the step.
  const errors = texts.filter((line) => !IS_MILD.test(line.replace(/^\[INFO\]/, '')));
  const chosen = (errors.length > 0 ? errors : texts).slice(0, LIMITS.lintFindings);
  const [first] = chosen;
  if (first === undefined) return undefined;

  const findings = chosen.map((line) => ({
    file: '',
    ...projectPlacesIn([messageFrom(line)])[0],
    message: messageFrom(line),
  }));
  const shown = lines.slice(lines.indexOf(first), count).filter((line) => chosen.includes(line) || !isProgress(line));
  const tool = TOOL.exec([lines[count], ...script, ...lines.filter((line) => line.startsWith('$ '))].join('\n'))?.[0];
  return newFailure({ type: 'lint', tool: tool?.toLowerCase() ?? 'lint', findings }, messageFrom(first), {
    locations: uniqueBy(findings, ({ file, line }) => `${file}:${line}`)
      .slice(0, 40)
      .map(({ file, line }) => ({ file, line })),
    excerpt: excerptOf([...shown.slice(0, 28), lines[count] ?? '']),
  });
}
