/** Colour and cursor sequences, window titles and terminal hyperlinks. */
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9])/g;
/** Controls other than tab and line feed, the marks that reorder or hide text, and the parameters of our sentences. */
const UNPRINTABLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufeff]/g;
const ZERO_WIDTH_SPACE = '\u200b';

export const withoutEscapes = (text: string): string =>
  text.includes('\x1b') ? text.replace(ESCAPE_SEQUENCE, '') : text;

export const printable = (text: string): string => withoutEscapes(text).replace(UNPRINTABLE, '');

export const shorten = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** A runner obeys `::name::` at the start of a line and `##[name]` anywhere in one. */
export function withoutWorkflowCommands(text: string): string {
  return printable(text)
    .replaceAll('##[', `#${ZERO_WIDTH_SPACE}#[`)
    .split('\n')
    .map((line) => (line.trimStart().startsWith('::') ? line.replace('::', `:${ZERO_WIDTH_SPACE}:`) : line))
    .join('\n');
}

/** Bots find their comments by an HTML comment anywhere in the body, even inside a fence. */
export const withoutMarkers = (text: string): string => text.replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`);

/** V8 keeps a whole string alive for as long as any slice of it lives. This copy lets a large one go. */
export const detached = (text: string): string => Buffer.from(text).toString();

const IDENTIFIER = /[A-Za-z_]\w*/g;

export const identifiersIn = (text: string): string[] => text.match(IDENTIFIER) ?? [];

export const indentOf = (line: string): number => line.length - line.trimStart().length;

/** What the first group matched that has any text, for a pattern that has a group in each of its alternatives. */
export const firstGroup = (pattern: RegExp, text: string): string | undefined =>
  pattern.exec(text)?.slice(1).find(Boolean);

/** One pattern that matches what any of these does. */
export const eitherOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

export const trimmedLines = (lines: readonly string[], width?: number): string[] =>
  lines.map((line) => line.slice(0, width).trim());

/** The lines on one line, without their indentation. */
export const onOneLine = (lines: readonly string[]): string => trimmedLines(lines).join(' ');
