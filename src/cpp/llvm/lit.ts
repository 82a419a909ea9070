// What holds for every project that tests with LLVM's lit and its helper tools.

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
