import { addTo, cached } from '../../model/collections.ts';
import { logicalLineEnd } from '../../model/text/c-lexer.ts';
import { detached } from '../../model/text/plain.ts';

export interface Macro {
  name: string;
  parameters?: string[];
  body: string;
}

const HEAD = /^(\w+)(?:\(([^)]{0,1000})\))?/;
const FUNCTION_HEAD = /\b(\w{1,200}) ?\([^;{}()]{0,500}\)[\w\s]{0,80}\{/g;
const LONGEST_BODY = 20_000;

/** Reads what follows `#define`. Only macros that could open a namespace, or name or write a definition, are kept. */
export function parseMacro(definition: string): Macro | undefined {
  const [head, name, list] = HEAD.exec(definition) ?? [];
  if (!head || !name || definition.length > LONGEST_BODY) return undefined;
  const text = definition.slice(head.length);
  const body = text.replace(/\\\r?\n/g, ' ').trim();
  const matters = list === undefined ? /^[A-Za-z_]\w*$|\bnamespace\b|^\}|^extern "C"/ : /[{;=(]|##|\btemplate\b/;
  if (!matters.test(body)) return undefined;
  const parameters = list?.split(',').map((parameter) => detached(parameter.replace('\\', '').trim()));
  return { name: detached(name), parameters, body: detached(body) };
}

const piecesOf = (body: string): string[] => body.split('##').map((piece) => piece.trim());

/** The functions that a macro defines under a fixed name, which its callers need not spell. */
export const functionsDefinedBy = ({ body }: Macro): string[] =>
  body.includes('{') ? [...body.matchAll(FUNCTION_HEAD)].map(([, name = '']) => name) : [];

export function expandMacro({ parameters = [], body }: Macro, args: string[][]): string {
  const texts = args.map((tokens) => tokens.join(' '));
  const values = new Map(parameters.map((name, at) => [name, texts[at] ?? '']));
  if (parameters.includes('...')) values.set('__VA_ARGS__', texts.slice(parameters.lastIndexOf('...')).join(','));
  const substituted = body.replace(/(?<!#)#(?!#) ?\w+/g, '""').replace(/\w+/g, (word) => values.get(word) ?? word);
  return piecesOf(substituted).join('');
}

interface Paste {
  macro: string;
  prefix: string;
  suffix: string;
  /** Several arguments lie between them, so that none can be told from the name. */
  isCompound: boolean;
}

/** The macros of a project's headers. Of several definitions of a name, the first stands for all. */
export class MacroTable {
  readonly #macros = new Map<string, Macro>();
  readonly #pastes: Paste[] = [];
  readonly #definers = new Map<string, string[]>();
  readonly #renames = new Map<string, string>();
  readonly #callers = new Map<string, string[]>();

  get(name: string): Macro | undefined {
    return this.#macros.get(name);
  }

  collect(header: string): void {
    const define = /#[ \t]{0,40}define[ \t]+/g;
    while (define.test(header)) {
      const start = define.lastIndex;
      define.lastIndex = logicalLineEnd(header, start);
      const macro = parseMacro(header.slice(start, define.lastIndex));
      if (!macro || this.#macros.has(macro.name)) continue;
      this.#macros.set(macro.name, macro);
      if (macro.parameters) this.#notePastes(macro, macro.parameters);
      else this.#renames.set(macro.body, macro.name);
      for (const name of macro.parameters ? functionsDefinedBy(macro) : []) addTo(this.#definers, name, macro.name);
    }
  }

  /** The name that a `#define` turns into this one. */
  spellingOf(name: string): string | undefined {
    return this.#renames.get(name);
  }

  /** The macros whose own text defines a function of this name. */
  definersOf(name: string): string[] {
    return this.#definers.get(name) ?? [];
  }

  /** The words of each call that could paste this name together: its argument, where that can be told, and its macro. */
  callsThatPaste(name: string): string[][] {
    return this.#pastes.flatMap(({ macro, prefix, suffix, isCompound }) => {
      if (name.length <= prefix.length + suffix.length || !name.startsWith(prefix) || !name.endsWith(suffix)) return [];
      const argument = name.slice(prefix.length, name.length - suffix.length);
      return this.#withCallers(macro).map((caller) => (isCompound ? [caller] : [argument, caller]));
    });
  }

  #withCallers(name: string): string[] {
    return cached(this.#callers, name, () => {
      const macros = [...this.#macros.values()];
      const callersOf = (callee: string): string[] =>
        macros.flatMap((macro) => (macro.body.includes(`${callee}(`) ? [macro.name] : [])).slice(0, 20);
      const direct = callersOf(name);
      return [name, ...direct, ...direct.flatMap(callersOf)];
    });
  }

  #notePastes({ name, body }: Macro, parameters: string[]): void {
    if (!body.includes('##')) return;
    const marked = piecesOf(body).join('#');
    for (const word of marked.match(/[\w#]+/g) ?? []) {
      const pieces = word.split('#');
      const slots = pieces.flatMap((piece, index) => (parameters.includes(piece) ? [index] : []));
      if (slots.length === 0) continue;
      const [prefix, suffix] = [pieces.slice(0, slots[0]).join(''), pieces.slice((slots.at(-1) ?? 0) + 1).join('')];
      if (prefix.length + suffix.length >= 4)
        this.#pastes.push({ macro: name, prefix, suffix, isCompound: slots.length > 1 });
    }
  }
}
