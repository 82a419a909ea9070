// Text that is kept from a log is cut to size and copied, so that the log itself can be freed.
import { detached, shorten } from '../model/text/plain.ts';

export const EXCERPT_LINES = 60;
const EXCERPT_WIDTH = 400;

export const excerptOf = (lines: readonly string[]): string[] =>
  lines.slice(0, EXCERPT_LINES).map((line) => detached(shorten(line, EXCERPT_WIDTH)));

export const messageFrom = (line: string): string => detached(shorten(line, 2000));
