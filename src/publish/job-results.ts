// What the action leaves in its own job: outputs, a summary, annotations and the JSON report. None needs a permission.
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import type { Change } from '../model/change.ts';
import { type Report, verdictOf } from '../model/finding.ts';
import { renderJson } from '../report/json.ts';
import { type MarkdownOptions, renderMarkdown } from '../report/markdown.ts';
import { renderText } from '../report/terminal.ts';
import { unique, uniqueBy } from '../text/collections.ts';
import { printable, shorten, withoutWorkflowCommands } from '../text/plain.ts';
import { lineInDiff } from './suggestions.ts';

/** The runner shows ten annotations of a level, drops a summary over 1 MiB, and allows a job 1 MB of outputs. */
const MOST_ANNOTATIONS = 10;
const LONGEST_SUMMARY = 250_000;
const LONGEST_OUTPUT = 100_000;

export const warn = (message: string): void => core.warning(withoutWorkflowCommands(message));

export function writeSummary(markdown: string): void {
  if (process.env.GITHUB_STEP_SUMMARY) appendFileSync(process.env.GITHUB_STEP_SUMMARY, markdown);
}

export function writeReportFile(json: string, temporaryFolder: string): void {
  const file = path.join(mkdtempSync(path.join(temporaryFolder, 'premerge-triage-')), 'report.json');
  writeFileSync(file, json);
  core.setOutput('report-path', file);
}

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

  const guilty = findings
    .filter((finding) => verdictOf(finding) === 'related')
    .flatMap(({ evidence, nextStep, cause }) =>
      evidence.flatMap(({ file, guiltyLine, quote, text }) =>
        file && guiltyLine
          ? [
              {
                file,
                line: lineInDiff(change, file, guiltyLine, quote ?? '\n') ?? guiltyLine,
                message: `${text} ${nextStep}`,
                cause,
              },
            ]
          : [],
      ),
    );
  for (const { file, line, message, cause } of uniqueBy(guilty, (each) => `${each.file}:${each.line}`).slice(
    0,
    MOST_ANNOTATIONS,
  )) {
    core.error(withoutWorkflowCommands(shorten(message, 2000)), {
      file: withoutWorkflowCommands(file),
      startLine: line,
      title: `premerge-triage: ${cause}`,
    });
  }
}
