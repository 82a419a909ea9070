// What we know of LLVM beyond its CMake code: its test tools, its libraries and its separate build of the runtimes.
import type { EditedWord } from '../cmake/edits.ts';

/** Substitutions that `lit.llvm` makes, outside a project's own configs. */
export function standardSubstitution(name: string): string | undefined {
  if (/^%clang_(?:analyze_)?cc1$/.test(name)) return 'clang -cc1';
  if (/^%clang(?:xx|_cl|_cpp|_dxc)?$/.test(name)) return 'clang';
  if (/^%python$/i.test(name)) return 'python';
  if (/^%(?:llvmshlibdir|shlibdir)$/.test(name)) return 'lib';
  return /^%(?:\w{1,30}_triple|std_cxx[\d-]*|errc_\w+|shlibext|pluginext|exeext)$/.test(name) ? '' : undefined;
}

/** Tools that check or prepare a test. A project outside LLVM's repository takes them from an installed LLVM. */
export const isTestHelper = (program: string): boolean => /^(?:FileCheck|not|count|split-file)(?:-\d+)?$/.test(program);

/** Clang's driver starts linkers and other tools. With `-cc1` it is only the compiler. */
export const startsNoTools = (words: readonly string[]): boolean => words[1] === '-cc1';

/**
 * LLVM's own libraries hold the code that starts a program or loads a plugin. They use it only for the system's tools,
 * and for what an argument or their caller names.
 */
export const isLlvmLibrary = (target: string): boolean =>
  /^(?:obj\.)?(?:LLVM[A-Z]\w*|LLVM|llvm_gtest\w*)$/.test(target);
export const isLlvmHeader = (path: string): boolean => /(?:^|\/)include\/llvm(?:-c)?\//.test(path);

/** The calls with which code built on LLVM starts a program, after it has looked for that program by name. */
export const STARTS_A_NAMED_PROGRAM = /\bExecute(?:And|No)Wait\b/;
export const LOADS_A_NAMED_PLUGIN = /\b(?:DynamicLibrary|PassPlugin)::/;

/** Every part of a path but the last is a folder, even where it has a program's name. */
export const withoutFolderNames = (code: string): string =>
  code.replace(/\bpath::append\([^;]{1,500}/g, (call) => call.replace(/"[\w.+-]{1,100}",/g, ''));

/** The programs that a config runs to learn which tests are supported or expected to fail. */
export function programsAskedForFeatures(config: string): string[] {
  const named = [...config.matchAll(/\bwhich\(\s{0,40}["']([\w.+-]{1,100})["']/g)].map((match) => match[1] ?? '');
  return config.includes('feature_config') ? ['llvm-config', ...named] : named;
}

const RUNTIMES_FOLDER = /^(?:llvm\/)?runtimes\//;
const HOST_OUTPUT = /^(?:bin|tools|unittests)[/\\]|^lib[/\\](?:lib)?(?:LLVM|clang[A-Z-]|lld|MLIR)/;
/** The ways in which CMake code acts outside its own folder. */
const ESCAPES_ITS_FOLDER =
  /^(?:CACHE|PARENT_SCOPE|target_\w+|set_\w*propert\w+|option|function|macro|include|file|configure_file)$/;
const HOST_TOOL = /^(?:opt|llc|clang|lld|llvm-[\w-]+|clang-[\w-]+|prepare_builtins)$/;

/**
 * One fact about LLVM, for when there is only a diff: its `runtimes` folders start separate CMake projects and define
 * nothing that a tool links. With the repository, comparing the build graphs of the two commits shows this instead.
 */
export function staysInRuntimesBuild(path: string, edits: EditedWord[], failingOutput: string | null): boolean {
  const isLocal = ({ command, text }: EditedWord): boolean =>
    command !== undefined && !ESCAPES_ITS_FOLDER.test(command) && !ESCAPES_ITS_FOLDER.test(text);
  return RUNTIMES_FOLDER.test(path) && HOST_OUTPUT.test(failingOutput ?? '') && edits.every(isLocal);
}

/** Whether a missing target may be one of LLVM's tools, wanted by a runtimes build. `context` is any text around the error. */
export const mayBeHostTool = (target: string, context: string): boolean =>
  HOST_TOOL.test(target) &&
  (context === '' || /runtimes|libclc|compiler-rt|libcxx|libc\/|offload|openmp|flang-rt|libsycl/.test(context));
