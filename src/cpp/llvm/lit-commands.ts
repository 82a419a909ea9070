// The commands that declare LLVM's lit suites.
import { unique } from '../../model/collections.ts';
import { folderOf, isWithin } from '../../model/text/paths.ts';
import { inBinaryDir, inSourceDir, parseKeywords, wordsOf } from '../cmake/commands/arguments.ts';
import type { Evaluation, Handler, Handlers } from '../cmake/commands/evaluation.ts';
import { configureFile } from '../cmake/commands/written-files.ts';
import type { LitSuite } from '../cmake/graph/facts.ts';
import type { Command } from '../cmake/language/parser.ts';
import { type Item, nonEmpty } from '../cmake/language/value.ts';
import { BUILD_ROOT, repositoryPath } from '../cmake/project-files.ts';

const KEYWORDS = {
  flags: ['EXCLUDE_FROM_CHECK_ALL'],
  single: ['FOLDER', 'BINARY_DIR'],
  multiple: ['PARAMS', 'DEPENDS', 'ARGS', 'SKIP', 'MAIN_CONFIG', 'PATHS', 'OUTPUT_MAPPING'],
};

/** Both folders are absolute. Either may be left out, and is then taken to mirror the other. */
function suiteAt(cmake: Evaluation, folders: { source?: string; binary?: string }): LitSuite {
  const { directory } = cmake.model;
  const { litSuites } = cmake.model.facts;
  const below = (path = '', root: string): string => (isWithin(path, root) ? path.slice(root.length) : '');
  const source = folders.source ?? directory.source + below(folders.binary, directory.binary);
  const binary = folders.binary ?? directory.binary + below(folders.source, directory.source);
  const [sourceFolder, buildFolder] = [repositoryPath(source) ?? '', binary.slice(BUILD_ROOT.length + 1)];
  cmake.spend(400 + litSuites.length);
  const earlier = litSuites.find((suite) =>
    folders.binary ? suite.buildFolder === buildFolder : suite.sourceFolder === sourceFolder,
  );
  const suite = earlier ?? { sourceFolder, buildFolder, depends: [], site: cmake.stack[0] as Command };
  if (!earlier) litSuites.push(suite);
  return suite;
}

function addSuites(cmake: Evaluation, folders: Item[], depends: Item[]): void {
  for (const { text } of folders) {
    const path = inBinaryDir(cmake, text);
    const isSource = repositoryPath(path) !== undefined;
    if (!isSource && !isWithin(path, BUILD_ROOT)) continue;
    suiteAt(cmake, isSource ? { source: path } : { binary: path });
    // Running a folder runs the suites inside it too.
    for (const suite of cmake.model.facts.litSuites) {
      const folder = isSource ? cmake.files.absolute(suite.sourceFolder) : `${BUILD_ROOT}/${suite.buildFolder}`;
      if (isWithin(folder, path)) suite.depends = unique([...suite.depends, ...wordsOf(depends)]);
    }
  }
}

const addSuite: Handler = (cmake, [name, , ...args]) => {
  if (!name) return;
  const { after, rest } = parseKeywords(nonEmpty(args), KEYWORDS);
  const depends = after('DEPENDS');
  cmake.model.addTarget(name.text, 'custom').dependencies.push(...depends);
  addSuites(cmake, rest, depends);
};

export const litCommands: Handlers = {
  add_lit_testsuite: addSuite,

  add_lit_testsuites(cmake, [, ...args]) {
    const { after, rest } = parseKeywords(nonEmpty(args), KEYWORDS);
    addSuites(cmake, rest.slice(0, 1), after('DEPENDS'));
  },

  configure_lit_site_cfg(cmake, [input, output, ...args]) {
    if (!input || !output) return;
    configureFile(cmake, [input, output, { text: '@ONLY' }]);
    const [main = input] = parseKeywords(args, KEYWORDS).after('MAIN_CONFIG');
    const [source, binary] = [folderOf(inSourceDir(cmake, main.text)), folderOf(inBinaryDir(cmake, output.text))];
    if (repositoryPath(source) !== undefined && isWithin(binary, BUILD_ROOT)) suiteAt(cmake, { source, binary });
  },
};
