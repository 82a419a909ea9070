// The script inside a lit test.

export interface RunLine {
  /** With continued lines joined and the test's own DEFINE lines applied. */
  text: string;
  first: number;
  last: number;
}

const DIRECTIVE = /\b(RUN|DEFINE|REDEFINE):(.*)/;
const LONGEST_COMMAND = 20_000;

export const hasRunLine = (content: Buffer): boolean => content.includes('RUN:');

export function runLinesOf(lines: readonly string[]): RunLine[] {
  const directives: (RunLine & { keyword: string })[] = [];
  for (const [index, line] of lines.entries()) {
    const [, keyword, rest = ''] = (line.includes(':') && DIRECTIVE.exec(line)) || [];
    if (!keyword) continue;
    const open = directives.at(-1);
    if (open?.text.endsWith('\\'))
      Object.assign(open, { text: `${open.text.slice(0, -1)} ${rest.trim()}`, last: index + 1 });
    else directives.push({ keyword, text: rest.trim(), first: index + 1, last: index + 1 });
  }
  const defined = new Map<string, string>();
  return directives.flatMap(({ keyword, text, first, last }) => {
    if (keyword === 'RUN') return [{ text: expanded(text, defined), first, last }];
    const split = text.indexOf('=');
    defined.set(text.slice(0, split).trim(), text.slice(split + 1).trim());
    return [];
  });
}

/** Definitions may refer to each other. One that is still there after a few rounds counts as not known. */
function expanded(text: string, defined: ReadonlyMap<string, string>): string {
  for (let round = 0; round < 5 && defined.size > 0 && text.length < LONGEST_COMMAND; round++) {
    let room = LONGEST_COMMAND;
    text = text.replace(/%\{[\w:-]{1,100}\}/g, (name) => {
      const value = defined.get(name) ?? name;
      return (room -= value.length) > 0 ? value : name;
    });
  }
  return text;
}
