// What a change does to CMake code: word by word from the hunks alone, or command by command from the whole files.
import { type Change, type ChangedFile, type DiffLine, type Hunk, pathsOf } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { isCMake, isCode } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import type { Revision } from '../../model/tree.ts';
import { lex } from './language/lexer.ts';
import { type Command, type Script, spellingOf } from './language/parser.ts';
import type { ProjectFiles } from './project-files.ts';

type Role = 'link' | 'source' | 'ordering' | 'unclear' | 'other';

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

interface CMakeEdit {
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

export interface ChangedCommand {
  command: Command;
  side: Revision;
}

export function enclosingBlocks(command: Command): Command[] {
  const blocks: Command[] = [];
  for (let block = command.parent; block; block = block.parent) blocks.push(block);
  return blocks;
}

/** The commands that only one side has. One that moved under another condition counts; a comment does not. */
export function changedCommands(change: Change, base: ProjectFiles, head: ProjectFiles): ChangedCommand[] {
  const files = change.files.filter((file) => pathsOf(file).some(isCMake));
  return files.flatMap(({ path, oldPath }) => {
    const [before, after] = [keyed(base.scriptAt(oldPath)), keyed(head.scriptAt(path))];
    const only = (side: Revision, these: Map<string, Command>, others: Map<string, Command>): ChangedCommand[] =>
      [...these].flatMap(([key, command]) => (path !== oldPath || !others.has(key) ? { command, side } : []));
    return [...only('head', after, before), ...only('base', before, after)];
  });
}

/** Each command by its text, the blocks around it, and how many alike came before it. */
function keyed(script: Script | undefined): Map<string, Command> {
  const counts = new Map<string, number>();
  const keyOf = (command: Command): string => {
    const key = [spellingOf(command), ...enclosingBlocks(command).map((block) => spellingOf(block).slice(0, 500))].join(
      '\n',
    );
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${counts.get(key)} ${key}`;
  };
  return new Map(script?.commands.map((command) => [keyOf(command), command]));
}
