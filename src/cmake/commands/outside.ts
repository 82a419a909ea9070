// Commands whose results depend on the machine, and commands that the evaluator does not know.
import type { Handler, Handlers } from '../language/interpreter.ts';
import { UNKNOWN, UNKNOWN_VALUE } from '../language/value.ts';
import { wordsOf } from './arguments.ts';

const WITHOUT_EFFECT_ON_BUILDING = [
  'message',
  'install',
  'export',
  'mark_as_advanced',
  'source_group',
  'enable_testing',

  'set_tests_properties',
  'gtest_discover_tests',
  'gtest_add_tests',
  'catch_discover_tests',
  'configure_package_config_file',
  'write_basic_package_version_file',
  'feature_summary',
  'add_feature_info',
  'set_package_properties',
  'define_property',
  'cmake_push_check_state',
  'cmake_pop_check_state',
  'cmake_reset_check_state',
  'variable_watch',
];

const PROBE_SETTINGS = ['FLAGS', 'DEFINITIONS', 'INCLUDES', 'LIBRARIES', 'LINK_OPTIONS'].map(
  (name) => `CMAKE_REQUIRED_${name}`,
);

export const hasNoEffectOnBuilding = (name: string): boolean =>
  name === 'add_test' || WITHOUT_EFFECT_ON_BUILDING.includes(name);

export const ignore: Handler = () => undefined;

/** Skipped, but remembered: it may set any variable that it names, and change the target that it names. */
export const unknownCommand: Handler = (cmake, args) => {
  const target = cmake.model.find(args[0]?.text ?? '');
  // Read, so that the results of a probe change with them.
  for (const name of PROBE_SETTINGS) cmake.get(name);
  args.forEach((arg, index) => {
    const isOutput = args[index - 1]?.text.endsWith('_VARIABLE');
    const mayBeOutput = /^[A-Za-z_][\w-]*$/.test(arg.text) && !cmake.get(arg.text) && !cmake.model.find(arg.text);
    if (isOutput) cmake.set(arg.text, UNKNOWN_VALUE);
    else if (mayBeOutput) cmake.set(arg.text, UNKNOWN_VALUE, 'cache');
  });
  cmake.model.noteEffect(args, target ?? 'directory', true);
};

const findOnMachine: Handler = (cmake, args) => {
  const [output] = args;
  if (output && !cmake.get(output.text)?.length) cmake.set(output.text, UNKNOWN + output.text, 'cache');
  cmake.model.noteEffect(args, 'directory');
};

const findPackage: Handler = (cmake, args) => {
  const [name = '', ...words] = wordsOf(args);
  cmake.packages.add(name.toUpperCase().replace(/_.*/, ''));
  for (const prefix of [name, name.toUpperCase()])
    cmake.set(`${prefix}_FOUND`, words.includes('REQUIRED') ? 'TRUE' : UNKNOWN_VALUE);
  cmake.model.noteEffect(args, 'directory');
};

export const outsideCommands: Handlers = {
  ...Object.fromEntries(WITHOUT_EFFECT_ON_BUILDING.map((name) => [name, ignore])),
  ...Object.fromEntries(
    ['find_library', 'find_program', 'find_path', 'find_file'].map((name) => [name, findOnMachine]),
  ),
  ...Object.fromEntries(
    ['find_package', 'pkg_check_modules', 'pkg_search_module', 'fetchcontent_declare'].map((name) => [
      name,
      findPackage,
    ]),
  ),
};
