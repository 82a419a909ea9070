// In a lit test a comment can be a command or a check, so an edit is read by lit's and FileCheck's rules.
import { type ChangedFile, type DiffLine, editedLines } from '../../model/change.ts';
import type { TestDirectives } from '../../model/known-test.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import type { RunLine } from './lit-script.ts';

const COMMENT =
  /^\s{0,200}(?:;|\/\/|\/\*|!(?=\s|[A-Z]{3})|--\s|#(?!\s{0,9}(?:include|import|define|undef|if|el|endif|pragma|error|line)))/;
const DIRECTIVE = /^[\s;/*!#-]{0,200}([A-Z][\w-]{0,100})(?:\{LITERAL\})?:/;
const NOTE = /^(?:NOTE|TODO|FIXME|COM|XXX|BUG|NB|[A-Z][a-z]+)$/;
const EXPECTS_A_DIAGNOSTIC = /\b\w{1,40}-(?:error|warning|note|remark|no-diagnostics)\b/;
const SUFFIX = /-(?:NEXT|SAME|NOT|DAG|LABEL|EMPTY|COUNT-\d+)$/;

const COMMAND = /^(?:RUN|(?:RE)?DEFINE)$/;
/** These decide whether the test runs, and whether its failure counts. */
const CONDITION = /^(?:XFAIL|UNSUPPORTED|REQUIRES)$/;

const directiveOf = (text: string): string | undefined => {
  const name = DIRECTIVE.exec(text)?.[1];
  return name === undefined || NOTE.test(name) ? undefined : name;
};

/** The edits that are not plain comments. */
const litEdits = (file: ChangedFile): DiffLine[] =>
  editedLines(file).filter(
    ({ text }) => text.trim() !== '' && (!COMMENT.test(text) || directiveOf(text) || EXPECTS_A_DIAGNOSTIC.test(text)),
  );

/** The edits that decide how the whole test runs: its commands up to the failing one, and whether it runs at all. */
function scriptEdits(edits: DiffLine[], runLines: RunLine[], { status, commands = [] }: TestDetail): DiffLine[] {
  const failing = commands.at(-1) ?? '';
  const lastRun = runLines[commands.length - 1];
  const wordsOf = (text: string): string[] => text.replace(DIRECTIVE, '').split(/\s+/);
  const isInFailing = (text: string): boolean =>
    wordsOf(text).every((word) => /[%\\]/.test(word) || failing.includes(word));
  // An earlier command matters only if the failing one uses a file that the test wrote.
  const usesEarlier = lastRun !== undefined && /%[/:]?[tT]/.test(lastRun.text);
  const isLoosened = !edits.some(({ kind, text }) => kind === '+' && CONDITION.test(directiveOf(text) ?? ''));
  return edits.filter(({ kind, text, newLine }) => {
    const name = directiveOf(text) ?? '';
    if (name === 'XFAIL' && status === 'XPASS') return kind === '+';
    if (CONDITION.test(name)) return kind === '-' && isLoosened;
    if (!COMMAND.test(name) || commands.length === 0) return false;
    return (usesEarlier && newLine <= lastRun.last) || (kind === '+' && isInFailing(text));
  });
}

/** FileCheck stops at the first check that fails, and reads only the checks that have one of its prefixes. */
function canFailAt({ text, newLine }: DiffLine, failedAt: number | undefined, { commands = [] }: TestDetail): boolean {
  const name = directiveOf(text);
  if (name === undefined || !COMMENT.test(text)) return name !== 'RUN' && !CONDITION.test(name ?? '');
  if (COMMAND.test(name)) return commands.length === 0;
  if (CONDITION.test(name)) return false;
  const [prefix, failing] = [name.replace(SUFFIX, ''), commands.at(-1)];
  const lists = [...(failing ?? '').matchAll(/-check-prefix(?:es)?[= ]['"]?([\w,-]+)/g)];
  const prefixes = lists.flatMap(([, list = '']) => list.split(','));
  const isRead = failing === undefined || (prefixes.length > 0 ? prefixes : ['CHECK']).includes(prefix);
  return failedAt === newLine || (isRead && failedAt !== undefined && newLine <= failedAt);
}

/** The failing check, a check removed just before it, or the code that it checks. An earlier check has passed. */
const isWhatFails = ({ text, newLine }: DiffLine, failedAt: number | undefined): boolean =>
  failedAt !== undefined && (newLine === failedAt || directiveOf(text) === undefined || /\[\[\w+:/.test(text));

export const litDirectives = (runLines: RunLine[], detail: TestDetail): TestDirectives => ({
  editsIn: litEdits,
  editsToScript: (edits) => scriptEdits(edits, runLines, detail),
  canFailAt: (edit, line) => canFailAt(edit, line, detail),
  isWhatFails,
});
