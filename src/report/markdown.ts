// A report as Markdown: an overview, and for each problem what failed, the reasons, the next step, the fix and the log.
import { uniqueBy } from '../model/collections.ts';
import { shownMessage } from '../model/failure.ts';
import { type Evidence, type Finding, type Report, SETTLE_IT, settleOf } from '../model/finding.ts';
import type { Commits } from '../model/observation.ts';
import { baseName, isWithin } from '../model/text/paths.ts';
import { withoutMarkers } from '../model/text/plain.ts';
import {
  capitalised,
  code,
  CODE_SPAN,
  count,
  fitsInCodeSpan,
  joinWithAnd,
  type Phrase,
  type Prose,
  shortId,
  trusted,
} from '../model/text/prose.ts';
import { newIssueUrl } from './issue-text.ts';
import { encoded, fenced, folded, link, table } from './markdown-parts.ts';
import { guiltyDiffOf, patchOf, type Problem, problemsOf, type Standing } from './problems.ts';
import {
  comparisonOf,
  culpritSentences,
  didNotFit,
  givesNextStep,
  headlineOf,
  nameOfFailed,
  outcomeOf,
  sentenceOf,
  testOf,
  whatFailed,
  whatIsWrong,
  whatWasChecked,
} from './sentences.ts';

export interface MarkdownOptions {
  /** Without it nothing is linked. */
  repositoryUrl?: string;
  /** The commits to link lines to, where the report was made without the repository. */
  commits?: Commits;
  issueLabel?: string;
  /** The pull request's head, named in the footer. */
  head?: string;
  isRerunning?: boolean;
  /** What was done about the result. */
  remarks?: Prose[];
  maxLength?: number;
}

/** How much is shown. Excerpts and long lists go first, then the details of later problems, and rows last. */
interface Budget {
  excerptLines: number;
  /** How many of the tests or targets are listed. */
  names: number;
  details: number;
  rows: number;
}

const BUDGETS: Budget[] = [
  { excerptLines: 30, names: 50, details: 10, rows: 200 },
  { excerptLines: 8, names: 10, details: 10, rows: 200 },
  { excerptLines: 0, names: 0, details: 10, rows: 200 },
  { excerptLines: 0, names: 0, details: 3, rows: 200 },
  { excerptLines: 0, names: 0, details: 3, rows: 50 },
  { excerptLines: 0, names: 0, details: 1, rows: 10 },
  { excerptLines: 0, names: 0, details: 0, rows: 3 },
];
const OPEN_ROWS = 8;
const OPEN_DETAILS = 3;
const MOST_REMARKS = 8;
const ICONS: Record<Standing, string> = {
  related: '❌',
  'leans-related': '⚠️',
  unknown: '❓',
  'leans-infrastructure': '❔',
  infrastructure: '✅',
};

export const COMMENT_LIMIT = 65_536;

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const problems = problemsOf(report);
  const { maxLength = COMMENT_LIMIT - 1 } = options;
  let text = '';
  for (const budget of BUDGETS) {
    text = withoutMarkers(render(report, problems, options, budget));
    if (text.length <= maxLength) break;
  }
  return text;
}

function render(report: Report, problems: Problem[], options: MarkdownOptions, budget: Budget): string {
  const blocks = [`**${headlineOf(report, problems, options.isRerunning)}**`];
  if (problems.length > 1) blocks.push(overview(problems, budget));
  const details = problems.slice(0, budget.details).map((problem, index) => {
    const label = `**${index + 1}. ${ICONS[problem.standing]} ${problem.status}.**`;
    return renderProblem(report, problem, options, budget, problems.length > 1 ? label : undefined);
  });
  blocks.push(...details.slice(0, OPEN_DETAILS));
  if (details.length > OPEN_DETAILS) {
    const which = details.length > OPEN_DETAILS + 1 ? `problems ${OPEN_DETAILS + 1} to` : 'problem';
    blocks.push(folded(`Details of ${which} ${details.length}`, details.slice(OPEN_DETAILS).join('\n\n')));
  }
  const remarks = [...(options.remarks ?? []), ...report.notes].slice(0, MOST_REMARKS);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join('\n>\n'));
  const head = options.head && code(shortId(options.head));
  if (head) blocks.push(`<sub>premerge-triage wrote this for commit ${head}. It is advice, and it can be wrong.</sub>`);
  return `${blocks.join('\n\n')}\n`;
}

function overview(problems: Problem[], budget: Budget): string {
  const header = ['#', 'Answer', 'What failed', 'Problem'];
  const rows = problems.slice(0, budget.rows).map((problem, index) => {
    const answer = `${ICONS[problem.standing]} ${problem.status}`.replaceAll(' ', '\u00a0');
    return [String(index + 1), answer, whatFailed(problem, 1) ?? '', capitalised(whatIsWrong(problem))];
  });
  const blocks = [table(header, rows.slice(0, OPEN_ROWS))];
  if (rows.length > OPEN_ROWS)
    blocks.push(folded(count(rows.length - OPEN_ROWS, 'more problem').prose, table(header, rows.slice(OPEN_ROWS))));
  if (problems.length > rows.length) blocks.push(didNotFit(problems.length - rows.length));
  return blocks.join('\n\n');
}

const LONGEST_PATCH = 8000;
const LONGEST_COMMAND = 2000;
const LONGEST_ADDRESS = 2000;
const MOST_JOBS = 5;

/** `label` goes before the first sentence, where there are several problems. */
function renderProblem(
  report: Report,
  problem: Problem,
  links: MarkdownOptions,
  budget: Budget,
  label?: string,
): string {
  const { first, evidence, nextStep } = problem;
  const linked = (text: Prose, page: string): Phrase =>
    trusted(link(text, links.repositoryUrl && `${links.repositoryUrl}/${page}`));
  const command = (first.reproduce?.length ?? 0) <= LONGEST_COMMAND ? first.reproduce : undefined;
  const settle = (first.settle?.length ?? 0) <= LONGEST_COMMAND ? settleOf(first) : undefined;
  const points = [
    ...culpritSentences(problem, linked),
    ...evidence.map((each) => evidenceLine(each, report, { ...links, commits: first.commits ?? links.commits })),
    whatWasChecked(report, problem),
    command && fitsInCodeSpan(command) && `Reproduce: ${code(command)}`,
  ].flatMap((point) => (point ? `- ${point}` : []));
  const guiltyDiff = guiltyDiffOf(first);
  const opening = [label, sentenceOf(problem)].filter(Boolean).join(' ');
  const comparison = comparisonOf(first).flatMap((side) => [`${side.label}:`, fenced(side.text)]);
  const next = !givesNextStep(report, problem) && `**Next:** ${nextStep}`;
  const blocks = [
    ...(comparison.length > 0 ? [opening, ...comparison, points.join('\n')] : [[opening, ...points].join('\n')]),
    guiltyDiff && fenced(guiltyDiff, 'diff'),
    ...(command && !fitsInCodeSpan(command) ? ['Reproduce:', fenced(command, 'sh')] : []),
    [next, issueLine(problem, links), settle && SETTLE_IT].filter(Boolean).join(' '),
    settle && fenced(settle, 'sh'),
    ...patchBlocks(problem, report),
    allThatFailed(problem, budget.names),
    ...logBlocks(problem, budget.excerptLines),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

function evidenceLine({ text, file, line, side, url }: Evidence, report: Report, links: MarkdownOptions): string {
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

function issueLine(
  { first, standing }: Problem,
  { repositoryUrl, issueLabel = 'infrastructure' }: MarkdownOptions,
): string {
  if (first.issue) return `This failure is tracked in ${link(`issue ${first.issue.number}`, first.issue.url)}.`;
  if (standing !== 'infrastructure' || !repositoryUrl || !first.distinctive || first.culprit?.mendedBy) return '';
  return `If nobody has reported this yet, you can ${link('open an issue', newIssueUrl(first, repositoryUrl, issueLabel))}.`;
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
  const rowOf = (finding: Finding): string[] => [code(nameOfFailed(finding) ?? ''), outcomeOf(finding)];
  const list = testOf(first) ? table(['Test', 'What happened'], shown.map(rowOf)) : listOfFailures(shown);
  const rest = findings.length > most ? `\n\nThe JSON report lists the other ${findings.length - most}.` : '';
  return folded(`The ${findings.length} ${testOf(first) ? 'tests that failed' : 'failures'}`, list + rest);
}

function logBlocks({ first, findings }: Problem, excerptLines: number): string[] {
  const jobs = findings.flatMap(({ failure }) => failure.jobs);
  const all = uniqueBy(jobs, (job) => job.name);
  const names = all.slice(0, MOST_JOBS).map((job) => link(code(job.name), job.stepUrl ?? job.url));
  if (all.length > MOST_JOBS) names.push(`${all.length - MOST_JOBS} more`);
  const excerpt = first.failure.excerpt.slice(0, excerptLines);
  return [
    names.length > 0 ? `The full log is in the ${all.length === 1 ? 'job' : 'jobs'} ${joinWithAnd(names)}.` : '',
    excerpt.length > 0 ? folded('Log excerpt', fenced(excerpt.join('\n'))) : '',
  ];
}
