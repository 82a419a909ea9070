// Properties of targets, sources, folders and the whole build.
import type { Directory, Entry } from '../graph/builder.ts';
import type { Effect, TargetType, Visibility } from '../graph/model.ts';
import { digestOf, FROM_MACHINE, isUnknown, UNKNOWN, UNKNOWN_VALUE } from '../language/unknown.ts';
import { type Item, listOfArguments, nonEmpty, signatureOf, textOf, type Value, valueOf } from '../language/value.ts';
import { inSourceDir, notePathsAmong, pairsOf, parseKeywords, splitAt, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';
import { setTestProperty } from './tests.ts';

const COSMETIC = /^(?:FOLDER|LABELS|EXPORT_NAME|EXCLUDE_FROM_ALL|XCODE_|VS_|INSTALL_RPATH)/;
/** Properties of a directory, or global ones, that CMake itself acts on; the rest are the project's own notes. */
const ACTED_ON = /COMPILE|LINK_(?:OPTIONS|DIRECTORIES)|INCLUDE_DIRECTORIES|RULE_|INTERPROCEDURAL/;

// CMake keeps these by itself. The project never sets them by name, and yet they are not empty.
const OF_THE_WHOLE_BUILD =
  /^(?:(?:EN|DIS)ABLED_\w+|PACKAGES_\w+|CMAKE_\w+|GENERATOR_IS_MULTI_CONFIG|TARGET_SUPPORTS_SHARED_LIBS|FIND_LIBRARY_USE_\w+|IN_TRY_COMPILE)$/;
const LISTS_OF_A_FOLDER =
  /^(?:(?:BUILDSYSTEM|IMPORTED)_TARGETS|SUBDIRECTORIES|TESTS|(?:CACHE_)?VARIABLES|MACROS|LISTFILE_STACK)$/;
const FLAGS = /^(?:INTERFACE_)?((?:COMPILE|LINK)_(?:DEFINITIONS|OPTIONS|FEATURES|DIRECTORIES)|INCLUDE_DIRECTORIES)$/;

const TYPE_NAMES: Partial<Record<TargetType, string>> = { executable: 'EXECUTABLE', custom: 'UTILITY' };

const fromMachine = (name: string): Value => [{ text: FROM_MACHINE + name }];
const orUnset = (value: Value): Value | undefined => (value.length > 0 ? value : undefined);
const effectsIn = ({ parent, effects }: Directory): Effect[] => [...(parent ? effectsIn(parent) : []), ...effects];

/** Adds to a list of flags an item that stands for the commands which set them, and that changes when they do. */
function withFlags(property: string, stored: Value | undefined, effects: () => Effect[]): Value | undefined {
  const ending = FLAGS.exec(property)?.[1]?.toLowerCase().replace('compile_definitions', 'definitions');
  if (ending === undefined) return stored;
  const texts = effects().flatMap(({ site, text }) => (site.name.endsWith(ending) ? [text] : []));
  return orUnset([...(stored ?? []), ...(texts.length > 0 ? fromMachine(digestOf(texts.join())) : [])]);
}

/** Asks about one folder or target. For one that is not known, the value changes when that of any of `all` does. */
function askAny(cmake: Evaluation, name: string, all: Iterable<string>, ask: Question): Value | undefined {
  if (!isUnknown(name)) return ask(name);
  const answers = [...all].map((each) => ask(each) ?? []);
  const text = answers.flatMap((value) => value.map(signatureOf)).join();
  cmake.spend(answers.length * 20 + text.length);
  return [{ text: UNKNOWN + digestOf(cmake.basis() + text) }];
}

type Question = (name: string) => Value | undefined;

function store(cmake: Evaluation, key: string, value: Value, mode?: string): void {
  const before = cmake.properties.get(key) ?? [];
  cmake.spend(before.length);
  if (mode === 'APPEND_STRING') cmake.properties.set(key, valueOf(textOf(before) + textOf(value)));
  else cmake.properties.set(key, mode === 'APPEND' ? before.concat(value) : value);
}

function setTargetProperty(cmake: Evaluation, name: string, property: string, value: Value, mode?: string): void {
  const { model } = cmake;
  const target = model.find(name);
  if (!target && isUnknown(name) && !COSMETIC.test(property))
    model.noteEffect([{ text: name }, { text: property }, ...value], 'everything');
  if (!target) return;
  store(cmake, `TARGET ${target.name} ${property}`, value, mode);
  const isOwn = property === 'LINK_LIBRARIES';
  if (isOwn || property === 'INTERFACE_LINK_LIBRARIES') {
    const [set, kept]: [Visibility, Visibility] = isOwn ? ['private', 'interface'] : ['interface', 'private'];
    if (!mode)
      target.links = target.links.flatMap((link) => (link.visibility === set ? [] : { ...link, visibility: kept }));
    for (const item of nonEmpty(value)) model.addLink(target, item, set);
  } else if (property === 'SOURCES') {
    if (!mode) target.sources = [];
    model.addSources(target, nonEmpty(value), 'private');
  } else if (!COSMETIC.test(property)) {
    target.properties.set(property, wordsOf(value).join(';'));
    model.noteEffect([{ text: property }, ...value], target, property.startsWith('INTERFACE_'));
  }
}

function targetProperty(cmake: Evaluation, name: string, property: string): Value | undefined {
  const target = cmake.model.find(name);
  if (!target && isUnknown(name))
    return askAny(cmake, name, cmake.model.drafts.keys(), (each) => targetProperty(cmake, each, property));
  if (!target || target.type === 'imported') return UNKNOWN_VALUE;
  const { type, directory, effects } = target;
  const itemsOf = (entries: Entry[], without: Visibility): Value | undefined =>
    orUnset(entries.filter((entry) => entry.visibility !== without).map((entry) => entry.item));
  if (property === 'TYPE') return valueOf(TYPE_NAMES[type] ?? `${type.toUpperCase()}_LIBRARY`);
  if (property === 'NAME') return valueOf(target.name);
  if (property === 'SOURCE_DIR') return valueOf(directory.source);
  if (property === 'BINARY_DIR') return valueOf(directory.binary);
  if (property === 'ALIASED_TARGET') return name === target.name ? undefined : valueOf(target.name);
  if (property === 'SOURCES') return itemsOf(target.sources, 'interface');
  if (property === 'LINK_LIBRARIES') return itemsOf(target.links, 'interface');
  if (property === 'INTERFACE_LINK_LIBRARIES') return itemsOf(target.links, 'private');
  return withFlags(property, cmake.properties.get(`TARGET ${target.name} ${property}`), () =>
    property.startsWith('INTERFACE_') ? effects : [...effectsIn(directory), ...effects],
  );
}

function setSourceProperties(cmake: Evaluation, files: Item[], settings: Item[]): void {
  const [property, value = ''] = wordsOf(settings);
  const isElsewhere = files.some(({ text }) => /^(?:TARGET_)?DIRECTORY$/.test(text));
  if (property === 'HEADER_FILE_ONLY' && /^(?:on|true|1|yes)$/i.test(value))
    for (const file of files) cmake.model.uncompiled.add(inSourceDir(cmake, file.text));
  else cmake.model.noteEffect([...files, ...settings], isElsewhere ? 'everything' : 'directory');
}

const directoryKey = (cmake: Evaluation, folder: string | undefined, property: string): string =>
  `DIRECTORY ${inSourceDir(cmake, folder ?? '.')} ${property}`;

const askFolder = (cmake: Evaluation, given: string | undefined, ask: Question): Value | undefined =>
  askAny(cmake, inSourceDir(cmake, given ?? '.'), cmake.model.directories.keys(), ask);

const directoryProperty = (cmake: Evaluation, given: string | undefined, property: string): Value | undefined =>
  askFolder(cmake, given, (folder) => {
    const stored = cmake.properties.get(directoryKey(cmake, folder, property));
    const directory = cmake.model.directories.get(folder);
    if (!directory) return stored ?? fromMachine(property);
    if (property === 'SOURCE_DIR') return valueOf(directory.source);
    if (property === 'BINARY_DIR') return valueOf(directory.binary);
    if (property === 'PARENT_DIRECTORY') return valueOf(directory.parent?.source ?? '');
    if (LISTS_OF_A_FOLDER.test(property)) return fromMachine(property);
    return withFlags(property, stored, () => effectsIn(directory));
  });

const directoryVariable = (cmake: Evaluation, given: string | undefined, name: string): Value | undefined =>
  askFolder(cmake, given, (folder) => {
    const scope = cmake.model.directories.get(folder)?.scope;
    return scope ? (scope.get(name) ?? cmake.cache.get(name)) : UNKNOWN_VALUE;
  });

const globalProperty = (cmake: Evaluation, property: string): Value | undefined =>
  cmake.properties.get(`GLOBAL ${property}`) ?? (OF_THE_WHOLE_BUILD.test(property) ? fromMachine(property) : undefined);

export const propertyCommands: Handlers = {
  set_target_properties(cmake, args) {
    const [targets, settings] = splitAt(args, 'PROPERTIES');
    for (const { text } of targets)
      for (const [name, value] of pairsOf(settings)) setTargetProperty(cmake, text, name, listOfArguments(value));
  },

  set_source_files_properties(cmake, args) {
    const split = wordsOf(args).indexOf('PROPERTIES');
    setSourceProperties(cmake, args.slice(0, split), args.slice(split + 1));
  },

  set_property(cmake, [kind, ...args]) {
    const split = wordsOf(args).indexOf('PROPERTY');
    if (!kind || split < 0) return;
    const { values, rest: owners } = parseKeywords(args.slice(0, split), { flags: ['APPEND', 'APPEND_STRING'] });
    const [mode] = values.keys();
    const property = args[split + 1]?.text ?? '';
    const value = listOfArguments(args.slice(split + 2));
    if (kind.text === 'TARGET') for (const owner of owners) setTargetProperty(cmake, owner.text, property, value, mode);
    else if (kind.text === 'TEST')
      for (const owner of nonEmpty(owners))
        setTestProperty(cmake, owner.text, property, [...value], mode !== undefined);
    else if (kind.text === 'SOURCE') setSourceProperties(cmake, owners, args.slice(split + 1));
    else if (kind.text === 'CACHE' && property === 'VALUE')
      for (const owner of owners) cmake.set(owner.text, value, 'cache');
    else if (kind.text === 'GLOBAL' || kind.text === 'DIRECTORY') {
      const key = kind.text === 'GLOBAL' ? `GLOBAL ${property}` : directoryKey(cmake, owners[0]?.text, property);
      store(cmake, key, value, mode);
      if (property.startsWith('TEST_INCLUDE_FILE')) notePathsAmong(cmake, value, 'process');
      if (ACTED_ON.test(property))
        cmake.model.noteEffect(args, kind.text === 'GLOBAL' || owners[0] ? 'everything' : 'directory');
    }
  },

  get_property(cmake, args) {
    const [output = '', kind, ...words] = wordsOf(args);
    const split = words.indexOf('PROPERTY');
    const [property = '', question] = words.slice(split + 1);
    const owner = split > 0 ? words[0] : undefined;
    let value: Value | undefined = UNKNOWN_VALUE;
    if (kind === 'TARGET') value = targetProperty(cmake, owner ?? '', property);
    else if (kind === 'GLOBAL') value = globalProperty(cmake, property);
    else if (kind === 'DIRECTORY') value = directoryProperty(cmake, owner, property);
    cmake.set(output, question === 'SET' && value !== UNKNOWN_VALUE ? String(Number(value !== undefined)) : value);
  },

  get_target_property(cmake, args) {
    const [output = '', target = '', property = ''] = wordsOf(args);
    cmake.set(output, targetProperty(cmake, target, property) ?? `${output}-NOTFOUND`);
  },

  get_directory_property(cmake, args) {
    const [output = '', ...words] = wordsOf(args);
    const property = words.at(-1) ?? '';
    const folder = words[0] === 'DIRECTORY' ? words[1] : undefined;
    const ask = words.at(-2) === 'DEFINITION' ? directoryVariable : directoryProperty;
    cmake.set(output, ask(cmake, folder, property) ?? '');
  },
};
