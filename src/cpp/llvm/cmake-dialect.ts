// LLVM's CMake commands. The few that all others end in are modelled. Wrappers such as add_clang_library run from
// the repository's own modules, and have a stand-in for projects that build against an installed LLVM.
import type { Dialect } from '../cmake/evaluate.ts';
import { isSure } from '../cmake/language/value.ts';
import { componentResolver } from './components.ts';
import { BACKENDS, overrides } from './core-commands.ts';
import { litCommands } from './lit-commands.ts';
import { mlirCommands } from './mlir-commands.ts';
import { fallbacks } from './wrapper-commands.ts';

const PROJECTS = ['clang', 'clang-tools-extra', 'lld', 'lldb', 'mlir', 'flang', 'bolt', 'polly'];

export const llvmDialect: Dialect = {
  overrides: { ...overrides, ...litCommands },
  fallbacks: { ...fallbacks, ...mlirCommands },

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
    for (const draft of cmake.model.drafts.values()) {
      draft.links = draft.links.flatMap((link) =>
        link.isComponent ? resolve(link.item).map((item) => ({ ...link, item })) : [link],
      );
    }
  },
};

/** In LLVM's monorepo every top folder has a CMakeLists.txt, and this is the one to start from. */
export const LLVM_SOURCE_DIR = 'llvm';
