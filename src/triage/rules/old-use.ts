// A change that rewrites or moves a line keeps the uses in it. An error about such a use may be the base's.
import { type Hunk, textsOfKind } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import type { EditedLine, Facts } from '../facts/facts.ts';

const SYNTAX_ERROR = /\bexpected (?:['‘`"]|expression|identifier|one of)|syntax error|unterminated|unclosed/;
export const ABOUT_ARGUMENTS =
  /(?:too few|too many|not enough) arguments|no matching (?:member )?(?:function|constructor)|(?:requires|takes|Expected) \d+ argument|does not take \d+/;
const ABOUT_A_NAME =
  /undeclared|not (?:been )?(?:declared|defined|found|used)|undefined|unresolved|unknown|unused|(?:not|n't) find|no (?:member|type|field|method)|has no |implicit decl|does not (?:name|exist)|not a member|in scope|redefin|redeclar/i;
const USED_NAME = /\b[a-z_]\w{1,200}(?=[({.!]| \{|::|->)/gi;
const AFTER_A_STATEMENT = /(?<=;|\) \{)/;
const LONGEST_LINE = 1000;

const wordsOf = (text: string): string[] => text.match(/\b[a-z_]\w*/gi) ?? [];
const statementsOf = (line: string): string[] => line.slice(0, LONGEST_LINE).split(AFTER_A_STATEMENT);

/** `count` is that of its arguments, unless it goes on in the next line. */
interface Call {
  name: string;
  count?: number;
}

function callsIn(text: string): Call[] {
  const calls: Call[] = [];
  const open: { name: string; commas: number; start: number }[] = [];
  for (const { 0: token, index } of text.matchAll(/"[^"]*"|\b\w+\(|[()[\]{},]/g)) {
    const inner = open.at(-1);
    if (/[([{]$/.test(token)) open.push({ name: token.slice(0, -1), commas: 0, start: index + token.length });
    else if (inner && token === ',') inner.commas++;
    else if (inner && token.length === 1 && open.pop())
      calls.push({ name: inner.name, count: index === inner.start ? 0 : inner.commas + 1 });
  }
  return [...calls, ...open.map(({ name }) => ({ name }))];
}

interface Statement {
  words: Set<string>;
  shape: string;
  calls: Call[];
  hunk?: Hunk;
}

const statementOf = (text: string, hunk?: Hunk): Statement => ({
  words: new Set(wordsOf(text)),
  shape: text.replace(/\w+/g, 'w').replace(/\s/g, ''),
  calls: callsIn(text),
  hunk,
});

const removedBy = memoize(({ files }: Facts): Statement[] =>
  files
    .flatMap(({ hunks = [] }) => hunks)
    .flatMap((hunk) =>
      textsOfKind(hunk.lines, '-')
        .flatMap(statementsOf)
        .map((text) => statementOf(text, hunk)),
    ),
);

/** The statement at the error's column, or the whole line if it gives none. */
function statementAt(line: string, message: string): string {
  let column = Number(/^\S+?(?::\d+:|\(\d+,)(\d+)\b/.exec(message)?.[1]);
  return statementsOf(line).find(({ length }) => (column -= length) <= 0) ?? line.slice(0, LONGEST_LINE);
}

/** Whether the call that the error names, or else each that both make, has as many arguments as before. */
function hasSameArguments(now: Statement, old: Statement, named: string[]): boolean {
  const kept = now.calls.filter(({ name }) => old.words.has(name));
  const meant = kept.filter(({ name }) => named.includes(name));
  return (meant.length > 0 ? meant : kept).every(({ name, count }) =>
    old.calls.some((call) => call.name === name && (call.count ?? count) === (count ?? call.count)),
  );
}

/** The added line takes over from a statement that the change removes, and the error is about nothing that is new in it. */
export function keepsAnOldUse(facts: Facts, { message }: Failure, { file, line }: EditedLine): boolean {
  if (SYNTAX_ERROR.test(message)) return false;
  const text = statementAt(line.text, message);
  const now = statementOf(
    text,
    file.hunks?.find(({ lines }) => lines.includes(line)),
  );
  const said = new Set(wordsOf(message.replace(/^\S+/, '')));
  const named = [...now.words].filter((word) => said.has(word));
  const uses = text.match(USED_NAME) ?? [];
  const isLike = ({ words, shape, hunk }: Statement): boolean =>
    uses.some((word) => words.has(word)) ||
    (hunk === now.hunk
      ? named.length > 0 || shape === now.shape
      : shape === now.shape && [...now.words].every((word) => words.has(word)));
  const isReworded = ({ words, calls, hunk }: Statement): boolean =>
    hunk === now.hunk
      ? [...now.words].some((word) => words.has(word))
      : calls.some(({ name }) => name !== '' && now.calls.some((call) => call.name === name));
  const isAboutArguments = ABOUT_ARGUMENTS.test(message);
  // Any other error that quotes a new name need not be about that name.
  const mayQuoteNewNames = !isAboutArguments && !ABOUT_A_NAME.test(message);
  return removedBy(facts).some((old) =>
    named.every((word) => old.words.has(word))
      ? isLike(old) && (!isAboutArguments || hasSameArguments(now, old, named))
      : mayQuoteNewNames && isReworded(old),
  );
}
