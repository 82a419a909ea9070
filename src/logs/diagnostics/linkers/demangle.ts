import * as demangler from 'gecko-profiler-demangle/index_bg.js';
import readWasm from 'gecko-profiler-demangle/index_bg.wasm';

const LONGEST_MANGLED_NAME = 4096;
let isLoaded = false;

function load(): void {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readWasm()), {
    './index_bg.js': demangler,
  });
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
