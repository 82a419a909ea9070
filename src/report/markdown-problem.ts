// One problem in Markdown: what failed, the reasons, the next step, the fix and the log.
import { uniqueBy } from '../model/collections.ts';
import { shownMessage } from '../model/failure.ts';
import { type Evidence, type Finding, type Report, SETTLE_IT, settleOf } from '../model/finding.ts';
import { baseName, isWithin } from '../model/text/paths.ts';
import { code, CODE_SPAN, fitsInCodeSpan, joinWithAnd, type Phrase, type Prose, trusted } from '../model/text/prose.ts';
import { guiltyDiffOf } from './guilty.ts';
import { newIssueUrl } from './issue-text.ts';
import { encoded, fenced, folded, link, table } from './markdown-parts.ts';
import { patchOf, type Problem } from './problems.ts';
import { culpritSentences, nameOfFailed, sentenceOf, whatWasChecked } from './sentences.ts';
import { comparisonOf, outcomeOf, testOf } from './tests.ts';

export interface Links {
  /** Without it nothing is linked. */
  repositoryUrl?: string;
  /** The commits to link lines to, where the report was made without the repository. */
  commits?: { base: string; head: string };
  issueLabel?: string;
}

export interface Layout {
  /** What goes before the first sentence, where there are several problems. */
  label?: string;
  showsNextStep: boolean;
  excerptLines: number;
  /** How many of the tests or targets are listed. */
  names: number;
}

const LONGEST_PATCH = 8000;
const LONGEST_COMMAND = 2000;
const LONGEST_ADDRESS = 2000;
const MOST_JOBS = 5;

export function renderProblem(report: Report, problem: Problem, links: Links, layout: Layout): string {
  const { first, evidence, standing, nextStep } = problem;
  const linked = (label: Prose, page: string): Phrase =>
    trusted(link(label, links.repositoryUrl && `${links.repositoryUrl}/${page}`));
  const command = (first.reproduce?.length ?? 0) <= LONGEST_COMMAND ? first.reproduce : undefined;
  const settle = (first.settle?.length ?? 0) <= LONGEST_COMMAND ? settleOf(first) : undefined;
  const points = [
    ...culpritSentences(problem, linked),
    ...evidence.map((each) => evidenceLine(each, report, { ...links, commits: first.commits ?? links.commits })),
    standing === 'unknown' && whatWasChecked(report, problem),
    command && fitsInCodeSpan(command) && `Reproduce: ${code(command)}`,
  ].flatMap((point) => (point ? `- ${point}` : []));
  const guiltyDiff = guiltyDiffOf(first);
  const opening = [layout.label, sentenceOf(problem)].filter(Boolean).join(' ');
  const comparison = comparisonOf(first).flatMap(({ label, text }) => [`${label}:`, fenced(text)]);
  return [
    ...(comparison.length > 0 ? [opening, ...comparison, points.join('\n')] : [[opening, ...points].join('\n')]),
    guiltyDiff && fenced(guiltyDiff, 'diff'),
    ...(command && !fitsInCodeSpan(command) ? ['Reproduce:', fenced(command, 'sh')] : []),
    [layout.showsNextStep && `**Next:** ${nextStep}`, issueLine(problem, links), settle && SETTLE_IT]
      .filter(Boolean)
      .join(' '),
    settle && fenced(settle, 'sh'),
    ...patchBlocks(problem, report),
    allThatFailed(problem, layout.names),
    ...logBlocks(problem, layout.excerptLines),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function evidenceLine({ text, file, line, side, url }: Evidence, report: Report, links: Links): string {
  if (url) return `${text} (${link('see it', url)})`;
  if (!file) return text;
  const commit = links.commits?.[side ?? 'head'];
  // GitHub has no page for a submodule's file under the project's own address.
  const isInSubmodule = report.examined?.submodules.some((folder) => isWithin(file, folder));
  if (!links.repositoryUrl || !commit || isInSubmodule) return line ? `${text} (${code(`${file}:${line}`)})` : text;
  const path = file.split('/').map(encoded).join('/');
  const address = `${links.repositoryUrl}/blob/${commit}/${path}${line ? `#L${line}` : ''}`;
  if (address.length > LONGEST_ADDRESS) return text;
  // Where the sentence names the file, that name is the link.
  const names: string[] = [file, baseName(file)].map(code);
  const span = [...text.matchAll(CODE_SPAN)].find(([each]) => names.includes(each));
  if (span) return text.slice(0, span.index) + link(span[0], address) + text.slice(span.index + span[0].length);
  const name = baseName(file) === 'CMakeLists.txt' ? file.split('/').slice(-2).join('/') : baseName(file);
  return `${text} (${link(code(line ? `${name}:${line}` : name), address)})`;
}

function issueLine({ first, verdict }: Problem, { repositoryUrl, issueLabel = 'infrastructure' }: Links): string {
  if (first.issue) return `This failure is tracked in ${link(`issue ${first.issue.number}`, first.issue.url)}.`;
  return verdict === 'infrastructure' && repositoryUrl && first.distinctive && !first.culprit?.mendedBy
    ? `If nobody has reported this yet, you can ${link('open an issue', newIssueUrl(first, repositoryUrl, issueLabel))}.`
    : '';
}

function patchBlocks(problem: Problem, { subject }: Report): string[] {
  const { patch, fixed = 0 } = patchOf(problem) ?? {};
  if (!patch) return [];
  if (patch.length > LONGEST_PATCH) return ['The fix is too long to show here. The JSON report has it.'];
  const what = fixed < problem.findings.length ? `${fixed} of the ${problem.findings.length}` : 'it';
  const where = problem.first.cause === 'broken-base' ? ` on ${subject?.base ?? 'the base branch'}` : '';
  return [`This patch fixes ${what}${where}. You can apply it with ${code('git apply')}.`, fenced(patch, 'diff')];
}

/** A code block is for the log's words, so a sentence of ours makes it a list. */
function listOfFailures(findings: Finding[]): string {
  const failures = findings.map(({ failure }) => failure);
  return failures.some(({ target, isOwnMessage }) => target === null && isOwnMessage)
    ? failures.map((each) => `- ${each.target === null ? shownMessage(each).prose : code(each.target)}`).join('\n')
    : fenced(failures.map(({ target, message }) => target ?? message).join('\n'));
}

function allThatFailed({ first, findings }: Problem, most: number): string {
  if (most === 0 || findings.length <= (testOf(first) ? 1 : 2)) return '';
  const shown = findings.slice(0, most);
  const list = testOf(first)
    ? table(
        ['Test', 'What happened'],
        shown.map((finding) => [code(nameOfFailed(finding) ?? ''), outcomeOf(finding)]),
      )
    : listOfFailures(shown);
  const rest = findings.length > most ? `\n\nThe JSON report lists the other ${findings.length - most}.` : '';
  return folded(`The ${findings.length} ${testOf(first) ? 'tests that failed' : 'failures'}`, list + rest);
}

function logBlocks({ first, findings }: Problem, excerptLines: number): string[] {
  const all = uniqueBy(
    findings.flatMap(({ failure }) => failure.jobs),
    (job) => job.name,
  );
  const names = all.slice(0, MOST_JOBS).map((job) => link(code(job.name), job.stepUrl ?? job.url));
  if (all.length > MOST_JOBS) names.push(`${all.length - MOST_JOBS} more`);
  const excerpt = first.failure.excerpt.slice(0, excerptLines);
  return [
    names.length > 0 ? `The full log is in the ${all.length === 1 ? 'job' : 'jobs'} ${joinWithAnd(names)}.` : '',
    excerpt.length > 0 ? folded('Log excerpt', fenced(excerpt.join('\n'))) : '',
  ];
}
