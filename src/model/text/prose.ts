import { printable, shorten } from './plain.ts';

/** One line of our own Markdown, in which everything from outside stands inside a code span. */
export type Prose = string & { readonly brand: 'prose' };

/** Prose to be placed in other prose as it is. A bare string is always taken for untrusted text. */
export class Phrase {
  constructor(readonly prose: Prose) {}

  toString(): string {
    return this.prose;
  }
}

/** Any string but our own prose, which must not end up in a code span. Wrap that in `trusted`. */
type Quoted = string & { readonly brand?: undefined };

const LONGEST_SPAN = 200;

/** Finds the spans that `code` writes. */
export const CODE_SPAN = /(`+)(?!`).{1,210}?(?<!`)\1(?!`)/g;

export function code(text: string): Prose {
  const content = shorten(printable(text).replace(/\s+/g, ' ').trim(), LONGEST_SPAN) || '(empty)';
  const ticks = '`'.repeat(longestBacktickRun(content) + 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return `${ticks}${padding}${content}${padding}${ticks}` as Prose;
}

/** Whether `code` shows the text exactly, so that a reader can copy it. */
export const fitsInCodeSpan = (text: string): boolean => text.length <= LONGEST_SPAN && !/\s\s|[^\S ]/.test(text);

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Writes prose. Every interpolated string becomes a code span, so it cannot mention, link or format. */
export function say(parts: TemplateStringsArray, ...values: (Quoted | number | Phrase)[]): Prose {
  const written = values.map((value) =>
    value instanceof Phrase ? value.prose : typeof value === 'number' ? String(value) : code(value),
  );
  return parts.map((part, index) => part + (written[index] ?? '')).join('') as Prose;
}

/** Marks text as ours: a literal, or the result of `say`. Never pass it anything from a log or a repository. */
export const trusted = (text: string): Phrase => new Phrase(text as Prose);

export const capitalised = (text: Prose): Prose => (text.charAt(0).toUpperCase() + text.slice(1)) as Prose;

export const shortId = (commit: string): string => commit.slice(0, 7);

export const count = (amount: number, noun: string): Phrase => trusted(`${amount} ${noun}${amount === 1 ? '' : 's'}`);

/** `a`, `b` and 3 more. */
export function listOf(names: Iterable<string>, most = 3): Phrase {
  const distinct = [...new Set(names)];
  const shown: string[] = distinct.slice(0, most).map(code);
  if (distinct.length > most) shown.push(`${distinct.length - most} more`);
  return trusted(joinWithAnd(shown));
}

export const joinWithAnd = (words: string[]): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`;

export const chainOf = (names: string[]): Phrase => trusted(names.map(code).join(' → '));
