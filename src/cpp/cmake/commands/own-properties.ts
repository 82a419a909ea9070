// Properties that CMake keeps by itself. The project never sets them by name, and yet they are not empty.
import type { Directory, Draft } from '../graph/drafts.ts';
import type { Effect } from '../graph/model.ts';
import { digestOf, FROM_MACHINE, signatureOf, UNKNOWN, type Value, valueOf } from '../language/value.ts';
import type { Evaluation } from './evaluation.ts';

const OF_THE_WHOLE_BUILD =
  /^(?:(?:EN|DIS)ABLED_\w+|PACKAGES_\w+|CMAKE_\w+|GENERATOR_IS_MULTI_CONFIG|TARGET_SUPPORTS_SHARED_LIBS|FIND_LIBRARY_USE_\w+|IN_TRY_COMPILE)$/;
const LISTS_OF_A_FOLDER =
  /^(?:(?:BUILDSYSTEM|IMPORTED)_TARGETS|SUBDIRECTORIES|TESTS|(?:CACHE_)?VARIABLES|MACROS|LISTFILE_STACK)$/;
const FLAGS = /^(?:INTERFACE_)?((?:COMPILE|LINK)_(?:DEFINITIONS|OPTIONS|FEATURES|DIRECTORIES)|INCLUDE_DIRECTORIES)$/;

/** A value that is not worked out, and that differs between two commits if these commands do. */
const standingFor = (effects: Effect[]): Value =>
  effects.length === 0 ? [] : [{ text: FROM_MACHINE + digestOf(effects.map(({ text }) => text).join()) }];

function madeFor(property: string, effects: Effect[]): Effect[] {
  const ending = FLAGS.exec(property)?.[1]?.toLowerCase().replace('compile_definitions', 'definitions');
  return ending === undefined ? [] : effects.filter(({ site }) => site.name.endsWith(ending));
}

const effectsIn = ({ parent, effects }: Directory): Effect[] => [...(parent ? effectsIn(parent) : []), ...effects];

/** Undefined where there is nothing, as for a property that is not set. */
const joined = (stored: Value = [], own: Value): Value | undefined =>
  stored.length + own.length > 0 ? [...stored, ...own] : undefined;

/** For a question about a folder or a target that is not known. It differs between two commits if any answer does. */
export function anyOf(cmake: Evaluation, answers: (Value | undefined)[]): Value {
  const text = answers.flatMap((value = []) => value.map(signatureOf)).join();
  cmake.spend(answers.length * 20 + text.length);
  return [{ text: UNKNOWN + digestOf(cmake.basis() + text) }];
}

export const ofWholeBuild = (property: string, stored: Value | undefined): Value | undefined =>
  stored ?? (OF_THE_WHOLE_BUILD.test(property) ? [{ text: FROM_MACHINE + property }] : undefined);

export function ofTarget(
  { effects, directory }: Draft,
  property: string,
  stored: Value | undefined,
): Value | undefined {
  if (!FLAGS.test(property)) return stored;
  const all = property.startsWith('INTERFACE_') ? effects : [...effectsIn(directory), ...effects];
  return joined(stored, standingFor(madeFor(property, all)));
}

export function ofFolder(
  cmake: Evaluation,
  folder: string,
  property: string,
  stored: Value | undefined,
): Value | undefined {
  const directory = cmake.model.directories.get(folder);
  if (!directory) return stored ?? [{ text: FROM_MACHINE + property }];
  if (property === 'SOURCE_DIR') return valueOf(directory.source);
  if (property === 'BINARY_DIR') return valueOf(directory.binary);
  if (property === 'PARENT_DIRECTORY') return valueOf(directory.parent?.source ?? '');
  if (LISTS_OF_A_FOLDER.test(property)) return [{ text: FROM_MACHINE + property }];
  return FLAGS.test(property) ? joined(stored, standingFor(madeFor(property, effectsIn(directory)))) : stored;
}
