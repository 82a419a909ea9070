import { RE2JS } from 're2js';
import { cached } from '../../../model/collections.ts';

const LARGEST_PROGRAM = 4000;
const compiled = new Map<string, RE2JS | undefined>();

/** A pull request writes these patterns, so they run on an engine that takes linear time. */
export function compileRegex(pattern: string): RE2JS | undefined {
  if (pattern.length > LARGEST_PROGRAM) return undefined;
  if (compiled.size > 5000) compiled.clear();
  return cached(compiled, pattern, () => compileRe2(translate(pattern), RE2JS.DOTALL));
}

/** Undefined for a pattern that is not well formed. */
export function compileRe2(pattern: string, flags = 0): RE2JS | undefined {
  try {
    return RE2JS.compile(pattern, flags);
  } catch {
    return undefined;
  }
}

/** CMake has no counted repeats and no `\d`; inside brackets its backslash is a plain character. */
function translate(pattern: string): string {
  return pattern.replace(/\\([^])|\[(\^?\]?[^\]]*)\]|[{}]/g, (whole, escaped?: string, set?: string) => {
    if (escaped !== undefined) return RE2JS.quote(escaped);
    return set === undefined ? `\\${whole}` : `[${set.replace(/[\\[\]]/g, '\\$&')}]`;
  });
}

interface RegexMatch {
  groups: string[];
  start: number;
  end: number;
}

export function* matchesOf(regex: RE2JS, text: string): Iterable<RegexMatch> {
  const matcher = regex.matcher(text);
  while (matcher.find()) {
    const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, index) => matcher.group(index) ?? '');
    yield { groups, start: matcher.start(), end: matcher.end() };
  }
}

/** `replacement` may name groups as `\1`. */
export function replaceMatches(regex: RE2JS, text: string, replacement: string, spend: (work: number) => void): string {
  let result = '';
  let done = 0;
  for (const { groups, start, end } of matchesOf(regex, text)) {
    if (start === end && start === text.length && done === start && start > 0) break;
    const groupOr = (_: string, char: string): string => (/\d/.test(char) ? (groups[Number(char)] ?? '') : char);
    const inserted = replacement.replace(/\\(.)/g, groupOr);
    // Each search may read the rest of the text.
    spend(inserted.length + text.length - start);
    result += text.slice(done, start) + inserted;
    done = end;
  }
  return result + text.slice(done);
}
