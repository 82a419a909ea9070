// Commands whose results depend on the machine, and commands that have no effect on building.
import type { Handler, Handlers } from '../language/interpreter.ts';
import { FROM_MACHINE, UNKNOWN_VALUE } from '../language/value.ts';
import { wordsOf } from './arguments.ts';
import { notePathsAmong } from './file-uses.ts';
import { discoveryCommands, testCommands } from './tests.ts';

const WITHOUT_EFFECT_ON_BUILDING = [
  'message',
  'install',
  'export',
  'mark_as_advanced',
  'source_group',
  'enable_testing',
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

export const hasNoEffectOnBuilding = (name: string): boolean =>
  Object.hasOwn(testCommands, name) ||
  Object.hasOwn(discoveryCommands, name) ||
  WITHOUT_EFFECT_ON_BUILDING.includes(name);

export const ignore: Handler = () => undefined;

const findOnMachine: Handler = (cmake, args) => {
  const [output] = args;
  if (output && !cmake.get(output.text)?.length) cmake.set(output.text, FROM_MACHINE + output.text, 'cache');
  notePathsAmong(cmake, args.slice(1), 'process');
  cmake.model.noteEffect(args, 'directory');
};

export const findPackage: Handler = (cmake, args) => {
  const [name = '', ...words] = wordsOf(args);
  notePathsAmong(
    cmake,
    args.slice(1).filter(({ text }) => text.includes('/')),
    'sub-build',
  );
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
