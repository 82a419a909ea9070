export interface AdvisorBlock {
  name: string;
  reason?: string;
  output: string[];
}

const SUMMARY = /^<summary>(.*)<\/summary>$/;
const EXPLAINED = ' (Likely Already Failing)';
/** What the advisor writes after a block. Output can imitate a block's end, but rarely what follows it too. */
const FOLLOWS_A_BLOCK = /^(?:<details>$|### |If these failures are unrelated|<!--PREMERGE ADVISOR)/;

/**
 * Lifts the `<details>` blocks out of a comment. Their content is not escaped, so a Markdown parser would take a
 * test's output for the comment's own structure; what is left is safe to parse.
 */
export function liftBlocks(lines: string[]): { blocks: AdvisorBlock[]; outline: string; isCutShort: boolean } {
  const blocks: AdvisorBlock[] = [];
  const outline: string[] = [];
  const bare = lines.map((line) => line.trim());
  const nextText = (from: number): string | undefined => bare.slice(from, from + 4).find(Boolean);
  let isCutShort = false;
  for (let at = 0; at < lines.length; at++) {
    const summary = bare[at] === '<details>' ? SUMMARY.exec(bare[at + 1] ?? '')?.[1] : undefined;
    if (summary === undefined) {
      outline.push(bare[at] ?? '');
      continue;
    }
    const fence = at + 2 + bare.slice(at + 2, at + 8).indexOf('```');
    let [end, fallback] = [fence + 1, -1];
    for (; end < lines.length; end++) {
      if (bare[end] !== '```' || bare[end + 1] !== '</details>') continue;
      if (FOLLOWS_A_BLOCK.test(nextText(end + 2) ?? '<details>')) break;
      fallback = end;
    }
    if (end >= lines.length && fallback >= 0) end = fallback;
    isCutShort ||= end >= lines.length;
    const isExplained = summary.endsWith(EXPLAINED);
    blocks.push({
      name: isExplained ? summary.slice(0, -EXPLAINED.length) : summary,
      reason: isExplained ? bare[at + 2] : undefined,
      output: lines.slice(fence + 1, end),
    });
    outline.push('');
    at = end + 1;
  }
  return { blocks, outline: outline.join('\n'), isCutShort };
}
