// The comments that LLVM's premerge advisor leaves, one for each platform.
import type { Nodes } from 'mdast';
import { bytesOf } from '../../model/bytes.ts';
import type { FaultPattern } from '../../model/config.ts';
import { ExplainedError } from '../../model/errors.ts';
import { type Extraction, type Failure, newFailure, unread } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { platformNamed } from '../../model/platform.ts';
import { decodeText } from '../../model/text/encoding.ts';
import { say } from '../../model/text/prose.ts';
import { logLine } from '../input/clean-line.ts';
import { readLog } from '../log.ts';
import { litFailures } from '../tests/readers/lit.ts';
import { type AdvisorBlock, liftBlocks } from './blocks.ts';
import { advisorPlatformOf } from './names.ts';

const TITLE = /^\S{0,20} ?(\w+) \S{1,20} Test Results$/;
const REASONS = new Map<string | undefined, Failure['advisor']>([
  ['This test is flaky in main.', 'flaky'],
  ['This test is already failing at the base commit.', 'failing-at-base'],
]);
/** The advisor stops copying a command's output here, with no mark. */
const BLOCK_LINES_KEPT = 500;
/** The advisor's own text is a few hundred characters; a Markdown parser is not linear on hostile text. */
const LONGEST_OUTLINE = 20_000;

const textOf = (node: Nodes): string =>
  'value' in node ? node.value : 'children' in node ? node.children.map(textOf).join('') : '';

/** Reads one comment, or several, bare or inside a mail. */
export async function readAdvisorComment(body: string, extraFaults?: readonly FaultPattern[]): Promise<Extraction> {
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
    failures.push(
      ...found.map((failure) => ({
        ...failure,
        platform: failure.platform ?? platform,
        advisor: REASONS.get(block.reason),
      })),
    );
  }
  if (isCutShort) failures.push(unread(say`The advisor's comment is cut short.`));
  if (blocks.length > LIMITS.failures)
    failures.push(unread(say`The advisor's comment lists more than ${LIMITS.failures} failures.`));

  const saysFailed =
    /The build failed before running|another part of the build failed|too large to report|If these failures are unrelated/.test(
      prose,
    );
  if (failures.length === 0 && (saysFailed || hasFailedTests)) {
    failures.push(
      newFailure({ type: 'unrecognised' }, 'The advisor reports a failure and gives no details.', {
        platform,
        isOwnMessage: true,
      }),
    );
  }
  return { failures, showsSuccess: failures.length === 0 && prose.includes('The build succeeded and') };
}

async function readBlock(
  { name, output }: AdvisorBlock,
  isAmongTests: boolean,
  extraFaults?: readonly FaultPattern[],
): Promise<Failure[]> {
  const isBuildStep = !isAmongTests || output.slice(0, 3).includes(`FAILED: ${name}`.trimEnd());
  if (!isBuildStep) return litFailures({ framework: 'lit', name, status: 'FAIL', output });
  const hasOwnLine = output.some((line) => line.startsWith('FAILED: '));
  const { failures } = await readLog(
    bytesOf([...(hasOwnLine ? [] : [`FAILED: ${name}`]), ...output].join('\n')),
    extraFaults,
  );
  if (output.length < BLOCK_LINES_KEPT) return failures;
  return failures.map((failure) =>
    failure.detail.type === 'undefined-symbols'
      ? { ...failure, detail: { ...failure.detail, cutShort: true } }
      : failure,
  );
}

/** The file in a `workflow-args-*` artifact: a JSON list of the comments that are to be posted. */
export async function readAdvisorArtifact(
  content: Uint8Array,
  extraFaults?: readonly FaultPattern[],
): Promise<Extraction> {
  let comments: unknown;
  try {
    comments = JSON.parse(decodeText(content));
  } catch {
    throw new ExplainedError(say`the advisor's file is not JSON`);
  }
  if (!Array.isArray(comments)) throw new ExplainedError(say`the advisor's file is not a list of comments`);
  const bodies = (comments as ({ body?: unknown } | null)[])
    .map((comment) => comment?.body)
    .filter((body) => typeof body === 'string');
  return readAdvisorComment(bodies.filter(advisorPlatformOf).join('\n\n'), extraFaults);
}
