// What this action stores in its own comments and issues. Every later release must read what an earlier one wrote.
import * as z from 'zod/mini';
import { identityOf } from '../../logs/fingerprint.ts';
import { uniqueBy } from '../../model/collections.ts';
import { kindOf } from '../../model/failure.ts';
import { type Cause, type Finding, VERDICT_OF } from '../../model/finding.ts';
import { printable, shorten } from '../../model/text/plain.ts';

export const COMMENT_MARKER = '<!-- premerge-triage -->';
export const ISSUE_MARKER = '<!-- premerge-triage issue -->';
const STORED = /^\r?\n<!-- record: ([A-Za-z0-9+/=]{1,30000}) -->/;
const MOST_SIGHTINGS = 30;
const MOST_PULL_REQUESTS = 100;

const key = z.string().check(z.regex(/^[\da-f]{16}$/));
const short = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const time = z.iso.datetime();

const SIGHTING = z.object({
  fingerprint: key,
  family: z.optional(key),
  kind: short(20),
  cause: z.enum(Object.keys(VERDICT_OF) as Cause[]),
  title: short(120),
  platform: z.optional(short(20)),
  firstSeen: time,
  lastSeen: time,
  // Earlier releases wrote none of the rest.
  identity: z.optional(key),
  /** The start of the commit on which it was last seen. */
  commit: z.optional(short(12)),
  leans: z.optional(z.enum(['related', 'infrastructure'])),
});

const COMMENT_RECORD = z.object({
  version: z.literal(1),
  head: short(64),
  /** The label that this action added, and so may remove. */
  label: z.optional(short(100)),
  /** The commit that the merge queue built, where the comment is about that. */
  queued: z.optional(short(64)),
  // Earlier releases wrote none of the next three.
  verdict: z.optional(short(20)),
  /** The signature of the pull request and the runs that the verdict is about. */
  state: z.optional(key),
  /** When the last of the runs that failed ended. */
  failedAt: z.optional(time),
  sightings: z.array(SIGHTING).check(z.maxLength(MOST_SIGHTINGS)),
});

const ISSUE_RECORD = z.object({
  version: z.literal(1),
  key,
  pullRequests: z
    .array(z.object({ number: z.int().check(z.positive()), seen: time }))
    .check(z.maxLength(MOST_PULL_REQUESTS)),
});

export type Sighting = z.infer<typeof SIGHTING>;
export type CommentRecord = z.infer<typeof COMMENT_RECORD>;
export type IssueRecord = z.infer<typeof ISSUE_RECORD>;

/** Only the line after a leading marker is read, so nothing quoted further down can pose as the record. */
function read<T>(body: string, marker: string, schema: z.ZodMiniType<T>): T | undefined {
  const encoded = body.startsWith(marker) ? STORED.exec(body.slice(marker.length))?.[1] : undefined;
  try {
    return encoded === undefined
      ? undefined
      : schema.safeParse(JSON.parse(Buffer.from(encoded, 'base64').toString())).data;
  } catch {
    return undefined;
  }
}

const header = (marker: string, record: object): string =>
  `${marker}\n<!-- record: ${Buffer.from(JSON.stringify(record)).toString('base64')} -->\n\n`;

export const readCommentRecord = (body: string): CommentRecord | undefined =>
  read(body, COMMENT_MARKER, COMMENT_RECORD);
export const readIssueRecord = (body: string): IssueRecord | undefined => read(body, ISSUE_MARKER, ISSUE_RECORD);
export const commentHeader = (record: CommentRecord): string => header(COMMENT_MARKER, record);
export const issueHeader = (record: IssueRecord): string =>
  header(ISSUE_MARKER, { ...record, pullRequests: record.pullRequests.slice(-MOST_PULL_REQUESTS) });

export function sightingOf(
  {
    failure,
    fingerprint,
    family,
    cause,
    leans,
  }: Pick<Finding, 'failure' | 'fingerprint' | 'family' | 'cause' | 'leans'>,
  seen: string,
): Sighting {
  const { detail, target, message, platform } = failure;
  const title = family
    ? 'flaky link: undefined symbols'
    : detail.type === 'runner-fault'
      ? detail.fault.name
      : [target, message.split('\n')[0]].filter(Boolean).join(': ');
  // In ASCII, so that the record's size in bytes is bounded too.
  return {
    fingerprint,
    family,
    kind: kindOf(failure),
    cause,
    title: shorten(printable(title).replace(/[^ -~]/g, '?'), 120),
    platform,
    firstSeen: seen,
    lastSeen: seen,
    identity: identityOf(failure),
    leans,
  };
}

export const shortCommit = (commit: string): string => commit.slice(0, 12);

/** Earlier sightings stay after a pass: a flake that a re-run cured is just what other pull requests need to know of. */
export function updatedSightings(earlier: Sighting[], findings: Finding[], seen: string, commit: string): Sighting[] {
  const current = findings
    .filter((finding) => finding.distinctive)
    .map((finding) => {
      // An experiment is this pull request's own word, so it speaks for no other.
      const isOwnWord = finding.failure.observation && VERDICT_OF[finding.cause] !== 'related';
      const sighting = sightingOf(isOwnWord ? { ...finding, cause: 'undetermined', leans: undefined } : finding, seen);
      return {
        ...sighting,
        commit: shortCommit(commit),
        firstSeen: earlier.find((old) => old.fingerprint === sighting.fingerprint)?.firstSeen ?? seen,
      };
    });
  const isSuperseded = (old: Sighting): boolean =>
    old.identity === undefined && current.some(({ fingerprint }) => fingerprint === old.fingerprint);
  return uniqueBy(
    [...current, ...earlier.filter((old) => !isSuperseded(old))],
    (each) => each.identity ?? each.fingerprint,
  ).slice(0, MOST_SIGHTINGS);
}
