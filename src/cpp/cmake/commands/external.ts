// Commands whose results depend on the machine: searches, other projects, programs, and commands that we do not know.
import { baseName } from '../../../model/text/paths.ts';
import type { Command } from '../language/parser.ts';
import { FROM_MACHINE, isUnknown, openEndingOf, UNKNOWN, UNKNOWN_VALUE } from '../language/unknown.ts';
import { type Argument, nonEmpty, valueOf } from '../language/value.ts';
import { BUILD_ROOT, repositoryPath, resolvePath, SOURCE_ROOT } from '../project-files.ts';
import { inBinaryDir, inSourceDir, names, notePathsAmong, parseKeywords, wordAfter, wordsOf } from './arguments.ts';
import { type Evaluation, handledBy, type Handler, type Handlers } from './evaluation.ts';
import { listFiles } from './files.ts';
import { enterDirectory, findModule } from './structure.ts';

/** A search may be told to look in the repository too. What it finds there may be used in any way. */
function noteSearch(cmake: Evaluation, args: Argument[], findsFolder: boolean): void {
  const words = wordsOf(nonEmpty(args));
  const sought = words.filter((word) => !/^[A-Z_]+$|^\//.test(word) || word === words[0]);
  for (const path of words.filter((word) => word.startsWith('/') && repositoryPath(word) !== undefined)) {
    const isSearched = !findsFolder && cmake.files.isDirectory(path);
    const found = isSearched && sought.flatMap((name) => listFiles(cmake, `${path}/*${baseName(name)}*`, true) ?? []);
    for (const file of found || [path]) cmake.model.noteUse(file, 'process');
  }
}

const findOnMachine: Handler = (cmake, [output, ...args], command) => {
  if (!output) return;
  const earlier = cmake.scope.get(output.text) ?? cmake.cache.get(output.text);
  if (!earlier?.length) cmake.set(output.text, FROM_MACHINE + output.text, 'cache');
  noteSearch(cmake, args, command.name === 'find_path');
  cmake.model.noteEffect([output, ...args], 'directory');
};

const notePackage: Handler = (cmake, args) => {
  const [name = '', ...words] = wordsOf(args);
  cmake.outside.addPackage(name);
  for (const prefix of [name, name.toUpperCase()])
    cmake.set(`${prefix}_FOUND`, words.includes('REQUIRED') ? 'TRUE' : UNKNOWN_VALUE);
  cmake.model.noteEffect(args, 'directory');
};

/** The machine may have the package too, so a copy in the repository only possibly runs. */
function runConfigFiles(cmake: Evaluation, name: string, folder: string, command: Command): void {
  for (const file of [`${name}Config.cmake`, `${name.toLowerCase()}-config.cmake`]) {
    if (isUnknown(folder)) cmake.model.noteUnsureUse(`${folder}${UNKNOWN}/${file}`, 'sub-build');
    for (const path of cmake.glob(`${folder}/${file}`, true) ?? [])
      cmake.explore(command, path, () => cmake.runFile(path));
  }
}

export const findPackage: Handler = (cmake, args, command) => {
  const [name = '', ...words] = wordsOf(args);
  // A package's own CMake files may lie in any of these folders.
  const folders = [`${name}_DIR`, `${name}_ROOT`, 'CMAKE_PREFIX_PATH'].flatMap((each) => cmake.get(each) ?? []);
  const places = [...args.slice(1), ...folders].filter(({ text }) => text.includes('/') || isUnknown(text));
  const knownPlaces = places.filter(({ text }) => !isUnknown(text));
  notePathsAmong(cmake, knownPlaces, 'sub-build');
  notePackage(cmake, args, command);

  const running = `finding ${name}`;
  if (cmake.scope.get(running)) return;
  const module = words.includes('CONFIG') || words.includes('NO_MODULE') ? undefined : findModule(cmake, `Find${name}`);
  cmake.scope.set(running, valueOf('1'));
  if (module) cmake.runFile(module);
  else for (const { text } of places) runConfigFiles(cmake, name, inSourceDir(cmake, text), command);
  cmake.scope.set(running, undefined);
  if (words.includes('REQUIRED')) cmake.set(`${name}_FOUND`, 'TRUE');
};

const contentKey = (name: string, fact: string): string => `content ${name.toLowerCase()} ${fact}`;

const declareContent: Handler = (cmake, args, command) => {
  const [name, ...options] = args;
  if (!name) return;
  notePackage(cmake, args, command);
  const { values, after } = parseKeywords(options, { single: ['SOURCE_DIR', 'SOURCE_SUBDIR', 'BINARY_DIR', 'URL'] });
  const [url] = after('URL');
  const folders = values.get('SOURCE_DIR') ?? (url && cmake.files.isDirectory(url.text) ? [url] : []);
  const others = options.filter((option) => !folders.includes(option));
  notePathsAmong(cmake, others, 'process', cmake.model.directory.binary);
  const facts = {
    SOURCE_DIR: nonEmpty(folders).map((item) => ({ ...item, text: inBinaryDir(cmake, item.text) })),
    SOURCE_SUBDIR: after('SOURCE_SUBDIR'),
    BINARY_DIR: after('BINARY_DIR').map(({ text }) => ({ text: inBinaryDir(cmake, text) })),
  };
  // The first declaration counts.
  for (const [fact, value] of Object.entries(facts)) {
    const earlier = cmake.properties.get(contentKey(name.text, fact));
    if (!earlier || earlier.some((item) => item.possible))
      cmake.properties.set(contentKey(name.text, fact), [...(earlier ?? []), ...value]);
  }
};

/** Sets the variables that say where some content is, and returns the folders in which it may be. */
function describeContent(cmake: Evaluation, name: string): { sources: string[]; binary: string } {
  const lower = name.toLowerCase();
  const stored = (fact: string): string[] => wordsOf(cmake.properties.get(contentKey(name, fact)) ?? []);
  const given = `FETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}`;
  const overrides = wordsOf(cmake.scope.get(given) ?? cmake.cache.get(given) ?? []);
  const known = overrides.length > 0 ? overrides.map((path) => inSourceDir(cmake, path)) : stored('SOURCE_DIR');
  const sources = known.length > 0 ? known : [`${BUILD_ROOT}/_deps/${lower}-src`];
  const [binary = `${BUILD_ROOT}/_deps/${lower}-build`] = stored('BINARY_DIR');
  const alternatives = sources.map((text) => ({ text, possible: sources.length > 1 }));
  cmake.set(`${lower}_SOURCE_DIR`, alternatives);
  cmake.set(`${lower}_BINARY_DIR`, binary);
  cmake.set(`${lower}_POPULATED`, cmake.properties.get(contentKey(name, 'POPULATED')) ?? []);
  return { sources, binary };
}

function populate(cmake: Evaluation, name: string): ReturnType<typeof describeContent> {
  cmake.properties.set(contentKey(name, 'POPULATED'), valueOf('TRUE'));
  return describeContent(cmake, name);
}

const makeAvailable: Handler = (cmake, args) => {
  for (const { text: name } of nonEmpty(args)) {
    if (isUnknown(name)) cmake.model.noteUse(name, 'sub-build');
    const wasPopulated = cmake.properties.get(contentKey(name, 'POPULATED'))?.some((item) => !item.possible);
    const { sources, binary } = populate(cmake, name);
    const below = cmake.properties.get(contentKey(name, 'SOURCE_SUBDIR'))?.[0]?.text ?? '.';
    for (const folder of wasPopulated ? [] : sources.map((source) => resolvePath(source, below)))
      if (cmake.hasPath(`${folder}/CMakeLists.txt`, 'any') !== false) enterDirectory(cmake, folder, binary);
  }
  cmake.model.noteEffect(args, 'directory');
};

const PROBE_SETTINGS = names('FLAGS DEFINITIONS INCLUDES LIBRARIES LINK_OPTIONS');

/** A command that is not evaluated may set any variable that it names, and change the target that it names. */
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

export const externalCommands: Handlers = {
  ...handledBy(findOnMachine, names('find_library find_program find_path find_file')),
  ...handledBy(notePackage, names('pkg_check_modules pkg_search_module')),
  find_package: findPackage,
  execute_process: executeProcess,
  externalproject_add: addExternalProject,

  fetchcontent_declare: declareContent,
  fetchcontent_makeavailable: makeAvailable,
  fetchcontent_getproperties: (cmake, [name]) => void (name && describeContent(cmake, name.text)),
  fetchcontent_populate(cmake, args, command) {
    if (args.length > 1) declareContent(cmake, args, command);
    if (args[0]) populate(cmake, args[0].text);
  },
};
