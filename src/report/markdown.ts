import type { Evidence, Report } from '../model/finding.ts';
import { uniqueBy } from '../text/collections.ts';
import { baseName } from '../text/paths.ts';
import { withoutMarkers } from '../text/plain.ts';
import { code, count, type Prose } from '../text/prose.ts';
import { newIssueUrl } from './issue-text.ts';
import { encoded, fenced, folded, link, table } from './markdown-parts.ts';
import { headlineOf, type Problem, problemsOf, sentenceOf, subjectOf, wrongIn } from './problems.ts';

export interface MarkdownOptions {
  /** Without it nothing is linked. */
  repositoryUrl?: string;
  /** The commits to link lines to, where the report was made without the repository. */
  commits?: { base: string; head: string };
  /** The pull request's head, named in the footer. */
  head?: string;
  issueLabel?: string;
  isRerunning?: boolean;
  /** What was done about the result. */
  remarks?: Prose[];
  maxLength?: number;
}

/** How much is shown. Excerpts go first, then the details of later problems, and rows last. */
interface Budget {
  excerptLines: number;
  details: number;
  rows: number;
}

const BUDGETS: Budget[] = [
  { excerptLines: 30, details: 10, rows: 200 },
  { excerptLines: 8, details: 10, rows: 200 },
  { excerptLines: 0, details: 10, rows: 200 },
  { excerptLines: 0, details: 3, rows: 200 },
  { excerptLines: 0, details: 3, rows: 50 },
  { excerptLines: 0, details: 1, rows: 10 },
  { excerptLines: 0, details: 0, rows: 3 },
];
const OPEN_ROWS = 8;
const OPEN_DETAILS = 3;
const LONGEST_PATCH = 8000;
const MOST_NAMES_LISTED = 100;
const ICONS: Record<Problem['verdict'], string> = { related: '❌', unknown: '❓', infrastructure: '✅' };

export const COMMENT_LIMIT = 65_536;

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const problems = problemsOf(report);
  const { maxLength = COMMENT_LIMIT - 1 } = options;
  let text = '';
  for (const budget of BUDGETS) {
    text = withoutMarkers(render(report, problems, { ...options, commits: report.commits ?? options.commits }, budget));
    if (text.length <= maxLength) break;
  }
  return text;
}

function render(report: Report, problems: Problem[], options: MarkdownOptions, budget: Budget): string {
  const blocks = [`**${headlineOf(report, problems, options.isRerunning)}**`];
  if (problems.length > 1) blocks.push(overview(problems, budget));
  const details = problems
    .slice(0, budget.details)
    .map((problem, index) =>
      detailsOf(problem, problems.length > 1 ? index + 1 : undefined, { ...options, headline: blocks[0] }, budget),
    );
  blocks.push(...details.slice(0, OPEN_DETAILS));
  if (details.length > OPEN_DETAILS)
    blocks.push(
      folded(`Details of problems ${OPEN_DETAILS + 1} to ${details.length}`, details.slice(OPEN_DETAILS).join('\n\n')),
    );
  const remarks = [...(options.remarks ?? []), ...report.notes].slice(0, 8);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join('\n>\n'));
  if (options.head)
    blocks.push(
      `<sub>premerge-triage, for commit ${code(options.head.slice(0, 7))}. This is advice, not a merge gate.</sub>`,
    );
  return `${blocks.join('\n\n')}\n`;
}

function overview(problems: Problem[], budget: Budget): string {
  const header = ['#', 'Verdict', 'What failed', 'Problem'];
  const rows = problems
    .slice(0, budget.rows)
    .map((problem, index) => [
      String(index + 1),
      `${ICONS[problem.verdict]} ${problem.status}`.replaceAll(' ', '\u00a0'),
      subjectOf(problem, 1) ?? '',
      wrongIn(problem),
    ]);
  const blocks = [table(header, rows.slice(0, OPEN_ROWS))];
  if (rows.length > OPEN_ROWS)
    blocks.push(
      folded(`${count(rows.length - OPEN_ROWS, 'more problem').prose}`, table(header, rows.slice(OPEN_ROWS))),
    );
  if (problems.length > rows.length)
    blocks.push(
      `${count(problems.length - rows.length, 'more problem').prose} did not fit here. The JSON report has them all.`,
    );
  return blocks.join('\n\n');
}

function detailsOf(
  problem: Problem,
  number: number | undefined,
  options: MarkdownOptions & { headline?: string },
  budget: Budget,
): string {
  const { first, findings, evidence, verdict } = problem;
  const opening =
    number === undefined
      ? sentenceOf(problem)
      : `**${number}. ${ICONS[verdict]} ${problem.status}.** ${sentenceOf(problem)}`;
  const blocks = [[opening, ...evidence.map((each) => `- ${evidenceLine(each, options)}`)].join('\n')];
  // With one problem, the first line may have already given the step.
  const step =
    number === undefined && options.headline?.includes(problem.nextStep) ? '' : `**Next:** ${problem.nextStep}`;
  blocks.push([step, issueLine(problem, options)].filter(Boolean).join(' '));
  blocks.push(...patchOf(problem));

  const jobs = uniqueBy(
    findings.flatMap(({ failure }) => failure.jobs),
    (job) => job.name,
  ).slice(0, 5);
  const names = findings.slice(0, MOST_NAMES_LISTED).map(({ failure }) => failure.target ?? '');
  if (budget.excerptLines > 0 && findings.length > 2)
    blocks.push(
      folded(
        `All ${findings.length} that failed`,
        fenced([...names, ...(findings.length > names.length ? ['…'] : [])].join('\n')),
      ),
    );
  const source =
    jobs.length > 0 ? `From ${jobs.map((job) => link(code(job.name), job.stepUrl ?? job.url)).join(', ')}.` : '';
  const excerpt = first.failure.excerpt.slice(0, budget.excerptLines);
  blocks.push(
    excerpt.length > 0
      ? folded('Log excerpt', [source, fenced(excerpt.join('\n'))].filter(Boolean).join('\n\n'))
      : source,
  );
  return blocks.filter(Boolean).join('\n\n');
}

function patchOf({ findings, verdict }: Problem): string[] {
  const patch = findings.find(({ fix }) => fix?.patch)?.fix?.patch;
  if (!patch) return [];
  if (patch.length > LONGEST_PATCH) return ['The fix is too long to show here. The JSON report has it.'];
  const fixed = findings.filter(({ fix }) => fix?.patch === patch).length;
  const share = fixed < findings.length ? ` for ${fixed} of the ${findings.length}` : '';
  return [
    verdict === 'related'
      ? `The fix${share}, for ${code('git apply')}:`
      : `The fix${share && `${share},`} for the base branch:`,
    fenced(patch, 'diff'),
  ];
}

function evidenceLine({ text, file, line, side, url }: Evidence, { repositoryUrl, commits }: MarkdownOptions): string {
  if (url) return `${text} (${link('see it', url)})`;
  if (!file) return text;
  const commit = commits?.[side ?? 'head'];
  if (!repositoryUrl || !commit) return line ? `${text} (${code(`${file}:${line}`)})` : text;
  const address = `${repositoryUrl}/blob/${commit}/${file.split('/').map(encoded).join('/')}${line ? `#L${line}` : ''}`;
  const name = baseName(file) === 'CMakeLists.txt' ? file.split('/').slice(-2).join('/') : baseName(file);
  return `${text} (${link(line ? code(`${name}:${line}`) : 'view', address.length < 2000 ? address : undefined)})`;
}

function issueLine(
  { first, verdict }: Problem,
  { repositoryUrl, issueLabel = 'infrastructure' }: MarkdownOptions,
): string {
  if (first.issue) return `This failure is tracked in ${link(`issue ${first.issue.number}`, first.issue.url)}.`;
  return verdict === 'infrastructure' && repositoryUrl
    ? `If no issue tracks this yet, ${link('open one', newIssueUrl(first, repositoryUrl, issueLabel))}: the form is filled in.`
    : '';
}
