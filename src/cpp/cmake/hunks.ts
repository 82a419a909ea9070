// Reads a CMake file's hunks without the rest of the file.
import type { ChangedFile, DiffLine, Hunk } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { isCode } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { lex } from './language/lexer.ts';

export type Role = 'link' | 'source' | 'ordering' | 'unclear' | 'other';

/** An argument that the change adds or removes. */
export interface EditedWord {
  text: string;
  line: DiffLine;
  /** Undefined where the command opens above the hunk, and the hunk's heading does not show it. */
  command?: string;
  /** The command's first argument: usually a target or a variable. */
  subject?: string;
  keyword?: string;
  role: Role;
}

const LINK_KEYWORD = /^(?:LINK_(?:COMPONENTS|LIBS|LIBRARIES)|\w*(?:LIBS|LIBRARIES|DEPS))$/;
const LINK_VARIABLE = /(?:^|_)(?:LINK_COMPONENTS|LIBS?|LIBRARIES|DEPS)$/i;
const VISIBILITY = /^(?:PUBLIC|PRIVATE|INTERFACE)$/;
/** Not any word in capitals: components such as MC and LTO are spelled so too. */
const KEYWORD =
  /^(?:[A-Z]+_[A-Z_]+|DEPENDS|DEPS|SRCS|HDRS|COPTS|DEFINES|LINKOPTS|SOURCES|LIBS|LIBRARIES|COMMAND|OUTPUT|PROPERTIES|PROPERTY|NAME)$/;

function roleOf({ text, command, subject, keyword }: Omit<EditedWord, 'role'>): Role {
  if (command === 'add_dependencies' || keyword === 'DEPENDS') return 'ordering';
  if (isCode(text)) return 'source';
  if (VISIBILITY.test(text) || KEYWORD.test(text) || text === subject) return 'other';
  if (command?.endsWith('link_libraries') || LINK_KEYWORD.test(keyword ?? '')) return 'link';
  if (command === 'set' || command === 'list') return LINK_VARIABLE.test(subject ?? '') ? 'link' : 'other';
  const isBareName = /^[\w:+.-]+$/.test(text) && !text.startsWith('-');
  return isBareName && !keyword && command === undefined ? 'unclear' : 'other';
}

function wordsOf(hunk: Hunk, side: '-' | '+'): EditedWord[] {
  const lines = hunk.lines.filter((line) => line.kind === ' ' || line.kind === side);
  const lexemes = lex(lines.map((line) => line.text).join('\n'));
  // Git's heading is the last line above that starts with a letter, so an open command there encloses the hunk.
  const [, above = '', subject] = /^(\w+)\s*\(\s*([^\s()]*)[^)]*$/.exec(hunk.heading) ?? [];
  const command = /^(?:set|list|add_dependencies|\w*link_libraries)$/i.test(above) ? above.toLowerCase() : undefined;
  let enclosing: Pick<EditedWord, 'command' | 'subject' | 'keyword'> = { command, subject: subject || undefined };
  let isStartShown = false;
  let depth = 0;
  const words: EditedWord[] = [];
  lexemes.forEach(({ kind, text, line: number }, index) => {
    const line = lines[number - 1] as DiffLine;
    if (kind === '(') depth++;
    else if (kind === ')') {
      depth = Math.max(0, depth - 1);
      if (depth === 0) [enclosing, isStartShown] = [{}, false];
    } else if (depth === 0 && kind === 'unquoted' && lexemes[index + 1]?.kind === '(') {
      const command = text.toLowerCase();
      [enclosing, isStartShown] = [{ command }, true];
      words.push({ text: `${command}()`, line, command, role: command === 'add_dependencies' ? 'ordering' : 'other' });
    } else {
      const isFirst = lexemes[index - 1]?.kind === '(';
      const isOperation = enclosing.command === 'list' && isFirst;
      if (isStartShown && !isOperation && !KEYWORD.test(text)) enclosing.subject ??= text;
      else if (isStartShown && isFirst && enclosing.command === 'set') enclosing.subject = text;
      else if (enclosing.command === 'list' && !isOperation) enclosing.subject ??= text;
      if (KEYWORD.test(text) && text !== enclosing.subject) enclosing.keyword = text;
      const word = { text, line, ...enclosing };
      words.push({ ...word, role: isOperation ? 'other' : roleOf(word) });
    }
  });
  return words;
}

export interface CMakeEdit {
  added: EditedWord[];
  removed: EditedWord[];
  /** The arguments no longer read the same, ordering dependencies aside: so also where they only moved. */
  differs: boolean;
}

/** A word that is removed here and added there, in the same kind of list, has only moved. */
export const cmakeEditOf = memoize((file: ChangedFile): CMakeEdit => {
  const wordsOn = (side: '-' | '+'): EditedWord[] => (file.hunks ?? []).flatMap((hunk) => wordsOf(hunk, side));
  const [before, after] = [wordsOn('-'), wordsOn('+')];
  const spelled = (words: EditedWord[]): string =>
    words.flatMap(({ role, text }) => (role === 'ordering' ? [] : [text])).join(' ');
  const differs = spelled(before) !== spelled(after);
  return { added: unpaired(after, before), removed: unpaired(before, after), differs };
});

function unpaired(words: EditedWord[], others: EditedWord[]): EditedWord[] {
  const keyOf = ({ text, subject, role }: EditedWord): string =>
    [text, subject, role === 'unclear' ? 'link' : role].join('\n');
  const partners = groupBy(others, keyOf);
  // Unchanged lines pair off first, so that what is left over lies on a changed line.
  return words
    .toSorted((a, b) => Number(a.line.kind !== ' ') - Number(b.line.kind !== ' '))
    .filter((word) => !partners.get(keyOf(word))?.pop());
}
