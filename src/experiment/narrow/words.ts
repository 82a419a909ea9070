// The words of a command, and edits to them. What is not understood is kept, which at worst runs more tests.

export interface Word {
  /** Without its quotes. Expansions stay as they are written. */
  value: string;
  raw: string;
}

export const wordOf = (value: string): Word => ({
  value,
  raw: /^[\w@%+=:,./-]+$/.test(value) ? value : `'${value.replaceAll("'", `'\\''`)}'`,
});

export const textOf = (words: Word[]): string => words.map(({ raw }) => raw).join(' ');

export const words = (...values: string[]): Word[] => values.map(wordOf);

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A pattern that matches these names and no others. */
export const exactly = (names: string[]): string => `^(${[...new Set(names)].map(escaped).join('|')})$`;

/** `valued` are options that take a value, in the next word or after `=`. `switches` take none. */
export function without(args: Word[], valued: string[], switches: string[] = []): Word[] {
  return args.filter(
    ({ value }, at) =>
      !switches.includes(value) &&
      !valued.includes(value.split('=')[0] ?? '') &&
      !valued.includes(args[at - 1]?.value ?? ''),
  );
}

/** Leaves out the words that are surely no option's value. `switches` matches the options that take none. */
export function withoutOperands(args: Word[], switches: RegExp): Word[] {
  return args.filter(({ value }, at) => {
    const before = args[at - 1]?.value ?? '';
    const mayBeValue = before.startsWith('-') && !before.includes('=') && !switches.test(before);
    // A variable may hold options.
    return value.startsWith('-') || value.startsWith('$') || mayBeValue;
  });
}
