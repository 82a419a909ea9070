import { shownMessage } from '../model/failure.ts';
import { type Finding, trackingKey } from '../model/finding.ts';
import { shorten, withoutMarkers } from '../model/text/plain.ts';
import { capitalised, code, say } from '../model/text/prose.ts';
import { encoded, fenced, link } from './markdown-parts.ts';

/** Browsers and GitHub refuse much longer addresses. */
const LONGEST_URL = 4000;
const LONGEST_NAME = 120;

export function issueTitle({ failure, family, cause }: Finding): string {
  const { detail, target, message, isOwnMessage, platform } = failure;
  // A sentence of ours has code spans of its own, which shortening could leave open.
  const sentence = message.length > LONGEST_NAME ? 'a step of the job' : shownMessage(failure).prose;
  const name = target === null && isOwnMessage ? sentence : code(shorten(target ?? message, LONGEST_NAME));
  let what = `${cause === 'flaky-test' ? 'Flaky' : 'Failing'}: ${name}`;
  if (detail.type === 'runner-fault') what = `Runner fault: ${code(detail.fault.name)}`;
  if (family) what = 'Flaky link: undefined symbols that are defined and linked';
  return withoutMarkers(`[CI] ${what}${platform ? ` (${platform})` : ''}`);
}

export function issueBody(finding: Finding, excerptLines = 20): string {
  const { problem, cause, failure } = finding;
  const [{ target }, [job], excerpt] = [failure, failure.jobs, failure.excerpt.slice(0, excerptLines)];
  const what = target ? `${code(target)}: ${problem}` : capitalised(problem);
  const blocks = [
    `This failure is not caused by the pull requests in which it appears. Its cause is recorded as ${code(cause)}.`,
    `${what}.${job ? ` It was first seen in ${link(code(job.name), job.url)}.` : ''}`,
    ...(excerpt.length > 0 ? [fenced(excerpt.join('\n'))] : []),
    say`Fingerprint: ${trackingKey(finding)}`,
  ];
  return withoutMarkers(blocks.join('\n\n'));
}

export const SIGHTINGS_HEADING = '### Pull requests that hit it';

export const sightingsList = (pullRequests: { number: number; seen: string }[]): string =>
  `${SIGHTINGS_HEADING}\n\n${pullRequests.map(({ number, seen }) => `- #${number} on ${seen.slice(0, 10)}`).join('\n')}`;

/** The form for a new issue, filled in. */
export function newIssueUrl(finding: Finding, repositoryUrl: string, label: string): string {
  const form = `${repositoryUrl}/issues/new?title=${encoded(issueTitle(finding))}&labels=${encoded(label)}`;
  const urls = [12, 4, 0].map((lines) => `${form}&body=${encoded(issueBody(finding, lines))}`);
  return urls.find((url) => url.length <= LONGEST_URL) ?? urls.at(-1) ?? '';
}
