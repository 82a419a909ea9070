import type { Format } from '../model/options.ts';
import { detached, printable, withoutMarkers, withoutWorkflowCommands } from '../model/text/plain.ts';
import { longestBacktickRun } from '../model/text/prose.ts';

/** A fence that nothing inside it can close. */
export function fenced(text: string, language = 'text'): string {
  const content = withoutMarkers(printable(text)).replace(/\n$/, '');
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
  return `${fence}${language}\n${content}\n${fence}`;
}

export const folded = (summary: string, content: string): string =>
  `<details><summary>${summary}</summary>\n\n${content}\n\n</details>`;

/** A bar ends a cell even inside a code span, and renderers disagree on a backslash before an escaped one. */
const cell = (text: string): string => text.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');

export const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

const percentEncoded = (char: string): string => `%${char.charCodeAt(0).toString(16).toUpperCase()}`;
export const encoded = (text: string): string =>
  encodeURIComponent(detached(text)).replace(/[()'*!~_]/g, percentEncoded);

/** `label` is Markdown of ours. An address that is not plain HTTP gives no link. */
export const link = (label: string, url: string | undefined): string =>
  url && /^https?:\/\/[^\s()<>`]+$/.test(url) ? `[${label}](${url})` : label;

/** A table in Markdown, or else in columns for a terminal. */
export function tableAs(format: Format, header: string[], rows: string[][]): string {
  if (format === 'markdown') return table(header, rows);
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => row.map((text, column) => text.padEnd(widths[column] ?? 0)).join('  ');
  return [header, ...rows].map((row) => line(row).trimEnd()).join('\n');
}

/** A whole report of several paragraphs, which is safe to print. Those that are empty are left out. */
export function page(format: Format, title: string, ...paragraphs: (string | false | null)[]): string {
  const blocks = [format === 'markdown' ? `## ${title}` : title, ...paragraphs].filter(Boolean);
  return withoutWorkflowCommands(withoutMarkers(`${blocks.join('\n\n')}\n`));
}
