// Reads C, C++ or TableGen line by line, without comments and outer spacing.
import type { Platform } from '../../model/platform.ts';
import { replaceCommentsAndLiterals } from '../../model/text/c-lexer.ts';
import { Conditionals, includesPlatform } from './conditionals.ts';

const CONDITIONAL = /^#\s{0,80}(if(?:n?def)?|elif(?:n?def)?|else|endif)\b(.*)/;
/** Marks the ends of a line whose spacing matters, so that trimming keeps it. */
const VERBATIM = '\u00b7';

interface CodeLines {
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

const DECLARING_WORD =
  /(?:\b(?:class|struct|union|enum|namespace|concept|using|def|defm|multiclass)|define|cmakedefine01)(?: [A-Z_]{3,40})?$/;
const NEVER_BEFORE_A_DECLARATION =
  /\b(?:return|else|case|throw|new|delete|sizeof|goto|co_return|co_await|do|and|or|not)$/;

/** Whether such a line declares a name. It errs toward yes. */
export function declares(line: string, name: string): boolean {
  for (let at = line.indexOf(name); at >= 0; at = line.indexOf(name, at + name.length)) {
    const [before, after] = [line.slice(Math.max(0, at - 300), at), line.slice(at + name.length)];
    if (!/\w$/.test(before) && !/^\w/.test(after) && isDeclaration(before.trimEnd(), after.trimStart())) return true;
  }
  return false;
}

function isDeclaration(before: string, after: string): boolean {
  if (DECLARING_WORD.test(before)) return true;
  if (/^using .{0,200}::$/.test(before)) return after.startsWith(';');
  if (/^typedef\b|^\}$/.test(before)) return /^[;,)([]/.test(after);
  // An enumerator, an entry of a list of macros, or a function whose type is on the line above.
  if (before === '') return /^(?:,|$|= ?[^;]{0,200}$|\(.{0,500}(?:\bconst\b|\{$|,$))/.test(after);
  if (/^(?:typedef )?enum\b.{0,200}[{,]$/.test(before) || /^[A-Z_]{3,60}\((?:.{0,200},)?$/.test(before))
    return /^[,)=}]|^$/.test(after);
  const followsType =
    /[\w>*&\]]$/.test(before) && !/(?:->|&&|>>| [>*&])$/.test(before.replace(/(?<=\w) ([*&]{1,2})$/, '$1'));
  const isInExpression = /[=("]/.test(before.replace(/\w{1,99}\([^()]{0,99}\) |<[^<>]{0,99}>|extern "C"/g, ''));
  const endsLikeADeclarator = /^(?:[(;={[,]|:(?!:)|$)/.test(after);
  return followsType && !isInExpression && !NEVER_BEFORE_A_DECLARATION.test(before) && endsLikeADeclarator;
}
