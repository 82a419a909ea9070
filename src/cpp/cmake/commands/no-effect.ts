// Commands that have no effect on building.
import type { Handler, Handlers } from './evaluation.ts';
import { discoveryCommands, testCommands } from './tests.ts';

const WITHOUT_EFFECT_ON_BUILDING = [
  'message',
  'install',
  'export',
  'mark_as_advanced',
  'source_group',
  'enable_testing',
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

export const inertCommands: Handlers = Object.fromEntries(WITHOUT_EFFECT_ON_BUILDING.map((name) => [name, ignore]));
