// What this action stores in its own comments and issues. Every later release must read what an earlier one wrote.
import * as z from 'zod/mini';
import { outputHashOf } from '../../logs/compare/likeness.ts';
import { printoutOf } from '../../logs/compare/printout.ts';
import { normalised } from '../../logs/fingerprint.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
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
  /** It comes from a record of version 1, whose fingerprints were made differently, so its title is matched too. */
  isFromVersion1: z.optional(z.literal(true)),
  /** The start of the commit on which it was last seen. */
  commit: z.optional(short(12)),
  leans: z.optional(z.enum(['related', 'infrastructure'])),
  /** For output that no reader knows: a hash of all that its step printed. */
  output: z.optional(key),
});

const COMMENT_RECORD = z.object({
  version: z.literal([1, 2]),
  head: short(64),
  /** The label that this action added, and so may remove. */
  label: z.optional(short(100)),
  /** The commit that the merge queue built, where the comment is about that. */
  queued: z.optional(short(64)),
  // Version 2 added the next three.
  verdict: z.optional(short(20)),
  /** The signature of the pull request and the runs that the verdict is about. */
  state: z.optional(key),
  /** When the last of the runs that failed ended. */
  failedAt: z.optional(time),
  sightings: z.array(SIGHTING).check(z.maxLength(MOST_SIGHTINGS)),
});

const ISSUE_RECORD = z.object({
  /** It stays 1 until the failure is seen again, because only then is its new key known. */
  version: z.literal([1, 2]),
  key,
  pullRequests: z
    .array(z.object({ number: z.int().check(z.positive()), seen: time }))
    .check(z.maxLength(MOST_PULL_REQUESTS)),
});

export type Sighting = z.infer<typeof SIGHTING>;
export type CommentRecord = Omit<z.infer<typeof COMMENT_RECORD>, 'version'>;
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

export function readCommentRecord(body: string): CommentRecord | undefined {
  const stored = read(body, COMMENT_MARKER, COMMENT_RECORD);
  if (!stored) return undefined;
  const { version, ...record } = stored;
  if (version === 2) return record;
  return { ...record, sightings: record.sightings.map((each) => ({ ...each, isFromVersion1: true })) };
}

export const readIssueRecord = (body: string): IssueRecord | undefined => read(body, ISSUE_MARKER, ISSUE_RECORD);
export const commentHeader = (record: CommentRecord): string => header(COMMENT_MARKER, { version: 2, ...record });
export const issueHeader = (record: IssueRecord): string =>
  header(ISSUE_MARKER, { ...record, pullRequests: record.pullRequests.slice(-MOST_PULL_REQUESTS) });

/** In ASCII, so that the record's size in bytes is bounded too. */
export function titleOf({ detail, target, message }: Failure): string {
  const title =
    detail.type === 'runner-fault' ? detail.fault.name : [target, message.split('\n')[0]].filter(Boolean).join(': ');
  return shorten(printable(title).replace(/[^ -~]/g, '?'), 120);
}

/** Undefined for a failure that a reader understood, and for output that does not say which check failed. */
export function outputOf(failure: Failure): string | undefined {
  const [log] = failure.detail.type === 'unrecognised' ? (failure.logs ?? []) : [];
  return log && outputHashOf(failure, printoutOf(log));
}

type Titled = Pick<Sighting, 'kind' | 'platform' | 'title'>;

/** A long title is cut at a place that depends on the length of its paths, so only what both hold is compared. */
function hasSameTitle(one: Titled, other: Titled): boolean {
  if (one.kind !== other.kind || one.platform !== other.platform || one.kind === 'link') return false;
  const isCut = ({ title }: Titled): boolean => title.endsWith('…');
  const textOf = ({ title }: Titled): string => normalised(title.replace(/(?<= )\S{0,120}…$/, ''));
  const starts = (short: Titled, long: Titled): boolean => isCut(short) && textOf(long).startsWith(textOf(short));
  return textOf(one) === textOf(other) || starts(one, other) || starts(other, one);
}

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
  return {
    fingerprint,
    family,
    kind: kindOf(failure),
    cause,
    title: family ? 'flaky link: undefined symbols' : titleOf(failure),
    platform: failure.platform,
    firstSeen: seen,
    lastSeen: seen,
    leans,
    output: outputOf(failure),
  };
}

/** Whether a stored sighting is of the same failure as a new one. */
export const isSightingOf = (stored: Sighting, current: Titled & Pick<Sighting, 'fingerprint' | 'output'>): boolean =>
  stored.fingerprint === current.fingerprint ||
  (!!current.output && stored.output === current.output) ||
  (!!(stored.isFromVersion1 ?? (stored.output && current.output)) && hasSameTitle(stored, current));

export const shortCommit = (commit: string): string => commit.slice(0, 12);

/** Earlier sightings stay after a pass: a flake that a re-run cured is just what other pull requests need to know of. */
export function updatedSightings(earlier: Sighting[], findings: Finding[], seen: string, commit: string): Sighting[] {
  const current = findings
    .filter((finding) => finding.distinctive || outputOf(finding.failure))
    .map((finding) => {
      // An experiment is this pull request's own word, so it speaks for no other.
      const isOwnWord = finding.failure.observation && VERDICT_OF[finding.cause] !== 'related';
      const sighting = sightingOf(isOwnWord ? { ...finding, cause: 'undetermined', leans: undefined } : finding, seen);
      return {
        ...sighting,
        commit: shortCommit(commit),
        firstSeen: earlier.find((old) => isSightingOf(old, sighting))?.firstSeen ?? seen,
      };
    });
  const others = earlier.filter((old) => !current.some((each) => isSightingOf(old, each)));
  return [...uniqueBy(current, ({ fingerprint }) => fingerprint), ...others].slice(0, MOST_SIGHTINGS);
}
