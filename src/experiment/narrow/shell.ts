// Finds the simple commands of a POSIX shell script, so that one can be replaced and the rest left as it is.

export interface Word {
  /** Without its quotes. Expansions stay as they are written. */
  value: string;
  raw: string;
}

export interface SimpleCommand {
  words: Word[];
  /** Such as `2>&1` and `> log`, as they are written. */
  redirections: string[];
  start: number;
  end: number;
}

const NESTED = String.raw`\$\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\$\{[^}]*\}|\x60[^\x60]*\x60`;
const WORD = String.raw`(?:${NESTED}|\\[^\n]|'[^']*'|"(?:\\[^]|[^"\\])*"|[^\s;&|()<>'"\\\x60])+`;
const TOKEN = String.raw`([ \t\r]+|\\\n|#.*)|((?:\d?(?:>>|[<>]&?)|&>>?)[ \t]*${WORD})|([\n;&|()])|(${WORD})`;

const unquoted = (raw: string): string =>
  raw.replace(
    /\\([^])|'([^']*)'|"((?:\\[^]|[^"\\])*)"/g,
    (_, escaped?: string, single?: string, double?: string) =>
      escaped ?? single ?? (double ?? '').replace(/\\([$`"\\])/g, '$1'),
  );

export const wordOf = (value: string): Word => ({
  value,
  raw: /^[\w@%+=:,./-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`,
});

/** Undefined for a script with a here-document, an open quote or anything else that is not understood. */
export function simpleCommandsOf(script: string): SimpleCommand[] | undefined {
  const commands: SimpleCommand[] = [];
  let current: SimpleCommand | undefined;
  let end = 0;
  for (const { 0: text, 2: redirection, 4: word, 3: operator, index } of script.matchAll(new RegExp(TOKEN, 'gy'))) {
    end = index + text.length;
    if (operator) current = undefined;
    if (!word && !redirection) continue;
    if (!current) commands.push((current = { words: [], redirections: [], start: index, end }));
    if (word) current.words.push({ value: unquoted(word), raw: word });
    else current.redirections.push(text);
    current.end = end;
  }
  return end === script.length ? commands : undefined;
}

export const textOf = (words: Word[]): string => words.map(({ raw }) => raw).join(' ');
