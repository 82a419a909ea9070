// Text that is kept from a log is cut to size and copied, so that the log itself can be freed.
import { type Detail, type Failure, newFailure } from '../model/failure.ts';
import { detached, shorten } from '../model/text/plain.ts';

export const EXCERPT_LINES = 60;
const EXCERPT_WIDTH = 400;

export const excerptOf = (lines: readonly string[]): string[] =>
  lines.slice(0, EXCERPT_LINES).map((line) => detached(shorten(line, EXCERPT_WIDTH)));

export const messageFrom = (line: string): string => detached(shorten(line, 2000));

/** A failure that has a line of the log as its message, and `lines` as its excerpt. */
export const quotedFailure = (
  detail: Detail,
  line: string,
  lines: readonly string[],
  rest?: Partial<Failure>,
): Failure => newFailure(detail, messageFrom(line), { excerpt: excerptOf(lines), ...rest });
