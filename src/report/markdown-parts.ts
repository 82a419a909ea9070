import { detached, printable, withoutMarkers } from '../model/text/plain.ts';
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

export const encoded = (text: string): string =>
  encodeURIComponent(detached(text)).replace(
    /[()'*!~_]/g,
    (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** `label` is Markdown of ours. An address that is not plain HTTP gives no link. */
export const link = (label: string, url: string | undefined): string =>
  url && /^https?:\/\/[^\s()<>`]+$/.test(url) ? `[${label}](${url})` : label;

/** A table for a terminal. */
export function columns(rows: string[][]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => row.map((text, column) => text.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
