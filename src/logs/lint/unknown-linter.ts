// The findings of a linter that no reader knows: each gives a place and a remark, and the step ends with them.
import type { Failure, LintFinding } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { distinctPlaces, isStackFrame, placesOf, projectPlacesIn, withoutPlaces } from '../places.ts';
import { messageFrom, quotedFailure } from '../quote.ts';
import { isCount } from '../ranking/counts.ts';
import {
  COMPLAINT,
  FAILS_NOTHING,
  isProgress,
  isSummary,
  isWrapper,
  QUOTED_SOURCE,
  weightOf,
} from '../ranking/signs.ts';
import { ignoresAFailure } from '../shell.ts';

const COUNT =
  /\b[1-9]\d{0,8} (?:\w{1,20} ){0,2}(?:violations?|offen[cs]es?|bugs?|problems?|issues?|(?:lint|style) errors?)\b|\b(?:lint\w{0,5}|style) (?:checks? )?failed\b|\brule violations were found/i;
const TOOL =
  /\b(?:[a-z-]{0,20}lint|checkstyle|(?:find|spot)bugs|pmd|rubocop|phpcs|phpstan|psalm|credo|detekt|(?:static|lua)check|bandit|pyflakes|jshint|biome)\d?\b/i;
const NEAR_THE_END = 25;
/** A finding is at most this far from the next, since a tool may quote the source under each. */
const LONGEST_GAP = 30;
const IS_MILD = /\b(?:warn(?:ing)?|note|hint|info)\b\W/i;
/** A program that logs gives its file and line too, but no column. */
const STARTS_WITH_A_COLUMN = /^\S{1,500}(?::\d{1,9}:|: line \d{1,9}, col )\d/;
const FILE_HEADING = /^(?:\w{1,10}: )?([\w.:/\\@+-]{1,500}\.[a-z]{1,9}):?$/;
const UNDER_A_HEADING = /^(\d{1,9})(?::\d{1,9} | \| (?=ERROR|WARNING))/;
const POINTS_AT_A_PLACE = /^(?:-->|┌─|[,╭][-─]\[)/;

type Finding = LintFinding & { at: number; message: string };

/** The file may be on a finding's line, in a heading over several, or under it. */
function findingsIn(lines: readonly string[]): Finding[] {
  let heading: string | undefined;
  return lines.flatMap((text, at): Finding[] => {
    heading = FILE_HEADING.exec(text)?.[1] ?? heading;
    const [prefix, line] = UNDER_A_HEADING.exec(text) ?? [];
    if (prefix && heading) {
      const remark = text.slice(prefix.length).trim().replace(/ {2,}/g, ' ');
      return [{ at, file: heading, line: Number(line), message: `${heading}:${line}: ${remark}` }];
    }
    const [place] = projectPlacesIn([text]);
    if (!place || isStackFrame(text) || QUOTED_SOURCE.test(text) || FAILS_NOTHING.test(text)) return [];
    if (POINTS_AT_A_PLACE.test(text)) return [{ at: at - 1, ...place, message: lines[at - 1] ?? text }];
    const hasRemark = /[A-Za-z]{2} {1,9}\S/.test(withoutPlaces(text));
    return hasRemark ? [{ at, ...place, message: text.replace(/ {0,9}[━─]{3}.*/, '') }] : [];
  });
}

/** The last findings that follow each other closely. */
function lastRun(findings: Finding[], end: number): Finding[] {
  const gap = findings.findLastIndex(({ at }, index) => (findings[index + 1]?.at ?? end) - at > LONGEST_GAP);
  return findings.slice(gap + 1);
}

export function findingsOfUnknownLinter(printed: readonly string[], script: readonly string[]): Failure | undefined {
  const lines = printed.filter((line) => !isWrapper(line) || COUNT.test(line));
  const count = lines.findLastIndex((line, at) => at >= lines.length - NEAR_THE_END && COUNT.test(line.slice(0, 1000)));
  const all = lastRun(findingsIn(count < 0 ? lines : lines.slice(0, count)), count < 0 ? lines.length : count);
  // Where some findings are errors, the milder ones did not fail the step.
  const errors = all.filter(({ message }) => !IS_MILD.test(message.replace(/^\[INFO\]/, '')));
  const chosen = (errors.length > 0 ? errors : all).slice(0, LIMITS.lintFindings);
  const [first] = chosen;
  if (!first) return undefined;

  const traced = lines.filter((line) => /^(?:\$|\+{1,9}) /.test(line));
  const commands = [...script, ...traced].filter((line) => !/\binstall\b/.test(line));
  const tool = TOOL.exec([lines[count], ...commands].join('\n'))?.[0].toLowerCase();
  const isBareList =
    errors.length === all.length &&
    !ignoresAFailure(script) &&
    lines.slice(first.at).every((line) => STARTS_WITH_A_COLUMN.test(line) || isCount(line));
  // The step may have gone on, and failed at something else. Under a finding, a tool explains it.
  const end = count < 0 ? Math.max((all.at(-1)?.at ?? 0) + 2, lines.findLastIndex(isCount)) : count;
  const later = lines.slice(end + 1);
  const failsOtherwise = later.some((line) => weightOf(line) >= COMPLAINT && !isSummary(line) && !TOOL.test(line));
  if ((count < 0 && !tool && !isBareList) || failsOtherwise) return undefined;

  const findings = chosen.map(({ file, line, message }) => ({
    file: messageFrom(file),
    line,
    message: messageFrom(message),
  }));
  const starts = new Set(chosen.map(({ at }) => at));
  const isAmongThem = (at: number): boolean => at > first.at && (count < 0 || at < count);
  const shown = lines.filter((line, at) => starts.has(at) || (isAmongThem(at) && !isProgress(line)));
  const quoted = [...shown.slice(0, 28), ...lines.slice(count, count + 1)];
  const locations = placesOf(distinctPlaces(findings, 40));
  return quotedFailure({ type: 'lint', tool: tool ?? 'lint', findings }, first.message, quoted, { locations });
}
