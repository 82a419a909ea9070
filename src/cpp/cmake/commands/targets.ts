import type { TargetType, Visibility } from '../graph/model.ts';
import { variablesIn } from '../language/expand.ts';
import type { Command } from '../language/parser.ts';
import { truthOf } from '../language/truth.ts';
import { type Argument, type Item, nonEmpty } from '../language/value.ts';
import { inBinaryDir, names, parseKeywords, wordsOf } from './arguments.ts';
import { type Evaluation, handledBy, type Handler, type Handlers } from './evaluation.ts';

const LIBRARY_TYPES = new Map<string, TargetType>([
  ['STATIC', 'static'],
  ['SHARED', 'shared'],
  ['MODULE', 'module'],
  ['OBJECT', 'object'],
  ['INTERFACE', 'interface'],
  ['UNKNOWN', 'imported'],
]);
const VISIBILITIES = new Map<string, Visibility>([
  ['PUBLIC', 'public'],
  ['PRIVATE', 'private'],
  ['INTERFACE', 'interface'],
  ['LINK_PUBLIC', 'public'],
  ['LINK_PRIVATE', 'private'],
  ['LINK_INTERFACE_LIBRARIES', 'interface'],
]);
const TARGET_FLAGS = ['EXCLUDE_FROM_ALL', 'IMPORTED', 'GLOBAL', 'WIN32', 'MACOSX_BUNDLE'];

/** Pairs each item with the PUBLIC, PRIVATE or INTERFACE that stands before it. */
export function withVisibility(args: readonly Argument[], initial: Visibility): [Item, Visibility][] {
  let visibility = initial;
  return nonEmpty(args).flatMap((item): [Item, Visibility][] => {
    visibility = VISIBILITIES.get(item.text) ?? visibility;
    return VISIBILITIES.has(item.text) ? [] : [[item, visibility]];
  });
}

const addTarget =
  (typeOf: (cmake: Evaluation, given: TargetType | undefined) => TargetType): Handler =>
  (cmake, [name, ...args]) => {
    if (!name) return;
    if (args[0]?.text === 'ALIAS') return cmake.model.addAlias(name.text, args[1]?.text ?? '');
    const { values, rest } = parseKeywords(nonEmpty(args), { flags: [...LIBRARY_TYPES.keys(), ...TARGET_FLAGS] });
    const given = [...values.keys()].map((flag) => LIBRARY_TYPES.get(flag)).find(Boolean);
    const target = cmake.model.addTarget(name.text, values.has('IMPORTED') ? 'imported' : typeOf(cmake, given));
    cmake.model.addSources(target, rest, 'private');
  };

const CUSTOM_KEYWORDS = {
  flags: names('ALL VERBATIM APPEND USES_TERMINAL COMMAND_EXPAND_LISTS PRE_BUILD PRE_LINK POST_BUILD CODEGEN'),
  single: names('TARGET MAIN_DEPENDENCY WORKING_DIRECTORY COMMENT DEPFILE JOB_POOL'),
  multiple: names('OUTPUT COMMAND DEPENDS BYPRODUCTS IMPLICIT_DEPENDS SOURCES'),
};
const TARGET_SETTINGS = names(`target_compile_definitions target_compile_options target_compile_features
  target_include_directories target_link_options target_link_directories target_precompile_headers`);
const DIRECTORY_SETTINGS = names(`add_definitions remove_definitions add_compile_definitions add_compile_options
  add_link_options include_directories link_directories enable_language set_directory_properties`);

function addCustom(cmake: Evaluation, args: Argument[], command: Command, ownTarget?: string): void {
  const { values, rest, after } = parseKeywords(nonEmpty(args), CUSTOM_KEYWORDS);
  const inputs = wordsOf(after('DEPENDS', 'MAIN_DEPENDENCY', 'SOURCES', 'IMPLICIT_DEPENDS'));
  // As written, because a variable that is empty leaves nothing after expansion.
  const programs = command.tokens.filter((_, index) => command.tokens[index - 1]?.text === 'COMMAND');
  cmake.model.addRule({
    outputs: after('OUTPUT', 'BYPRODUCTS').map((item) => inBinaryDir(cmake, item.text)),
    inputs: inputs.filter((word) => word !== 'C' && word !== 'CXX'),
    words: wordsOf([...rest, ...after('COMMAND')]),
    programs: programs.map((token) => ({ token, variables: traceVariables(cmake, token.text) })),
    workingDirectory: inBinaryDir(cmake, after('WORKING_DIRECTORY')[0]?.text ?? '.'),
    runsByDefault: values.has('ALL'),
    target: ownTarget ?? after('TARGET')[0]?.text,
  });
}

/** The variables behind an argument, and those behind them, each with the command that set it. */
function traceVariables(cmake: Evaluation, text: string): { name: string; setter?: Command }[] {
  const variables = new Set(variablesIn(text));
  for (const name of variables) {
    if (variables.size > 12) break;
    for (const token of cmake.setters.get(name)?.tokens ?? [])
      variablesIn(token.text).forEach((inner) => variables.add(inner));
  }
  return [...variables].map((name) => ({ name, setter: cmake.setters.get(name) }));
}

const configureTarget: Handler = (cmake, [name, ...args]) => {
  const target = cmake.model.find(name?.text ?? '');
  for (const [item, visibility] of withVisibility(args, 'private'))
    cmake.model.noteEffect([{ text: visibility }, item], target ?? 'directory', visibility !== 'private');
};

export const targetCommands: Handlers = {
  add_library: addTarget((cmake, given) => given ?? (truthOf(cmake.get('BUILD_SHARED_LIBS')) ? 'shared' : 'static')),
  add_executable: addTarget(() => 'executable'),

  add_custom_target(cmake, [name, ...args], command) {
    if (!name) return;
    cmake.model.addTarget(name.text, 'custom');
    addCustom(cmake, args, command, name.text);
  },
  add_custom_command: (cmake, args, command) => addCustom(cmake, args, command),

  add_dependencies: (cmake, [name, ...args]) =>
    void cmake.model.find(name?.text ?? '')?.dependencies.push(...nonEmpty(args)),

  target_sources(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? '');
    if (target)
      for (const [item, visibility] of withVisibility(args, 'private'))
        cmake.model.addSources(target, [item], visibility);
  },

  target_link_libraries(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? '');
    if (!target) return cmake.model.noteEffect(args, 'directory');
    if (args[0] && !VISIBILITIES.has(args[0].text)) target.usesPlainSignature = true;
    let previous = '';
    for (const [item, visibility] of withVisibility(args, 'public')) {
      const isPerConfiguration = previous === 'debug' || previous === 'optimized';
      previous = item.text;
      if (!['debug', 'optimized', 'general'].includes(item.text))
        cmake.model.addLink(target, isPerConfiguration ? { ...item, possible: true } : item, visibility);
    }
  },

  link_libraries(cmake, args) {
    for (const item of nonEmpty(args))
      cmake.model.directory.linkLibraries.push(cmake.guards.length > 0 ? { ...item, possible: true } : item);
  },

  ...handledBy(configureTarget, TARGET_SETTINGS),
  ...handledBy((cmake, args) => cmake.model.noteEffect(args, 'directory'), DIRECTORY_SETTINGS),
};
