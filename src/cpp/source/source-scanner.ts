import { isWord, looksLikeMacro, type NamePart, splitAtCommas } from '../../logs/diagnostics/linkers/declarator.ts';
import { detached, identifiersIn } from '../../model/text/plain.ts';
import { classOpenedBy, type Entity, readStatement } from './entity.ts';
import { expandMacro, functionsDefinedBy, type Macro, type MacroTable, parseMacro } from './macros.ts';
import { type Directive, SourceReader } from './source-reader.ts';

interface Scope {
  names: string[];
  kind: 'namespace' | 'anonymous' | 'class' | 'extern-c';
}

const DEEPEST_EXPANSION = 6;
const MOST_EXPANDED_CHARACTERS = 8_000_000;
const LONGEST_STATEMENT = 4000;
const DEEPEST_SCOPE = 200;

/** Lists what a file declares and defines, for statements that spell one of the wanted words. */
export function scanSource(file: string, text: string, wanted: ReadonlySet<string>, macros: MacroTable): Entity[] {
  return new Scanner(file, text, wanted, macros).scan();
}

class Scanner {
  readonly #entities: Entity[] = [];
  readonly #scopes: Scope[] = [];
  /** For each open #if, whether it is a real condition rather than an include guard. */
  readonly #conditions: boolean[] = [];
  readonly #usings = new Set<string>();
  readonly #ownMacros = new Map<string, Macro>();
  readonly #reader: SourceReader;
  #guardCandidate = '';
  #statementStart = 0;
  #counted = { position: 0, line: 1 };
  #expanded = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly wanted: ReadonlySet<string>,
    private readonly macros: MacroTable,
  ) {
    this.#reader = new SourceReader(text);
  }

  scan(): Entity[] {
    this.#read(this.#reader, 0);
    return this.#entities;
  }

  #read(reader: SourceReader, expansions: number): void {
    let tokens: string[] = [];
    let depth = 0;
    for (let token = reader.next(); token !== undefined; token = reader.next()) {
      if (typeof token !== 'string') {
        this.#directive(token, reader);
        continue;
      }
      if (tokens.length === 0 && expansions === 0) this.#statementStart = reader.tokenStart;
      let isOver = false;
      if (token === '{') isOver = this.#openBrace(tokens, depth, reader);
      else if (token === '}' || token === ';') {
        if (token === '}') this.#scopes.pop();
        else this.#record(tokens, false);
        isOver = true;
      } else if (token === ':' && /^(?:public|protected|private)$/.test(tokens.at(-1) ?? '')) isOver = true;
      else if (tokens.length < LONGEST_STATEMENT) {
        tokens.push(token);
        if (token === '(') depth++;
        if (token === ')') depth--;
        if (tokens.length === 1 || (token === ')' && depth === 0)) isOver = this.#takeMacro(tokens, expansions);
      }
      if (isOver) [tokens, depth] = [[], 0];
    }
    // A macro that leaves the semicolon to its caller.
    if (expansions > 0) this.#record(tokens, false);
  }

  /** Returns whether the brace ended the statement. */
  #openBrace(tokens: string[], depth: number, reader: SourceReader): boolean {
    const scope = depth === 0 && this.#scopes.length < DEEPEST_SCOPE ? scopeOpenedBy(tokens) : undefined;
    if (scope && (scope.kind !== 'class' || scope.names.some((name) => this.wanted.has(name)))) {
      this.#scopes.push(scope);
      return true;
    }
    const wasConditional = this.#conditions.includes(true);
    const conditionsEnded = reader.skipBlock();
    const isBody = !scope && depth === 0 && opensFunctionBody(tokens);
    if (isBody) this.#record(tokens, true, wasConditional);
    this.#conditions.length = Math.max(0, this.#conditions.length - conditionsEnded);
    if (isBody || tokens.length === 0) return true;
    // What follows a class's body may be a variable of that class.
    if (scope) tokens.splice(0, tokens.length, tokens.includes('typedef') ? 'typedef' : 'class');
    else if (tokens.length < LONGEST_STATEMENT) tokens.push('{}');
    return false;
  }

  /** Consumes a macro that stands where a statement begins. Returns whether it did. */
  #takeMacro(tokens: string[], expansions: number): boolean {
    const [name = '', second] = tokens;
    if (second !== undefined && second !== '(') return false;
    const macro = this.#ownMacros.get(name) ?? this.macros.get(name);
    if (second === undefined) {
      const isStructural = macro && !macro.parameters && /\bnamespace\b|^\}|^extern "C".*\{/.test(macro.body);
      if (isStructural) this.#expand(macro.body, expansions);
      return Boolean(isStructural);
    }
    if (!macro?.parameters) return looksLikeMacro(name);
    if (this.#spellsWanted([...tokens, ...functionsDefinedBy(macro)]) || macro.body.includes('namespace'))
      this.#expand(expandMacro(macro, splitAtCommas(tokens.slice(2, -1), '(')), expansions);
    return true;
  }

  #expand(text: string, expansions: number): void {
    this.#expanded += text.length;
    if (expansions < DEEPEST_EXPANSION && this.#expanded < MOST_EXPANDED_CHARACTERS)
      this.#read(new SourceReader(text), expansions + 1);
  }

  #directive({ name, rest }: Directive, reader: SourceReader): void {
    if (name.startsWith('if')) {
      this.#conditions.push(rest !== '1' && !/^(?:defined ?\(?)?__cplusplus\)?$/.test(rest));
      if (/^0\b/.test(rest) && !rest.includes('|')) reader.skipBranch();
    } else if (name === 'endif') this.#conditions.pop();
    else if (name === 'define') {
      if (rest === this.#guardCandidate) this.#conditions.fill(false, -1);
      const macro = parseMacro(rest);
      if (macro) this.#ownMacros.set(macro.name, macro);
    }
    this.#guardCandidate = name === 'ifndef' ? rest : '';
  }

  #spellsWanted(tokens: string[]): boolean {
    return tokens.some((token) => this.wanted.has(token));
  }

  #record(tokens: string[], hasBody: boolean, isConditional = this.#conditions.includes(true)): void {
    if (tokens[0] === 'using' || tokens[0] === 'namespace') {
      for (const name of identifiersIn(tokens.join(' '))) this.#usings.add(detached(name));
      return;
    }
    const scopes = this.#scopes;
    const inClass = scopes.at(-1)?.kind === 'class';
    const statement = inClass || this.#spellsWanted(tokens) ? readStatement(tokens, hasBody, inClass) : undefined;
    const isWanted = ({ name }: NamePart): boolean => this.wanted.has(name) || name.startsWith('operator');
    if (!statement || !(inClass || [statement.leaf, ...statement.qualifiers].some(isWanted))) return;
    const isIn = (kind: Scope['kind']): boolean => scopes.some((scope) => scope.kind === kind);
    // A copy, so that the tokens do not keep the whole file in memory.
    const place = structuredClone({ ...statement, enclosing: scopes.flatMap((scope) => scope.names) });
    this.#entities.push({
      ...place,
      isInternal: statement.isInternal || (statement.qualifiers.length === 0 && isIn('anonymous')),
      isExternC: statement.isExternC || isIn('extern-c'),
      usings: this.#usings,
      isConditional,
      file: this.file,
      line: this.#lineAt(this.#statementStart),
      endLine: this.#lineAt(this.#reader.position),
    });
  }

  #lineAt(position: number): number {
    const counted = this.#counted;
    for (; counted.position < position; counted.position++)
      if (this.text.charCodeAt(counted.position) === 10) counted.line++;
    for (; counted.position > position; counted.position--)
      if (this.text.charCodeAt(counted.position - 1) === 10) counted.line--;
    return counted.line;
  }
}

function scopeOpenedBy(tokens: string[]): Scope | undefined {
  const namespace = tokens.indexOf('namespace');
  if (namespace >= 0) {
    const names = tokens
      .slice(namespace + 1)
      .filter((token, index, rest) => isWord(token) && (index === 0 || rest[index - 1] === '::'));
    if (tokens[namespace - 1] === 'inline') return { kind: 'namespace', names: names.map((name) => `inline ${name}`) };
    return { kind: names.length > 0 ? 'namespace' : 'anonymous', names };
  }
  if (tokens.at(-2) === 'extern') return { kind: tokens.at(-1) === '"C"' ? 'extern-c' : 'namespace', names: [] };
  const names = classOpenedBy(tokens);
  return names && { kind: 'class', names };
}

/** Tells a body from the braces of an initialiser, including those in a constructor's initialiser list. */
function opensFunctionBody(tokens: string[]): boolean {
  let [depth, hasParameters, inInitialisers, angles] = [0, false, false, 0];
  for (const [index, token] of tokens.entries()) {
    if (token === '(') depth++;
    else if (token === ')') [depth, hasParameters] = [depth - 1, true];
    else if (depth > 0) continue;
    else if (token === '<' || token === '>') angles += token === '<' ? 1 : -1;
    else if (token === '=' && angles <= 0 && !tokens.slice(Math.max(0, index - 3), index).includes('operator'))
      return false;
    else if (token === ':' && hasParameters) inInitialisers = true;
  }
  const last = tokens.at(-1);
  return hasParameters && !(inInitialisers && (isWord(last) || last === '>'));
}
