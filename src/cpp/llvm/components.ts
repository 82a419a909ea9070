import type { Evaluation } from '../cmake/commands/evaluation.ts';
import type { Item, Value } from '../cmake/language/value.ts';

const BACKEND_PARTS = ['CodeGen', '', 'AsmPrinter', 'AsmParser', 'Desc', 'Disassembler', 'Info', 'Utils'];
/** Such a component stands for one part of every backend that is built. */
const ALL_TARGETS = /^AllTargets(CodeGen|AsmParser|AsmPrinter|Desc|Disassembler|Info|MCA)s$/;

/** What `COMPONENT_NAME` declared: another name for a library. */
export const renameKey = (component: string): string => `GLOBAL LLVM_COMPONENT_NAME_${component}`;
export const groupKey = (group: string): string => `llvm-group ${group}`;

/** Turns link components into the names of libraries, once every library has been declared. */
export function componentResolver(cmake: Evaluation, backends: Value, native: string): (component: Item) => Item[] {
  const own = [...cmake.model.drafts.values()].filter(({ name, type }) => name.startsWith('LLVM') && type !== 'custom');
  const libraries = new Map(own.map(({ name }) => [name.toUpperCase(), name]));
  const existing = (names: string[]): string[] =>
    names.flatMap((name) => libraries.get(`LLVM${name}`.toUpperCase()) ?? []);
  const built = new Set(backends.map((backend) => backend.text));

  const resolve = (name: string, depth = 0): string[] => {
    const part = ALL_TARGETS.exec(name)?.[1]?.replace('MCA', 'TargetMCA');
    if (part) return existing([...built].map((backend) => backend + part));
    if (built.has(name)) return existing(BACKEND_PARTS.map((suffix) => name + suffix));
    if (name === 'native') return built.has(native) ? resolve(native) : [];
    if (name === 'nativecodegen') return existing(['CodeGen', 'Desc', 'Info'].map((suffix) => native + suffix));
    if (name === 'engine') return [...existing(['MCJIT']), ...resolve('native')];
    if (name === 'backend') return [];
    if (name === 'all') return (cmake.properties.get('GLOBAL LLVM_COMPONENT_LIBS') ?? []).map((item) => item.text);
    const renamed = cmake.properties.get(renameKey(name))?.[0]?.text ?? name;
    const [library] = existing([renamed]);
    const members = library || depth > 2 ? undefined : cmake.properties.get(groupKey(name));
    return members?.flatMap((member) => resolve(member.text, depth + 1)) ?? [library ?? `LLVM${renamed}`];
  };
  return (component) => resolve(component.text).map((text) => ({ ...component, text }));
}

/** How a library is spelled in LINK_COMPONENTS. */
export const componentNameOf = (library: string): string | undefined =>
  /^LLVM./.test(library) ? library.slice(4) : undefined;
