// What the action leaves in its own job: outputs, a summary, annotations and the JSON report. None needs a permission.
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import type { Change } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { ExplainedError } from '../../model/errors.ts';
import type { Report } from '../../model/finding.ts';
import { nextActionOfAll } from '../../model/next-action.ts';
import { printable, withoutWorkflowCommands } from '../../model/text/plain.ts';
import { renderJson } from '../../report/json.ts';
import { type MarkdownOptions, renderMarkdown } from '../../report/markdown.ts';
import { renderText } from '../../report/terminal.ts';
import { annotationsOf } from './annotations.ts';

/** The runner shows ten annotations of a level, drops a summary over 1 MiB, and allows a job 1 MB of outputs. */
const MOST_ANNOTATIONS = 10;
const LONGEST_SUMMARY = 250_000;
const LONGEST_OUTPUT = 100_000;

export const warn = (message: string): void => core.warning(withoutWorkflowCommands(message));

/** For a write that the triage can do without. */
export function orWarn(error: unknown): void {
  if (!(error instanceof ExplainedError)) throw error;
  warn(error.message);
}

export function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

/** Sets the output to the path of a new file. */
export function writeOutputFile(output: string, name: string, content: string, temporaryFolder: string): void {
  const file = path.join(mkdtempSync(path.join(temporaryFolder, 'premerge-triage-')), name);
  writeFileSync(file, content);
  core.setOutput(output, file);
}

export const writeReportFile = (json: string, temporaryFolder: string): void =>
  writeOutputFile('report-path', 'report.json', json, temporaryFolder);

function setListOutput(name: string, values: string[]): void {
  const text = unique(values.map((value) => printable(value).replace(/\s+/g, ' '))).join('\n');
  core.setOutput(
    name,
    withoutWorkflowCommands(
      text.length > LONGEST_OUTPUT ? text.slice(0, text.lastIndexOf('\n', LONGEST_OUTPUT)) : text,
    ),
  );
}

export function writeJobResults(report: Report, change: Change, links: MarkdownOptions, temporaryFolder: string): void {
  const { verdict, findings } = report;
  core.info(renderText(report));
  core.setOutput('verdict', verdict);
  core.setOutput('leans', report.leans ?? '');
  core.setOutput('next-action', nextActionOfAll(report) ?? '');
  const culprits = findings.flatMap(({ culprit }) => culprit ?? []);
  setListOutput(
    'culprit',
    culprits.map(({ commit }) => commit),
  );
  setListOutput(
    'culprit-pr',
    culprits.flatMap(({ pullRequest }) => pullRequest?.toString() ?? []),
  );
  setListOutput(
    'failing-targets',
    findings.flatMap(({ failure }) => failure.target ?? []),
  );
  setListOutput(
    'undefined-symbols',
    findings.flatMap(({ failure }) =>
      failure.detail.type === 'undefined-symbols' ? failure.symbols.map((symbol) => symbol.name) : [],
    ),
  );
  setListOutput(
    'missing-libraries',
    findings.flatMap(({ cause, fix }) => (cause === 'missing-link-dependency' && fix?.library) || []),
  );
  writeReportFile(renderJson(report), temporaryFolder);
  writeSummary(renderMarkdown(report, { ...links, maxLength: LONGEST_SUMMARY }));

  for (const { file, line, title, message } of annotationsOf(report, change).slice(0, MOST_ANNOTATIONS))
    core.error(withoutWorkflowCommands(message), { file: withoutWorkflowCommands(file), startLine: line, title });
}
