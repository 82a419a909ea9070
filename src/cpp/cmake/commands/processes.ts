// Commands that hand files to a program or to another build, and commands that the evaluator does not know.
import { openEndingOf } from '../graph/choices.ts';
import { type Argument, FROM_MACHINE, nonEmpty, UNKNOWN_VALUE } from '../language/value.ts';
import { BUILD_ROOT, SOURCE_ROOT } from '../project-files.ts';
import { inBinaryDir, inSourceDir, names, notePathsAmong, parseKeywords, wordAfter, wordsOf } from './arguments.ts';
import type { Evaluation, Handler, Handlers } from './evaluation.ts';

const PROBE_SETTINGS = names('FLAGS DEFINITIONS INCLUDES LIBRARIES LINK_OPTIONS');

/** It may set any variable that it names, and change the target that it names. */
function skip(cmake: Evaluation, args: Argument[]): void {
  const target = cmake.model.find(args[0]?.text ?? '');
  // Read, so that the results of a probe change with them.
  for (const name of PROBE_SETTINGS) cmake.get(`CMAKE_REQUIRED_${name}`);
  args.forEach((arg, index) => {
    const isOutput = args[index - 1]?.text.endsWith('_VARIABLE');
    const mayBeOutput = /^[A-Za-z_][\w-]*$/.test(arg.text) && !cmake.get(arg.text) && !cmake.model.find(arg.text);
    if (isOutput) cmake.set(arg.text, UNKNOWN_VALUE);
    else if (mayBeOutput) cmake.set(arg.text, UNKNOWN_VALUE, 'cache');
  });
  cmake.model.noteEffect(args, target ?? 'directory', true);
}

export const unknownCommand: Handler = (cmake, args, command) => {
  // A place to install to is no folder of the repository, though it may have the name of one.
  const inputs = args.filter((_, index) => !/(?:INSTALL_(?:ROOT|DIR)|DESTINATION)$/.test(args[index - 1]?.text ?? ''));
  notePathsAmong(cmake, inputs, 'process');
  if (command.name.startsWith('check_')) notePathsAmong(cmake, cmake.get('CMAKE_REQUIRED_INCLUDES') ?? [], 'process');
  skip(cmake, args);
};

/** These ask git about commits, and read none of the files in the folder where they run. */
const asksAboutCommits = (words: string[]): boolean =>
  words.some((word) => /git(?:_executable|\.exe)?$/i.test(word)) &&
  words.some((word) => /^(?:describe|rev-parse|rev-list|log|symbolic-ref|branch|tag|remote|--version)$/.test(word));

const mayLeadToProject = (word: string): boolean =>
  word.includes(SOURCE_ROOT) || word.includes(BUILD_ROOT) || /git/i.test(word) || openEndingOf(word) !== undefined;

const executeProcess: Handler = (cmake, args) => {
  const words = wordsOf(args);
  const given = wordAfter(words, 'WORKING_DIRECTORY');
  if (!asksAboutCommits(words)) notePathsAmong(cmake, args, 'process', inBinaryDir(cmake, given ?? '.'));
  skip(cmake, args);
  // A system program that is given no path of the project, such as llvm-config, cannot print one.
  const isAboutMachine = words[1]?.startsWith(FROM_MACHINE) && !words.some(mayLeadToProject);
  const output = words.indexOf('OUTPUT_VARIABLE');
  if (isAboutMachine && output > 0) cmake.set(words[output + 1] ?? '', FROM_MACHINE + cmake.basis());
};

const addExternalProject: Handler = (cmake, [name, ...args]) => {
  if (!name) return;
  const { after } = parseKeywords(args, { single: ['SOURCE_DIR', 'URL'] });
  for (const { text } of nonEmpty(after('SOURCE_DIR'))) cmake.model.noteUse(inBinaryDir(cmake, text), 'sub-build');
  for (const { text } of nonEmpty(after('URL')))
    if (cmake.files.exists(inSourceDir(cmake, text))) cmake.model.noteUse(inSourceDir(cmake, text), 'sub-build');
  notePathsAmong(cmake, args, 'process', cmake.model.directory.binary);
  const target = cmake.model.addTarget(name.text, 'custom');
  const depends = wordsOf(args).indexOf('DEPENDS');
  if (depends >= 0) target.dependencies.push(...args.slice(depends + 1).filter(({ text }) => cmake.model.find(text)));
  cmake.model.noteEffect(args, 'directory', true);
};

export const processCommands: Handlers = {
  execute_process: executeProcess,
  externalproject_add: addExternalProject,
};
