// The comments that LLVM's premerge advisor leaves, one for each platform.
import type { Nodes } from 'mdast';
import { bytesOf } from '../model/bytes.ts';
import type { Faults } from '../model/config.ts';
import { ExplainedError, orNothing } from '../model/errors.ts';
import { type Extraction, type Failure, undetailed, unread } from '../model/failure.ts';
import { LIMITS } from '../model/limits.ts';
import { type Platform, platformNamed } from '../model/platform.ts';
import { decodeText } from '../model/text/encoding.ts';
import { say } from '../model/text/prose.ts';
import { logLine } from './input/clean-line.ts';
import { readLog } from './log.ts';
import { litFailures } from './tests/readers/lit.ts';

const MARKER = /^<!--PREMERGE ADVISOR COMMENT: (\w+)-->/;

export const ADVISOR_ARTIFACTS = 'workflow-args-*';
export const isAdvisorArtifact = (entryName: string): boolean => /(?:^|\/)comments(?:-[\w-]+)?$/.test(entryName);

/** The platform of a comment that the advisor wrote: its marker comes first. People quote it further down. */
export const advisorPlatformOf = (body: string): Platform | undefined =>
  platformNamed(MARKER.exec(body.trimStart())?.[1] ?? '');

/** A comment of LLVM's buildbot has a `<summary>` too, and a plain log under it. */
export const looksLikeAdvisorText = (text: string): boolean =>
  /<!--PREMERGE ADVISOR COMMENT: |Test Results\s*$|<summary>(?!Here is the relevant piece of the build log)/m.test(
    text.slice(0, 100_000),
  );

interface AdvisorBlock {
  name: string;
  reason?: string;
  output: string[];
}

const SUMMARY = /^<summary>(.*)<\/summary>$/;
const EXPLAINED = / \(Likely Already Failing\)$/;
/** What the advisor writes after a block. Output can imitate a block's end, but rarely what follows it too. */
const FOLLOWS_A_BLOCK = /^(?:<details>$|### |If these failures are unrelated|<!--PREMERGE ADVISOR)/;

/**
 * Lifts the `<details>` blocks out of a comment. Their content is not escaped, so a Markdown parser would take a
 * test's output for the comment's own structure; what is left is safe to parse.
 */
function liftBlocks(lines: string[]): { blocks: AdvisorBlock[]; outline: string; isCutShort: boolean } {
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
    const name = summary.replace(EXPLAINED, '');
    blocks.push({ name, reason: name === summary ? undefined : bare[at + 2], output: lines.slice(fence + 1, end) });
    outline.push('');
    at = end + 1;
  }
  return { blocks, outline: outline.join('\n'), isCutShort };
}

const TITLE = /^\S{0,20} ?(\w+) \S{1,20} Test Results$/;
const REASONS = new Map<string | undefined, Failure['advisor']>([
  ['This test is flaky in main.', 'flaky'],
  ['This test is already failing at the base commit.', 'failing-at-base'],
]);
const SAYS_FAILED =
  /The build failed before running|another part of the build failed|too large to report|If these failures are unrelated/;
/** The advisor stops copying a command's output here, with no mark. */
const BLOCK_LINES_KEPT = 500;
/** The advisor's own text is a few hundred characters; a Markdown parser is not linear on hostile text. */
const LONGEST_OUTLINE = 20_000;

const textOf = (node: Nodes): string =>
  'value' in node ? node.value : 'children' in node ? node.children.map(textOf).join('') : '';

/** Reads one comment, or several, bare or inside a mail. */
export async function readAdvisorComment(body: string, extraFaults?: Faults): Promise<Extraction> {
  const { fromMarkdown } = await import('mdast-util-from-markdown');
  const lines = body.split('\n').map((line) => logLine(line).line);
  const { blocks, outline, isCutShort } = liftBlocks(lines);
  const nodes = fromMarkdown(outline.slice(0, LONGEST_OUTLINE).replace(/^[>\-*+ ]{40,}/gm, '')).children;
  const headings = nodes.filter((node) => node.type === 'heading').map(textOf);
  const prose = nodes.map(textOf).join('\n');
  const platforms = new Set(headings.flatMap((heading) => platformNamed(TITLE.exec(heading)?.[1] ?? '') ?? []));
  const platform = platforms.size === 1 ? [...platforms][0] : undefined;
  const hasFailedTests = headings.includes('Failed Tests');

  const failures: Failure[] = [];
  for (const block of blocks.slice(0, LIMITS.failures)) {
    const found = await readBlock(block, hasFailedTests, extraFaults);
    const advisor = REASONS.get(block.reason);
    failures.push(...found.map((failure) => ({ ...failure, platform: failure.platform ?? platform, advisor })));
  }
  if (isCutShort) failures.push(unread(say`The advisor's comment is cut short.`));
  if (blocks.length > LIMITS.failures)
    failures.push(unread(say`The advisor's comment lists more than ${LIMITS.failures} failures.`));
  if (failures.length === 0 && (SAYS_FAILED.test(prose) || hasFailedTests))
    failures.push(undetailed('The advisor reports a failure and gives no details.', { platform }));
  return { failures, showsSuccess: failures.length === 0 && prose.includes('The build succeeded and') };
}

async function readBlock(
  { name, output }: AdvisorBlock,
  isAmongTests: boolean,
  extraFaults?: Faults,
): Promise<Failure[]> {
  const isBuildStep = !isAmongTests || output.slice(0, 3).includes(`FAILED: ${name}`.trimEnd());
  if (!isBuildStep) return litFailures({ framework: 'lit', name, status: 'FAIL', output });
  const lines = output.some((line) => line.startsWith('FAILED: ')) ? output : [`FAILED: ${name}`, ...output];
  const { failures } = await readLog(bytesOf(lines.join('\n')), extraFaults);
  for (const { detail } of failures)
    if (detail.type === 'undefined-symbols' && output.length >= BLOCK_LINES_KEPT) detail.cutShort = true;
  return failures;
}

/** The file in a `workflow-args-*` artifact: a JSON list of the comments that are to be posted. */
export async function readAdvisorArtifact(content: Uint8Array, extraFaults?: Faults): Promise<Extraction> {
  const comments = orNothing((): unknown => JSON.parse(decodeText(content)));
  if (comments === undefined) throw new ExplainedError(say`the advisor's file is not JSON`);
  if (!Array.isArray(comments)) throw new ExplainedError(say`the advisor's file is not a list of comments`);
  const bodies = comments
    .map((comment: { body?: unknown } | null) => comment?.body)
    .filter((body) => typeof body === 'string');
  return readAdvisorComment(bodies.filter(advisorPlatformOf).join('\n\n'), extraFaults);
}
