import type { Report } from '../model/finding.ts';
import type { Format } from '../model/options.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';
import { renderJson } from '../report/json.ts';
import { type MarkdownOptions, renderMarkdown } from '../report/markdown.ts';
import { renderText } from '../report/terminal.ts';

/** Text has colours only where `stream` is a terminal. */
export function rendered(
  report: Report,
  format: Format,
  stream?: NodeJS.WriteStream,
  options?: MarkdownOptions,
): string {
  if (format === 'json') return renderJson(report);
  if (format === 'markdown') return withoutWorkflowCommands(renderMarkdown(report, options));
  return renderText(report, Boolean(stream?.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
}
