// LLVM's CMake commands. The few that all others end in are modelled. Wrappers such as add_clang_library run from
// the repository's own modules, and have a stand-in for projects that build against an installed LLVM.
import { folderOf } from '../../model/text/paths.ts';
import { inSourceDir, names } from '../cmake/commands/arguments.ts';
import { handledBy, type Handler, type Handlers } from '../cmake/commands/evaluation.ts';
import { listFiles } from '../cmake/commands/files.ts';
import { addSubdirectory } from '../cmake/commands/structure.ts';
import type { Dialect } from '../cmake/evaluate.ts';
import type { Entry } from '../cmake/graph/builder.ts';
import { isSure } from '../cmake/language/value.ts';
import { componentResolver } from './components.ts';
import { BACKENDS, declare, overrides } from './core-commands.ts';
import { mlirCommands } from './mlir-commands.ts';

const PROJECTS = ['clang', 'clang-tools-extra', 'lld', 'lldb', 'mlir', 'flang', 'bolt', 'polly'];

const PREFIXES = ['llvm', 'clang', 'lld', 'lldb', 'mlir', 'flang'];
const UNIT_TEST = names('LINK_COMPONENTS Support LINK_LIBS llvm_gtest_main llvm_gtest NO_INSTALL_RPATH');

/** The commands of these forms, where `*` is the prefix of any of LLVM's projects. */
const family = (forms: string, handler: Handler): Handlers =>
  handledBy(handler, names(PREFIXES.map((prefix) => forms.replaceAll('*', prefix)).join(' ')));

const wrappers: Handlers = {
  ...family('add_*_library', declare('library')),
  ...family('add_*_executable add_*_tool add_*_utility add_*_example add_*_fuzzer', declare('executable')),
  ...family('add_*_unittest add_*_unittest_with_input_files', declare('executable', ...UNIT_TEST)),
  ...family('*_target_link_libraries', (cmake, args, command) => cmake.call('target_link_libraries', args, command)),
  ...family('add_*_subdirectory add_*_tool_subdirectory', (cmake, [dir]) => dir && addSubdirectory(cmake, dir.text)),
  ...Object.fromEntries(
    PREFIXES.map((prefix): [string, Handler] => [
      `${prefix}_tablegen`,
      (cmake, args, command) => cmake.call('tablegen', [{ text: prefix.toUpperCase() }, ...args], command),
    ]),
  ),
  add_unittest: (cmake, args, command) => declare('executable', ...UNIT_TEST)(cmake, args.slice(1), command),
  add_llvm_target: (cmake, [name, ...args], command) =>
    cmake.call('add_llvm_component_library', [{ ...name, text: `LLVM${name?.text}` }, ...args], command),
  add_llvm_implicit_projects(cmake) {
    for (const file of listFiles(cmake, inSourceDir(cmake, '*/CMakeLists.txt'), false) ?? [])
      addSubdirectory(cmake, folderOf(file));
  },
};

export const llvmDialect: Dialect = {
  overrides,
  fallbacks: { ...wrappers, ...mlirCommands },

  /** Premerge jobs pick projects by the changed paths, so any that the tree holds may have been built. */
  defaultOptions(files, sourceDir): Record<string, string> {
    const has = (path: string): boolean => files.isFile(`${files.absolute(sourceDir)}/${path}`);
    if (!has('cmake/modules/AddLLVM.cmake')) return {};
    return { LLVM_ENABLE_PROJECTS: PROJECTS.filter((project) => has(`../${project}/CMakeLists.txt`)).join(';') };
  },

  finish(cmake) {
    const [native, ...backends] = cmake.properties.get(BACKENDS) ?? [];
    if (!native) return;
    const resolve = componentResolver(cmake, backends, isSure(native) && native.text !== '' ? native.text : 'X86');
    const resolved = (link: Entry): Entry[] => resolve(link.item).map((item) => ({ ...link, item }));
    for (const draft of cmake.model.drafts.values())
      draft.links = draft.links.flatMap((link) => (link.isComponent ? resolved(link) : link));
  },
};

/** In LLVM's monorepo every top folder has a CMakeLists.txt, and this is the one to start from. */
export const LLVM_SOURCE_DIR = 'llvm';
