// What a failed `run` step leaves in its job. None of it needs a permission.
import * as core from '@actions/core';
import { writeReportFile, writeSummary } from '../../github/publish/job-results.ts';
import { experimentLine } from '../../logs/experiment-line.ts';
import { nextActionOfAll, type Report, reportAbout } from '../../model/finding.ts';
import { OWN_LINE } from '../../model/run-step.ts';
import { withoutWorkflowCommands } from '../../model/text/plain.ts';
import { PULL_REQUEST, PUSH } from '../../model/text/subject.ts';
import { renderJson } from '../../report/json.ts';
import { renderMarkdown } from '../../report/markdown.ts';
import { renderText } from '../../report/terminal.ts';

/** The runner drops a summary over 1 MiB, and the command may have written to it too. */
const LONGEST_SUMMARY = 200_000;
const MOST_ANNOTATIONS = 9;

export function writeResults(judged: Report, tell: (text: string) => void): void {
  const isOfPull = process.env.GITHUB_EVENT_NAME?.startsWith('pull_request');
  const report = reportAbout(isOfPull ? PULL_REQUEST : PUSH, judged);
  const observations = report.findings.flatMap(({ failure }) => failure.observation ?? []);
  tell(renderText(report));
  if (report.commits && observations.length > 0) tell(experimentLine(report.commits, observations));

  const guilty = new Map(
    observations.flatMap(({ guilty = [], target }) =>
      guilty.map((hunk) => [`${hunk.line} ${hunk.file}`, { ...hunk, target }]),
    ),
  );
  for (const { file, line, endLine, target } of [...guilty.values()].slice(0, MOST_ANNOTATIONS))
    core.error(
      withoutWorkflowCommands(`${OWN_LINE}This edit makes ${target?.replace(/\s+/g, ' ') ?? 'the command'} fail.`),
      {
        file: withoutWorkflowCommands(file),
        startLine: line,
        endLine,
      },
    );

  core.setOutput('verdict', report.verdict);
  core.setOutput('leans', report.leans ?? '');
  core.setOutput('next-action', nextActionOfAll(report) ?? '');
  writeReportFile(renderJson(report));
  const repositoryUrl = `${process.env.GITHUB_SERVER_URL}/${process.env.GITHUB_REPOSITORY}`;
  writeSummary(`\n${renderMarkdown(report, { repositoryUrl, maxLength: LONGEST_SUMMARY })}`);
}
