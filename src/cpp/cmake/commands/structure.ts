import { posix } from 'node:path';
import { isWithin } from '../../../model/text/paths.ts';
import type { Flow } from '../language/interpreter.ts';
import { type Command, parseScript } from '../language/parser.ts';
import { isUnknown, UNKNOWN_VALUE } from '../language/unknown.ts';
import { type Argument, valueOf } from '../language/value.ts';
import { resolvePath } from '../project-files.ts';
import { inBinaryDir, inSourceDir, splitAt, wordAfter, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';

export function enterDirectory(cmake: Evaluation, source: string, binary: string): void {
  const listFile = `${source}/CMakeLists.txt`;
  if (!cmake.canRun(listFile)) {
    // It may declare targets and commands, as a package does.
    if (cmake.files.isInUnreadSubmodule(source)) cmake.outside.addPackage(posix.basename(source));
    cmake.model.noteUse(source, 'sub-build');
    return cmake.model.noteEffect([{ text: source }], 'directory');
  }
  cmake.model.inDirectory(source, binary, () =>
    cmake.inNewScope(() => {
      const policies = cmake.policies.save();
      cmake.model.directory.scope = cmake.scope;
      cmake.set('CMAKE_CURRENT_SOURCE_DIR', source);
      cmake.set('CMAKE_CURRENT_BINARY_DIR', binary);
      cmake.runFile(listFile, true);
      const { stack } = cmake;
      for (const [command, action] of cmake.model.directory.deferred) {
        cmake.step();
        cmake.stack = [command];
        action();
      }
      cmake.stack = stack;
      cmake.policies.restore(policies);
    }),
  );
}

export function addSubdirectory(cmake: Evaluation, folder: string, binaryFolder?: string): void {
  const source = inSourceDir(cmake, folder);
  const parent = cmake.model.directory.source;
  const below = isWithin(source, parent) ? posix.relative(parent, source) : posix.basename(source);
  enterDirectory(cmake, source, inBinaryDir(cmake, binaryFolder ?? below));
}

/** Runs `action` as only possible where the argument that it depends on is. */
function ifPresent(cmake: Evaluation, command: Command, arg: Argument, action: () => void): void {
  if (arg.possible) cmake.explore(command, arg.when ?? '', action);
  else action();
}

/** An argument that undecided conditions choose among known folders stands for each of them that is there. */
function alternativesTo(cmake: Evaluation, arg: Argument): Argument[] {
  const words = isUnknown(arg.text) ? cmake.model.facts.choices.wordsOf(arg.text) : [arg.text];
  if (!isUnknown(arg.text) || words.some(isUnknown)) return [arg];
  const isThere = (text: string): boolean =>
    cmake.hasPath(inSourceDir(cmake, `${text}/CMakeLists.txt`), 'any') !== false;
  return words.filter(isThere).map((text) => ({ text, origin: arg.origin, possible: true, when: arg.text }));
}

export function findModule(cmake: Evaluation, name: string): string | undefined {
  for (const folder of cmake.get('CMAKE_MODULE_PATH') ?? []) {
    const path = resolvePath('/', `${inSourceDir(cmake, folder.text)}/${name}.cmake`);
    if (cmake.canRun(path)) return path;
    if (isUnknown(folder.text)) cmake.model.noteUse(path, 'sub-build');
  }
  return undefined;
}

export const structureCommands: Handlers = {
  add_subdirectory(cmake, [folder, binary], command) {
    const binaryFolder = binary && !['EXCLUDE_FROM_ALL', 'SYSTEM'].includes(binary.text) ? binary.text : undefined;
    for (const each of folder ? alternativesTo(cmake, folder) : [])
      ifPresent(cmake, command, each, () => addSubdirectory(cmake, each.text, binaryFolder));
  },

  subdirs(cmake, args, command) {
    // These folders are entered only once the rest of this one has run.
    for (const folder of args.filter(({ text }) => text !== 'EXCLUDE_FROM_ALL' && text !== 'PREORDER')) {
      const present = cmake.guards.length > 0 ? { ...folder, possible: true } : folder;
      const enter = (): void => ifPresent(cmake, command, present, () => addSubdirectory(cmake, folder.text));
      cmake.model.directory.deferred.push([command, enter]);
    }
  },

  include(cmake, args, command) {
    const [file] = args;
    if (!file) return;
    const path = findModule(cmake, file.text) ?? inSourceDir(cmake, file.text);
    const words = wordsOf(args);
    const isFound = !isUnknown(path) && cmake.canRun(path);
    if (words.includes('RESULT_VARIABLE'))
      cmake.set(wordAfter(words, 'RESULT_VARIABLE') ?? '', isFound ? path : UNKNOWN_VALUE);
    if (isFound) return ifPresent(cmake, command, file, () => cmake.runFile(path, words.includes('NO_POLICY_SCOPE')));
    if (isUnknown(path)) cmake.model.noteUse(path, 'sub-build');
    else if (/[/.]/.test(file.text)) cmake.model.noteUse(path, 'listing');
    else cmake.outside.add(file.text);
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

  return(cmake, [, ...propagated]) {
    for (const { text } of propagated) cmake.set(text, cmake.scope.get(text), 'parent');
    return { by: 'return' };
  },
  break: () => ({ by: 'break' }),
  continue: () => ({ by: 'continue' }),

  cmake_language(cmake, args, command) {
    const [operation, name, ...rest] = args;
    if (operation?.text === 'CALL' && name) return cmake.call(name.text.toLowerCase(), rest, command);
    if (operation?.text === 'EVAL' && !rest.some(({ text }) => isUnknown(text))) {
      const { body, commands, error } = parseScript(command.file, wordsOf(rest).join(' '));
      cmake.spend(400 * commands.length);
      // Its commands have no lines of their own.
      for (const each of commands.flatMap((inner) => [inner, ...inner.tokens])) each.line = command.line;
      if (!error) return cmake.run(body);
    }
    const [options, [callee, ...given]] = splitAt(args, 'CALL');
    const call = (): Flow => cmake.call(callee?.text.toLowerCase() ?? '', given, command);
    if (options[0]?.text === 'DEFER' && cmake.guards.length === 0) cmake.model.directory.deferred.push([command, call]);
    return cmake.model.noteEffect(args, 'everything');
  },
};
