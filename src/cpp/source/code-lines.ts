// The lines of C, C++ or TableGen text without their comments and outer spacing.
import type { Platform } from '../../model/platform.ts';
import { replaceCommentsAndLiterals } from '../../model/text/c-lexer.ts';
import { Conditionals, includesPlatform } from './conditionals.ts';

const CONDITIONAL = /^#\s{0,80}(if(?:n?def)?|elif(?:n?def)?|else|endif)\b(.*)/;
/** Marks the ends of a line whose spacing matters, so that trimming keeps it. */
const VERBATIM = '\u00b7';

export interface CodeLines {
  /** One for each line of the text. A line with no code is empty. */
  lines: string[];
  /** The text ends inside a comment or a raw string. */
  isOpen: boolean;
}

export function codeLinesOf(text: string): CodeLines {
  const { code, isOpen } = replaceCommentsAndLiterals(text, (piece, isComment) =>
    isComment ? ` ${piece.replace(/[^\n]+/g, '')}` : piece.replaceAll('\n', `${VERBATIM}\n${VERBATIM}`),
  );
  // A blank line ends a macro whose last line has a backslash.
  const whole = code.replace(/\\\n(?=[ \t]{0,200}\n)/g, `\\\n${VERBATIM}`);
  return { lines: whole.split('\n').map((line) => line.trim()), isOpen };
}

/** Empties the lines that a platform's compiler skips. */
export function compiledOn(lines: string[], platform: Platform | undefined): string[] {
  const conditionals = new Conditionals();
  const kept = lines.map((line) => {
    const [, directive, rest = ''] = CONDITIONAL.exec(line) ?? [];
    const before = conditionals.active;
    if (directive) conditionals.read(directive, rest);
    return includesPlatform(before | conditionals.active, platform) ? line : '';
  });
  return conditionals.isSound ? kept : lines;
}
