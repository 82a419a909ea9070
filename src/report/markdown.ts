import type { Report } from '../model/finding.ts';
import { withoutMarkers } from '../model/text/plain.ts';
import { capitalised, code, count, type Prose, shortId } from '../model/text/prose.ts';
import { givesNextStep, headlineOf } from './headline.ts';
import { folded, table } from './markdown-parts.ts';
import { type Links, renderProblem } from './markdown-problem.ts';
import { type Problem, problemsOf, type Standing } from './problems.ts';
import { whatFailed, whatIsWrong } from './sentences.ts';

export interface MarkdownOptions extends Links {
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
  const details = problems.slice(0, budget.details).map((problem, index) =>
    renderProblem(report, problem, options, {
      ...budget,
      label: problems.length > 1 ? `**${index + 1}. ${ICONS[problem.standing]} ${problem.status}.**` : undefined,
      showsNextStep: !givesNextStep(report, problem),
    }),
  );
  blocks.push(...details.slice(0, OPEN_DETAILS));
  if (details.length > OPEN_DETAILS) {
    const which = details.length > OPEN_DETAILS + 1 ? `problems ${OPEN_DETAILS + 1} to` : 'problem';
    blocks.push(folded(`Details of ${which} ${details.length}`, details.slice(OPEN_DETAILS).join('\n\n')));
  }
  const remarks = [...(options.remarks ?? []), ...report.notes].slice(0, MOST_REMARKS);
  if (remarks.length > 0) blocks.push(remarks.map((remark) => `> ${remark}`).join('\n>\n'));
  if (options.head)
    blocks.push(
      `<sub>premerge-triage wrote this for commit ${code(shortId(options.head))}. It is advice, and it can be wrong.</sub>`,
    );
  return `${blocks.join('\n\n')}\n`;
}

function overview(problems: Problem[], budget: Budget): string {
  const header = ['#', 'Answer', 'What failed', 'Problem'];
  const rows = problems
    .slice(0, budget.rows)
    .map((problem, index) => [
      String(index + 1),
      `${ICONS[problem.standing]} ${problem.status}`.replaceAll(' ', '\u00a0'),
      whatFailed(problem, 1) ?? '',
      capitalised(whatIsWrong(problem)),
    ]);
  const blocks = [table(header, rows.slice(0, OPEN_ROWS))];
  if (rows.length > OPEN_ROWS)
    blocks.push(folded(count(rows.length - OPEN_ROWS, 'more problem').prose, table(header, rows.slice(OPEN_ROWS))));
  if (problems.length > rows.length)
    blocks.push(
      `${count(problems.length - rows.length, 'more problem').prose} did not fit here. The JSON report has them all.`,
    );
  return blocks.join('\n\n');
}
