import {
  closingIndex,
  type Declarator,
  isWord,
  looksLikeMacro,
  type NamePart,
  readDeclarator,
} from '../../logs/diagnostics/linkers/declarator.ts';

/** What one statement declares or defines. */
interface Statement {
  /** `constructed` is `T name(a, b);`, which is a variable unless it declares a function. */
  kind: 'function' | 'variable' | 'constructed' | 'instantiation' | 'declaration';
  leaf: NamePart;
  qualifiers: NamePart[];
  isRooted: boolean;
  parameters?: string[][];
  isConst: boolean;
  isVirtual: boolean;
  /** `static`, or in an anonymous namespace: no other file can link to it. */
  isInternal: boolean;
  /** Inline, in its class, or a template: emitted by its users, not by its file. */
  isInline: boolean;
  isExternC: boolean;
}

/** A statement outside any function, with its place. */
export interface Entity extends Statement {
  /** The namespaces and classes around it. */
  enclosing: string[];
  /** Names that `using` has brought into the file. */
  usings: ReadonlySet<string>;
  isConditional: boolean;
  file: string;
  line: number;
  endLine: number;
}

const CLASS_KEYS = new Set(['class', 'struct', 'union', 'enum']);
const DECLARES_NOTHING = new Set(['typedef', 'using', 'friend', 'static_assert', 'namespace']);

function afterTemplateHeads(tokens: string[]): { rest: string[]; isTemplate: boolean } {
  let [start, isTemplate] = [0, false];
  const startsDeclaration = (token = ''): boolean =>
    looksLikeMacro(token) || token === 'template' || CLASS_KEYS.has(token);
  while (looksLikeMacro(tokens[start]) && startsDeclaration(tokens[start + 1])) start++;
  while (tokens[start] === 'template' && tokens[start + 1] === '<') {
    isTemplate ||= tokens[start + 2] !== '>';
    start = closingIndex(tokens, start + 1) + 1;
  }
  return { rest: tokens.slice(start), isTemplate };
}

/** The name of the class that these tokens open; empty for an enum or one with no name; undefined for anything else. */
export function classOpenedBy(tokens: string[]): string[] | undefined {
  const { rest } = afterTemplateHeads(tokens);
  const key = rest.slice(0, 3).findIndex((token) => CLASS_KEYS.has(token));
  if (key < 0) return undefined;
  const colon = rest.indexOf(':');
  const head = rest.slice(key + 1, colon < 0 ? undefined : colon).filter((token) => token !== 'final');
  const declarator = readDeclarator(head);
  if (declarator?.parameters || head.includes('=')) return undefined;
  return rest[key] === 'enum' ? [] : (declarator?.parts.map((part) => part.name) ?? []);
}

/** What a statement declares. `hasBody` says that braces, rather than a semicolon, end it. */
export function readStatement(tokens: string[], hasBody: boolean, inClass: boolean): Statement | undefined {
  const { rest, isTemplate } = afterTemplateHeads(tokens);
  if (DECLARES_NOTHING.has(rest[0] ?? '')) return undefined;
  const declarator = readDeclarator(rest);
  const leaf = declarator?.parts.at(-1);
  if (!declarator || !leaf) return undefined;
  const { before, after, parameters, parts, isRooted } = declarator;
  const kind = kindOf(declarator, hasBody, inClass);
  if (!kind) return undefined;
  const has = (word: string): boolean => before.includes(word);
  const isVirtual = (has('virtual') || after.includes('override') || after.includes('final')) && after.at(-1) !== '0';
  const isInline =
    isTemplate || (inClass && kind !== 'declaration') || has('inline') || (has('constexpr') && kind === 'function');
  const name = { leaf, qualifiers: parts.slice(0, -1), isRooted };
  const linkage = { isInline, isInternal: has('static') && !inClass, isExternC: has('"C"') };
  return { kind, ...name, parameters, isConst: after[0] === 'const', isVirtual, ...linkage };
}

function kindOf(declarator: Declarator, hasBody: boolean, inClass: boolean): Entity['kind'] | undefined {
  const { before, after, parameters, parts } = declarator;
  const isInitialised = after.includes('=') || after.includes('{}');
  if (before[0] === 'template') return 'instantiation';
  if (before.includes('extern') && !isInitialised && !hasBody)
    return before.includes('template') ? undefined : 'declaration';
  if (hasBody || after.at(-1) === 'default') return parameters && 'function';
  if (parameters) return inClass || after.length > 0 || before.at(-1) === 'void' ? 'declaration' : 'constructed';
  const isForwardDeclaration = parts.length === 1 && CLASS_KEYS.has(before.at(-1) ?? '');
  if (!before.some(isWord) || isForwardDeclaration) return undefined;
  return inClass && !before.includes('inline') && !before.includes('constexpr') ? 'declaration' : 'variable';
}
