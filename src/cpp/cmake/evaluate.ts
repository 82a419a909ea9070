import { best, groupBy } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { names } from './commands/arguments.ts';
import { type Configuration, Evaluation, handledBy, type Handlers, ignore } from './commands/evaluation.ts';
import { externalCommands, unknownCommand } from './commands/external.ts';
import { fileCommands } from './commands/files.ts';
import { listCommands } from './commands/lists.ts';
import { projectCommands } from './commands/project.ts';
import { propertyCommands } from './commands/properties.ts';
import { stringCommands } from './commands/strings.ts';
import { enterDirectory, structureCommands } from './commands/structure.ts';
import { targetCommands } from './commands/targets.ts';
import { discoveryCommands, testCommands } from './commands/tests.ts';
import { variableCommands } from './commands/variables.ts';
import { writingCommands } from './commands/written-files.ts';
import type { BuildGraph } from './graph/build-graph.ts';
import { finishGraph } from './graph/finish.ts';
import { valueOf } from './language/value.ts';
import { platformVariables } from './platforms.ts';
import { BUILD_ROOT, type ProjectFiles } from './project-files.ts';

/** A family of projects whose own commands are modelled rather than run. */
export interface Dialect {
  overrides: Handlers;
  /** For a project that uses these commands from an installed package. */
  fallbacks: Handlers;
  defaultOptions(files: ProjectFiles, sourceDir: string): Record<string, string>;
  /** Runs after the last file, for links that are resolved late. */
  finish(cmake: Evaluation): void;
}

const INERT_COMMANDS = names(`message install export mark_as_advanced source_group enable_testing feature_summary
  write_basic_package_version_file add_feature_info set_package_properties define_property variable_watch
  cmake_push_check_state cmake_pop_check_state cmake_reset_check_state`);

export const hasNoEffectOnBuilding = (name: string): boolean =>
  Object.hasOwn(testCommands, name) || Object.hasOwn(discoveryCommands, name) || INERT_COMMANDS.includes(name);

const BUILTINS: Handlers = {
  ...variableCommands,
  ...listCommands,
  ...stringCommands,
  ...fileCommands,
  ...structureCommands,
  ...targetCommands,
  ...propertyCommands,
  ...externalCommands,
  ...projectCommands,
  ...testCommands,
  ...writingCommands,
  ...handledBy(ignore, INERT_COMMANDS),
};

/** Throws a LimitError where the code loops or grows past its budget. */
export function evaluateProject(files: ProjectFiles, configuration: Configuration, dialect: Dialect): BuildGraph {
  const { sourceDir, platform, initialCaches = [] } = configuration;
  const commands = {
    overrides: new Map(Object.entries({ ...discoveryCommands, ...dialect.overrides })),
    builtins: new Map(Object.entries({ ...BUILTINS, ...dialect.fallbacks })),
    unknown: unknownCommand,
  };
  const cmake = new Evaluation(files, commands, configuration);
  const source = files.absolute(sourceDir);
  const options = { ...dialect.defaultOptions(files, sourceDir), ...configuration.options };
  cmake.assume({ ...platformVariables(platform, options), CMAKE_SOURCE_DIR: source, CMAKE_BINARY_DIR: BUILD_ROOT });
  for (const [name, text] of Object.entries(options)) {
    cmake.cache.set(name, valueOf(text));
    cmake.undeclared.add(name);
  }
  for (const path of initialCaches) if (cmake.canRun(path)) cmake.inNewScope(() => cmake.runFile(path));
  const noProject = say`there is no CMakeLists.txt in ${sourceDir || trusted('the top folder')}`;
  if (!files.isFile(`${source}/CMakeLists.txt`)) cmake.model.facts.problems.push(trusted(noProject));
  enterDirectory(cmake, source, BUILD_ROOT);
  dialect.finish(cmake);
  return finishGraph(cmake, cmake.model);
}

/** The folders that may hold the top CMakeLists.txt, the likeliest first: the shallowest, then the largest. */
export function sourceDirCandidates(files: ProjectFiles): string[] {
  const folders = files.scriptPaths.filter((path) => /(?:^|\/)CMakeLists\.txt$/.test(path)).map(folderOf);
  const shallowest = best(folders, (folder) => (folder === '' ? 0 : -folder.split('/').length));
  const depth = shallowest[0]?.split('/').length;
  const byTop = groupBy(folders, (folder) => folder.split('/', depth).join('/'));
  return shallowest.sort((a, b) => (byTop.get(b)?.length ?? 0) - (byTop.get(a)?.length ?? 0));
}
