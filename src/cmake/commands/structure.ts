import { posix } from 'node:path';
import { isWithin } from '../../text/paths.ts';
import type { Handlers, Interpreter } from '../language/interpreter.ts';
import type { Command } from '../language/parser.ts';
import { type Argument, isUnknown, valueOf } from '../language/value.ts';
import { inBinaryDir, inSourceDir, resolvePath, wordsOf } from './arguments.ts';
import { noteUse } from './file-uses.ts';

export function enterDirectory(cmake: Interpreter, source: string, binary: string): void {
  const listFile = `${source}/CMakeLists.txt`;
  if (!cmake.files.isFile(listFile)) {
    noteUse(cmake, source, 'sub-build');
    return cmake.model.noteEffect([{ text: source }], 'directory');
  }
  cmake.model.inDirectory(source, binary, () =>
    cmake.inNewScope(() => {
      cmake.set('CMAKE_CURRENT_SOURCE_DIR', source);
      cmake.set('CMAKE_CURRENT_BINARY_DIR', binary);
      cmake.runFile(listFile);
    }),
  );
}

export function addSubdirectory(cmake: Interpreter, folder: string, binaryFolder?: string): void {
  const source = inSourceDir(cmake, folder);
  const parent = cmake.model.directory.source;
  const below = isWithin(source, parent) ? posix.relative(parent, source) : posix.basename(source);
  enterDirectory(cmake, source, inBinaryDir(cmake, binaryFolder ?? below));
}

/** Runs `action` as only possible where the argument that it depends on is. */
function ifPresent(cmake: Interpreter, command: Command, arg: Argument, action: () => undefined | void): void {
  if (arg.possible) cmake.explore(command, arg.when ?? '', [() => void action(), () => undefined]);
  else action();
}

function findModule(cmake: Interpreter, name: string): string | undefined {
  return (cmake.get('CMAKE_MODULE_PATH') ?? [])
    .map((folder) => resolvePath(inSourceDir(cmake, folder.text), `${name}.cmake`))
    .find((path) => cmake.files.isFile(path));
}

export const structureCommands: Handlers = {
  add_subdirectory(cmake, [folder, binary], command) {
    const binaryFolder = binary && !['EXCLUDE_FROM_ALL', 'SYSTEM'].includes(binary.text) ? binary.text : undefined;
    if (folder) ifPresent(cmake, command, folder, () => addSubdirectory(cmake, folder.text, binaryFolder));
  },

  include(cmake, args, command) {
    const [file] = args;
    if (!file) return;
    const path = findModule(cmake, file.text) ?? inSourceDir(cmake, file.text);
    if (!isUnknown(path) && cmake.files.isFile(path)) return ifPresent(cmake, command, file, () => cmake.runFile(path));
    if (isUnknown(path)) noteUse(cmake, path, 'sub-build');
    else if (/[/.]/.test(file.text)) noteUse(cmake, path, 'listing');
    if (file.text === 'CTest' && !cmake.get('BUILD_TESTING')) cmake.set('BUILD_TESTING', 'ON', 'cache');
    cmake.model.noteEffect(args, 'directory');
  },

  include_guard(cmake, [reach]) {
    const scope = reach ? cmake.properties : cmake.scope;
    const key = `included ${cmake.text('CMAKE_CURRENT_LIST_FILE')}`;
    if (scope.get(key)?.some((item) => !item.possible)) return { by: 'return' };
    scope.set(key, valueOf('1'));
    return undefined;
  },

  project(cmake, args) {
    const [name = '', ...words] = wordsOf(args);
    const { source, binary } = cmake.model.directory;
    const isTop = source === cmake.text('CMAKE_SOURCE_DIR');
    const version = words.includes('VERSION') ? (words[words.indexOf('VERSION') + 1] ?? '') : '';
    const [MAJOR = '', MINOR = '', PATCH = ''] = version.split('.');
    const facts = {
      SOURCE_DIR: source,
      BINARY_DIR: binary,
      IS_TOP_LEVEL: isTop ? 'ON' : 'OFF',
      VERSION: version,
      VERSION_MAJOR: MAJOR,
      VERSION_MINOR: MINOR,
      VERSION_PATCH: PATCH,
    };
    for (const [fact, text] of Object.entries(facts)) {
      cmake.set(`PROJECT_${fact}`, text);
      if (text !== '') cmake.set(`${name}_${fact}`, text, 'cache');
    }
    cmake.set('PROJECT_NAME', name);
    if (isTop) cmake.set('CMAKE_PROJECT_NAME', name, 'cache');
    // Only its languages bear on the build.
    cmake.model.noteEffect(
      args.slice(1).filter(({ text }) => /^[A-Z]\w*$/.test(text)),
      'directory',
    );
  },

  return(cmake, [, ...propagated]) {
    for (const { text } of propagated) cmake.set(text, cmake.scope.get(text), 'parent');
    return { by: 'return' };
  },
  break: () => ({ by: 'break' }),
  continue: () => ({ by: 'continue' }),

  cmake_language(cmake, args, command) {
    const [operation, name, ...rest] = args;
    if (operation?.text === 'CALL' && name) return cmake.call(name.text.toLowerCase(), rest, command);
    return cmake.model.noteEffect(args, 'everything');
  },
};
