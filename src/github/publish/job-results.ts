// What the action leaves in its own job: outputs, a summary, annotations and the JSON report. None needs a permission.
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import type { Change } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import { type Finding, nextActionOfAll, type Report } from '../../model/finding.ts';
import type { Format } from '../../model/options.ts';
import { printable, withoutWorkflowCommands } from '../../model/text/plain.ts';
import type { MarkdownOptions } from '../../report/markdown.ts';
import { renderReport } from '../../report/terminal.ts';
import { annotationsFor } from './diff-lines.ts';

/** The runner shows ten annotations of a level, drops a summary over 1 MiB, and allows a job 1 MB of outputs. */
const MOST_ANNOTATIONS = 10;
const LONGEST_SUMMARY = 250_000;
const LONGEST_OUTPUT = 100_000;

export const warn = (message: string): void => core.warning(withoutWorkflowCommands(message));

/** For a write that the triage can do without. */
export function orWarn(error: unknown): undefined {
  if (!(error instanceof ExplainedError)) throw error;
  warn(error.message);
}

/** Sets the output to the path of a new file. */
export function writeOutputFile(output: string, name: string, content: string): void {
  const file = path.join(mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), 'premerge-triage-')), name);
  writeFileSync(file, content);
  core.setOutput(output, file);
}

export const writeReportFile = (json: string): void => writeOutputFile('report-path', 'report.json', json);

export function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** Text goes to the job's log, JSON to a file, and Markdown to the summary. */
export function writeInEachFormat(render: (format: Format) => string): void {
  core.info(render('text'));
  writeReportFile(render('json'));
  writeSummary(render('markdown'));
}

/** The outputs that have one value on each line, and the values that a finding adds to them. */
const LIST_OUTPUTS: Record<string, (finding: Finding) => string | string[]> = {
  culprit: ({ culprit }) => culprit?.commit ?? [],
  'culprit-pr': ({ culprit }) => culprit?.pullRequest?.toString() ?? [],
  'failing-targets': ({ failure }) => failure.target ?? [],
  'undefined-symbols': ({ failure }) =>
    failure.detail.type === 'undefined-symbols' ? failure.symbols.map(({ name }) => name) : [],
  'missing-libraries': ({ cause, fix }) => (cause === 'missing-link-dependency' && fix?.library) || [],
};

function asListOutput(values: string[]): string {
  const text = unique(values.map((value) => printable(value).replace(/\s+/g, ' '))).join('\n');
  const end = text.length > LONGEST_OUTPUT ? text.lastIndexOf('\n', LONGEST_OUTPUT) : undefined;
  return withoutWorkflowCommands(text.slice(0, end));
}

export function writeJobResults(report: Report, change: Change, links: MarkdownOptions): void {
  writeInEachFormat((format) => renderReport(report, format, { ...links, maxLength: LONGEST_SUMMARY }));
  core.setOutput('verdict', report.verdict);
  core.setOutput('leans', report.leans ?? '');
  core.setOutput('next-action', nextActionOfAll(report) ?? '');
  for (const [name, valuesOf] of Object.entries(LIST_OUTPUTS))
    core.setOutput(name, asListOutput(report.findings.flatMap(valuesOf)));
  for (const { file, line, title, message } of annotationsFor(report, change).slice(0, MOST_ANNOTATIONS))
    core.error(withoutWorkflowCommands(message), { file: withoutWorkflowCommands(file), startLine: line, title });
}
