import { type Evidence, type Report, SETTLE_IT, settleOf } from '../model/finding.ts';
import type { Format } from '../model/options.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';
import { trusted } from '../model/text/prose.ts';
import { renderJson } from './json.ts';
import { type MarkdownOptions, renderMarkdown } from './markdown.ts';
import { guiltyDiffOf, patchOf, type Problem, problemsOf, type Standing } from './problems.ts';
import {
  comparisonOf,
  culpritSentences,
  didNotFit,
  givesNextStep,
  headlineOf,
  nameOfFailed,
  sentenceOf,
  testOf,
  whatWasChecked,
} from './sentences.ts';

const [RED, YELLOW, GREEN, DIM] = ['1;31', '1;33', '1;32', '2'];
const COLOURS: Record<Standing, string> = {
  related: RED,
  'leans-related': YELLOW,
  unknown: YELLOW,
  'leans-infrastructure': YELLOW,
  infrastructure: GREEN,
};
const MOST_PROBLEMS = 50;
const MOST_TESTS_LISTED = 10;

/** Makes text safe to print, and only then puts colour around it. */
type Paint = (text: string, style?: string) => string;

export function renderText(report: Report, isColoured = false): string {
  const paint: Paint = (text, style) =>
    isColoured && style ? `\x1b[${style}m${withoutWorkflowCommands(text)}\x1b[0m` : withoutWorkflowCommands(text);
  const problems = problemsOf(report);
  const left = problems.length - MOST_PROBLEMS;
  const standing = problems[0]?.standing ?? (report.verdict === 'passed' ? 'infrastructure' : 'unknown');
  const blocks = [
    paint(headlineOf(report, problems), COLOURS[standing]),
    ...problems.slice(0, MOST_PROBLEMS).map((problem) => describe(report, problem, problems.length > 1, paint)),
    ...(left > 0 ? [didNotFit(left)] : []),
    ...report.notes.map((note) => paint(`Note: ${note}`)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

const indented = (text: string): string => text.replace(/^/gm, '    ');

function placeOf({ file, line, side, url }: Evidence): string | undefined {
  if (url) return url;
  return file && line ? `${file.replaceAll('\n', ' ')}:${line}${side ? ' (before the change)' : ''}` : undefined;
}

function describe(report: Report, problem: Problem, isOneOfSeveral: boolean, paint: Paint): string {
  const { first, standing, status, evidence, nextStep } = problem;
  const checked = whatWasChecked(report, problem);
  const [job] = first.failure.jobs;
  const log = job?.stepUrl ?? job?.url;
  const guiltyDiff = guiltyDiffOf(first);
  const patch = patchOf(problem)?.patch;
  const lines = [
    `${isOneOfSeveral ? `${paint(`${status}:`, COLOURS[standing])} ` : ''}${paint(sentenceOf(problem))}`,
    ...comparisonOf(first).map(({ label, text }) => paint(`  ${label}:\n${indented(text)}`)),
    ...culpritSentences(problem, trusted).map((sentence) => paint(`  - ${sentence}`)),
    ...evidence.flatMap((each) => {
      const place = placeOf(each);
      return [paint(`  - ${each.text}`), ...(place ? [paint(indented(place), DIM)] : [])];
    }),
    guiltyDiff && paint(indented(guiltyDiff)),
    checked && paint(`  - ${checked}`),
    first.reproduce && paint(`  Reproduce: ${first.reproduce}`),
    paint(otherTests(problem)),
    !givesNextStep(report, problem) && paint(`  Next: ${nextStep}`),
    settleOf(first) && paint(`  ${SETTLE_IT}\n${indented(settleOf(first) ?? '')}`),
    first.issue && paint(`  This failure is tracked in ${first.issue.url}`),
    log && paint(`  Full log: ${log}`),
    patch && `\n${paint(patch).replace(/\n$/, '')}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function otherTests({ first, findings }: Problem): string {
  if (!testOf(first) || findings.length === 1) return '';
  const names = findings.slice(1, MOST_TESTS_LISTED + 1).map((finding) => nameOfFailed(finding) ?? '');
  const left = findings.length - 1 - names.length;
  return `  Also failed:\n${indented([...names, ...(left > 0 ? [`and ${left} more`] : [])].join('\n'))}`;
}

export function renderReport(report: Report, format: Format, options?: MarkdownOptions, isColoured = false): string {
  if (format === 'json') return renderJson(report);
  return format === 'markdown' ? renderMarkdown(report, options) : renderText(report, isColoured);
}
