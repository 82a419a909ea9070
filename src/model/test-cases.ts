// Where one case starts and ends in a file of tests. Lines count from 1.
import { replaceCommentsAndLiterals } from './text/c-lexer.ts';

export interface Span {
  first: number;
  last: number;
}

export interface Case extends Span {
  /** As the framework prints it, such as `Suite.Name`. A block that is no test, such as a helper, has none. */
  name?: string;
}

export const holds = ({ first, last }: Span, line: number): boolean => line >= first && line <= last;

/** Each pattern's groups, joined by a dot, are the name. */
const OPENERS = [
  /^\s{0,40}(?:GTEST_|TYPED_)?TEST(?:_[FP])?\s{0,4}\(\s{0,80}(\w+)\s{0,80},\s{0,80}(\w+)\s{0,80}\)/,
  /^\s{0,40}(?:CATCH_|DOCTEST_)?(?:TEMPLATE_\w{0,20}?)?(?:TEST_CASE|SCENARIO)\w{0,20}\s{0,4}\([^"{]{0,200}"((?:[^"\\]|\\.){1,500})"/,
  /^\s{0,40}BOOST_\w{1,20}_TEST_CASE\w{0,20}\s{0,4}\(\s{0,80}(\w+)/,
  /^\s{0,40}(?:it|test)(?:\.only|\.concurrent)?\(\s{0,80}["'`]([^"'`]{1,500})/,
  /^func (Test\w+)\(/,
];
/** A function in Rust, Java or C#, which is a test where an attribute above says so. */
const MARKED_FUNCTION =
  /^\s{0,40}(?:#\[[\w:]{0,20}test\b|@\w{0,20}Test\b|\[(?:Test|Fact|Theory)\w{0,10}\])[^{]{0,400}?\b(?:fn|void|fun|Task) (\w+)/;
/** Braces that hold functions, and are not a function's own. */
const CONTAINER = /\b(?:namespace|class|struct|extern|mod|impl|describe|TEST_SUITE)\b/;
const MOST_OPENING_LINES = 6;

function nameAt(lines: readonly string[], index: number): string | undefined {
  if (!/test|scenario|it\(|fact|theory/i.test(lines[index] ?? '')) return undefined;
  const opening = lines.slice(index, index + MOST_OPENING_LINES).join(' ');
  for (const opener of [...OPENERS, MARKED_FUNCTION]) {
    const match = opener.exec(opening);
    if (match) return match.slice(1).join('.');
  }
  return undefined;
}

/** The tests and other functions of a language with braces. One that is not closed runs to the end. */
function bracedCases(lines: readonly string[]): Case[] {
  const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
  const code = replaceCommentsAndLiterals(lines.join('\n'), blank, 'any with braces').code.split('\n');
  const cases: Case[] = [];
  let open: Case | undefined;
  let [depth, start] = [0, 0];
  for (const [index, text] of code.entries()) {
    const name = text.trim() === '' ? undefined : nameAt(lines, index);
    // Tests do not nest, so a new one also ends a block whose braces an #if has left unbalanced.
    if (name !== undefined) {
      if (open) open.last = index;
      cases.push((open = { name, first: index + 1, last: lines.length }));
      depth = 0;
    }
    for (const [brace] of text.matchAll(/[{}]/g)) {
      if (!open && brace === '{') {
        const heading = code.slice(Math.max(start, index - MOST_OPENING_LINES), index + 1).join(' ');
        const isFunction = /\)/.test(heading) && !/\b(?:describe|TEST_SUITE)\b/.test(heading);
        if (CONTAINER.test(heading) && !isFunction) start = index + 1;
        else cases.push((open = { first: start + 1, last: lines.length }));
      }
      if (!open) continue;
      depth += brace === '{' ? 1 : -1;
      if (depth <= 0) [open.last, open, depth] = [index + 1, undefined, 0];
    }
    if (!open && /^\s*$|^\s*#|[;}]/.test(text.slice(0, 1000))) start = index + 1;
  }
  return cases;
}

/** Python's functions, each with its decorators. */
function indentedCases(lines: readonly string[]): Case[] {
  const cases: Case[] = [];
  let open: { case: Case; indent: number } | undefined;
  let decorated: number | undefined;
  let owner: string | undefined;
  for (const [index, line] of lines.entries()) {
    const text = line.trimStart();
    const indent = line.length - text.length;
    if (text === '' || text.startsWith('#')) continue;
    if (open && (indent > open.indent || text.startsWith(')'))) {
      open.case.last = index + 1;
      continue;
    }
    open = undefined;
    if (indent === 0) owner = /^class (\w+)/.exec(text)?.[1];
    if (text.startsWith('@')) decorated ??= index + 1;
    const name = /^(?:async )?def (\w+)/.exec(text)?.[1];
    if (name) {
      const full = owner ? `${owner}.${name}` : name;
      open = {
        case: { name: /^test/i.test(name) ? full : undefined, first: decorated ?? index + 1, last: index + 1 },
        indent,
      };
      cases.push(open.case);
    }
    if (name || text.startsWith('class ')) decorated = undefined;
  }
  return cases;
}

const SEPARATOR = /^\s{0,40}(?:\/\/|;|#) ?-----\s{0,40}$/;
const STARTS_A_LIT_CASE = /-LABEL:|^define\b|^\s{0,8}func\.func\b|^[A-Za-z_][^;]{0,500}\{\s{0,8}$|^name:/;

/** A lit test has no named cases. A new one starts with each paragraph that has a label or a function. */
export function litCases(lines: readonly string[]): Case[] {
  const starts = [1];
  let [paragraph, hasAnchor] = [1, false];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') paragraph = index + 2;
    else if (SEPARATOR.test(line)) [starts[starts.length], hasAnchor] = [index + 1, false];
    else if (STARTS_A_LIT_CASE.test(line)) {
      if (hasAnchor && paragraph > (starts.at(-1) ?? 1)) starts.push(paragraph);
      // The first label after a separator belongs to the case that the separator starts.
      if (!hasAnchor) paragraph = starts.at(-1) ?? 1;
      hasAnchor = true;
    }
  }
  return starts.map((first, at) => ({ first, last: (starts[at + 1] ?? lines.length + 1) - 1 }));
}

export const hasCases = (path: string): boolean =>
  /\.(?:[ch](?:c|h|pp|xx|\+\+)?|cu|mm?|py|rs|go|java|kt|cs|swift|[cm]?[jt]sx?)$/i.test(path);

export const isScript = (path: string): boolean =>
  /\.(?:sh|bash|py|pl|rb|lua|tcl|cmake|ps1|bat|cmd|test|t)$/i.test(path);

/** Whether a path says that the file is a test, or lies among tests. */
export const isTestLike = (path: string): boolean =>
  /(?:^|[/_.-])(?:unit_?)?(?:test(?:s|ing|suite)?|specs?)(?![a-z])|(?:^|\/)Test|[a-z]Tests?[./]/.test(path);

export function casesIn(path: string, lines: readonly string[]): Case[] {
  if (path.endsWith('.py')) return indentedCases(lines);
  return hasCases(path) ? bracedCases(lines) : [];
}

/** The ways in which a file may spell a name that a test runner prints, the most exact first. */
export function spellingsOf(printed: string): string[] {
  // Such as Small/Sizes/0.Fits/2, where the parts around the suite and the name come from parameters.
  const [, suite, name] = /^(?:\w+\/(?=\D))?(\w+)(?:\/\w+|<.*>)?\.(\w+)(?:[/<].*)?$/.exec(printed) ?? [];
  const parts = printed
    .replace(/\[.*/, '')
    .split(/::| [>›] |#|\./)
    .slice(-2);
  return [
    printed,
    printed.replace(/^ {0,4}Scenario: /, ''),
    ...(suite ? [`${suite}.${name}`] : []),
    parts.join('.'),
    (parts.at(-1) ?? '').replace(/[/(].*/, ''),
  ];
}

/** The one case that has this name. */
export function caseNamed<T extends Case>(cases: readonly T[], printed: string): T | undefined {
  for (const spelling of spellingsOf(printed)) {
    const [match, another] = cases.filter(({ name }) => name === spelling);
    if (match) return another ? undefined : match;
  }
  return undefined;
}
