// project(), with the files that it runs, and the commands that set policies.
import { UNKNOWN_VALUE } from '../language/unknown.ts';
import { type Argument, valueOf } from '../language/value.ts';
import { crossVariables } from '../platforms.ts';
import { inSourceDir, wordAfter, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

/** Runs the files that a variable names, such as CMAKE_TOOLCHAIN_FILE. */
function runFilesIn(cmake: Evaluation, variable: string): void {
  for (const { text } of cmake.get(variable) ?? []) {
    const path = inSourceDir(cmake, text);
    if (cmake.canRun(path)) cmake.runFile(path);
    else cmake.model.noteUse(path, 'listing');
  }
}

/** An option, a toolchain file or the project itself may have named the system to build for. */
function adoptSystem(cmake: Evaluation): void {
  const { platform, options } = cmake.configuration;
  if (options.CMAKE_SYSTEM_NAME === undefined && !cmake.setters.has('CMAKE_SYSTEM_NAME')) return;
  const compilers = ['CMAKE_C_COMPILER', 'CMAKE_CXX_COMPILER'].map((name) => [name, cmake.text(name)] as const);
  const given = Object.fromEntries([
    ...compilers,
    ...Object.entries(options).filter(([name]) => /^(?:CMAKE_(?:GENERATOR|\w+_COMPILER_ID)|MSVC|MINGW)$/.test(name)),
  ]);
  cmake.assume(crossVariables(cmake.text('CMAKE_SYSTEM_NAME'), platform, given));
}

function describeProject(cmake: Evaluation, name: string, words: string[], isTop: boolean): void {
  const { source, binary } = cmake.model.directory;
  const after = (keyword: string): string => wordAfter(words, keyword) ?? '';
  const [MAJOR = '', MINOR = '', PATCH = '', TWEAK = ''] = after('VERSION').split('.');
  const facts = {
    SOURCE_DIR: source,
    BINARY_DIR: binary,
    IS_TOP_LEVEL: isTop ? 'ON' : 'OFF',
    DESCRIPTION: after('DESCRIPTION'),
    HOMEPAGE_URL: after('HOMEPAGE_URL'),
    VERSION: after('VERSION'),
    VERSION_MAJOR: MAJOR,
    VERSION_MINOR: MINOR,
    VERSION_PATCH: PATCH,
    VERSION_TWEAK: TWEAK,
  };
  for (const [fact, text] of Object.entries({ ...facts, NAME: name })) {
    cmake.set(`PROJECT_${fact}`, text);
    if (text !== '' && fact !== 'NAME') cmake.set(`${name}_${fact}`, text, 'cache');
    if (isTop) cmake.cache.set(`CMAKE_PROJECT_${fact}`, valueOf(text));
  }
}

function setPolicyVersion(cmake: Evaluation, version: Argument | undefined): void {
  if (version) cmake.policies.setVersion(version.text, (policy) => cmake.text(`CMAKE_POLICY_DEFAULT_${policy}`));
}

export const projectCommands: Handlers = {
  project(cmake, args) {
    const [name = '', ...words] = wordsOf(args);
    const isFirst = !cmake.scope.get('PROJECT_NAME');
    runFilesIn(cmake, 'CMAKE_PROJECT_INCLUDE_BEFORE');
    describeProject(cmake, name, words, cmake.model.directory.source === cmake.text('CMAKE_SOURCE_DIR'));
    if (isFirst) {
      runFilesIn(cmake, 'CMAKE_TOOLCHAIN_FILE');
      adoptSystem(cmake);
      for (const variable of ['CMAKE_PROJECT_TOP_LEVEL_INCLUDES', 'CMAKE_USER_MAKE_RULES_OVERRIDE'])
        runFilesIn(cmake, variable);
      // An option may name a script or a list that the compiler or the linker reads.
      for (const option of cmake.undeclared)
        for (const [path] of cmake.text(option).matchAll(/\/[^\s;"',:]+/g))
          if (cmake.files.isFile(path) && !path.endsWith('.cmake')) cmake.model.noteUse(path, 'process');
    }
    for (const variable of ['CMAKE_PROJECT_INCLUDE', `CMAKE_PROJECT_${name}_INCLUDE`]) runFilesIn(cmake, variable);
    const languages = args.slice(1).filter(({ text }) => /^[A-Z]\w*$/.test(text));
    cmake.model.noteEffect(languages, 'directory');
  },

  cmake_minimum_required(cmake, args) {
    setPolicyVersion(cmake, args[1]);
    cmake.model.noteEffect(args, 'directory');
  },

  cmake_policy(cmake, args) {
    const [operation, first = '', second = ''] = wordsOf(args);
    if (operation === 'VERSION') setPolicyVersion(cmake, args[1]);
    else if (operation === 'SET') cmake.policies.set(first, second);
    else if (operation === 'PUSH') cmake.policies.push();
    else if (operation === 'POP') cmake.policies.pop();
    else if (operation === 'GET') cmake.set(second, UNKNOWN_VALUE);
    cmake.model.noteEffect(args, 'directory');
  },
};
