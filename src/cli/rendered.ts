import type { WriteStream } from 'node:tty';
import type { Report } from '../model/finding.ts';
import type { Format } from '../model/options.ts';
import { withoutWorkflowCommands } from '../model/text/plain.ts';
import type { MarkdownOptions } from '../report/markdown.ts';
import { renderReport } from '../report/terminal.ts';

/** Text has colours only where `stream` is a terminal. */
export function rendered(report: Report, format: Format, stream?: WriteStream, options?: MarkdownOptions): string {
  const isColoured = Boolean(stream?.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  const text = renderReport(report, format, options, isColoured);
  return format === 'markdown' ? withoutWorkflowCommands(text) : text;
}
