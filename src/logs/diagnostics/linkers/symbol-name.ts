// The names of symbols, as linkers print them.
import * as demangler from 'gecko-profiler-demangle/index_bg.js';
import readWasm from 'gecko-profiler-demangle/index_bg.wasm';
import { type NamePart, readDeclarator } from './declarator.ts';

const LONGEST_MANGLED_NAME = 4096;
let isLoaded = false;

function load(): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readWasm()), { './index_bg.js': demangler });
  demangler.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  isLoaded = true;
}

/** Demangles an Itanium or MSVC name, and drops a symbol version. Any other name comes back as it is. */
export function demangle(symbol: string): string {
  const name = symbol.replace(/^__imp_(?=\?|_Z)/, '');
  const unversioned = name.startsWith('?') ? name : name.replace(/@@?[A-Za-z][\w.]{0,60}$/, '');
  if (!/^(?:_{1,2}Z|\?)/.test(name) || name.length > LONGEST_MANGLED_NAME) return unversioned;
  if (!isLoaded) load();
  try {
    return demangler.demangle_any(unversioned.replace(/^__Z/, '_Z')).replace(/^\{vtable\((.*)\)\}$/, 'vtable for $1');
  } catch {
    // The demangler traps on some malformed names, and is then unfit for further use.
    isLoaded = false;
    return unversioned;
  }
}

/** A linker's symbol, taken apart. */
export interface SymbolName {
  text: string;
  /** `c` is a bare name, which may be a C function or any global variable. `vtable` covers typeinfo too. */
  kind: 'function' | 'variable' | 'c' | 'vtable';
  scope: NamePart[];
  leaf: NamePart;
  parameters?: string[][];
  isConst: boolean;
}

const OF_A_CLASS = /^(?:construction vtable|vtable|VTT|typeinfo(?: name)?) for /;
const OF_ANOTHER_SYMBOL =
  /^(?:(?:non-virtual|virtual|covariant return) thunk to|guard variable for|TLS (?:init|wrapper) function for|thread-local (?:wrapper|initialization) routine for) /;
const MSVC_CLASS_DATA = /::`(?:vftable|vbtable|RTTI |scalar deleting|vector deleting|vbase d).*/;
const NOISE =
  /\[abi:\w+\]|\[clone [^\]]{0,100}\]|\[thunk\]:|\b(?:public|protected|private): |\b__(?:ptr64|cdecl|thiscall|stdcall|fastcall|vectorcall)\b/g;
const TOKEN = /[A-Za-z_$][\w$]*|\d[\w.]*|::|\.\.\.|\S/g;
const LONGEST_NAME = 20_000;

/** Inline namespaces that libraries add for versioning, which their sources rarely spell out. */
export const isVersionNamespace = (name: string): boolean =>
  /^(?:_{0,2}[vV]?\d\w*|lts_\w+|__cxx11|__ndk1|(?:json_)?abi_?v?\d\w*)$/.test(name);

/** Takes MSVC's spelling, Itanium's, or a mangled name. */
export function parseSymbol(text: string): SymbolName | undefined {
  if (text.length > LONGEST_NAME) return undefined;
  let name = demangle(text)
    .replace(OF_ANOTHER_SYMBOL, '')
    .replace(NOISE, '')
    .replace(/^__imp_/, '')
    .replace(/^[_@](\w+)@\d+$/, '$1');
  const isOfClass = OF_A_CLASS.test(name) || MSVC_CLASS_DATA.test(name);
  name = name
    .replace(OF_A_CLASS, '')
    .replace(MSVC_CLASS_DATA, '')
    .replace(/\(anonymous namespace\)::|`anonymous namespace'::/g, '');
  const declarator = readDeclarator(name.match(TOKEN) ?? []);
  const leaf = declarator?.parts.at(-1);
  if (!declarator || !leaf) return undefined;
  const scope = declarator.parts.slice(0, -1).filter((part) => !isVersionNamespace(part.name));
  const isBare = scope.length === 0 && declarator.before.length === 0;
  const kind = isOfClass ? 'vtable' : declarator.parameters ? 'function' : isBare ? 'c' : 'variable';
  return { text, kind, scope, leaf, parameters: declarator.parameters, isConst: declarator.after[0] === 'const' };
}

export const qualifiedName = ({ scope, leaf }: SymbolName): string =>
  [...scope, leaf].map((part) => part.name).join('::');

/** The name without types or parameters, for people to read. */
export function shortName(text: string): string {
  const symbol = parseSymbol(text);
  if (!symbol || symbol.leaf.name === 'operator conversion') return text;
  return (symbol.kind === 'vtable' ? (OF_A_CLASS.exec(text)?.[0] ?? 'vtable for ') : '') + qualifiedName(symbol);
}

/** The identifier that code which defines or uses the symbol must spell. */
export function keyWordOf({ leaf, scope }: SymbolName): string {
  const isOperator = /^operator(?!\w)/.test(leaf.name);
  return isOperator ? (scope.at(-1)?.name ?? 'operator') : leaf.name.replace('~', '');
}
