import { parse } from 'shell-quote';

/** One program with its arguments. The files of its redirections are among the arguments. */
export type Words = string[];

const ENDS_A_COMMAND = new Set(['|', '||', '|&', '&&', '&', ';', '(', ')', '<(', '>(']);
const LONGEST_LINE = 8000;

/** The commands of a shell line, or undefined where we cannot tell all that it runs. */
export function commandsIn(line: string): Words[] | undefined {
  if (line.length > LONGEST_LINE || /\$\(|`/.test(line.replace(/'[^']*'/g, ''))) return undefined;
  const commands: Words[] = [[]];
  // The parser rejects some forms of ${…}, and takes every # for the start of a comment.
  for (const entry of parse(line.replaceAll('${', '$ {').replaceAll('#', '_'), (name) => `$${name}`)) {
    if (typeof entry === 'string') commands.at(-1)?.push(entry);
    else if ('pattern' in entry) commands.at(-1)?.push(entry.pattern);
    else if ('op' in entry && ENDS_A_COMMAND.has(entry.op)) commands.push([]);
  }
  return commands.filter((words) => words.length > 0);
}

/** A word that a POSIX shell reads back unchanged. */
export const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
