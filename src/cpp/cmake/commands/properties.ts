import {
  isUnknown,
  type Item,
  listOfArguments,
  nonEmpty,
  textOf,
  UNKNOWN_VALUE,
  type Value,
  valueOf,
} from '../language/value.ts';
import { inSourceDir, parseKeywords, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';
import { notePathsAmong } from './file-uses.ts';
import { anyOf, ofFolder, ofTarget, ofWholeBuild } from './own-properties.ts';
import { setTestProperty } from './tests.ts';

const COSMETIC = /^(?:FOLDER|LABELS|EXPORT_NAME|EXCLUDE_FROM_ALL|XCODE_|VS_|INSTALL_RPATH)/;
/** Properties of a directory, or global ones, that CMake itself acts on; the rest are the project's own notes. */
const ACTED_ON = /COMPILE|LINK_(?:OPTIONS|DIRECTORIES)|INCLUDE_DIRECTORIES|RULE_|INTERPROCEDURAL/;

function store(cmake: Evaluation, key: string, value: Value, mode?: string): void {
  const before = cmake.properties.get(key) ?? [];
  cmake.spend(before.length);
  cmake.properties.set(
    key,
    mode === 'APPEND'
      ? before.concat(value)
      : mode === 'APPEND_STRING'
        ? valueOf(textOf(before) + textOf(value))
        : value,
  );
}

function setTargetProperty(cmake: Evaluation, name: string, property: string, value: Value, mode?: string): void {
  const { model } = cmake;
  const target = model.find(name);
  if (!target && isUnknown(name) && !COSMETIC.test(property))
    model.noteEffect([{ text: name }, { text: property }, ...value], 'everything');
  if (!target) return;
  store(cmake, `TARGET ${target.name} ${property}`, value, mode);
  if (property === 'LINK_LIBRARIES' || property === 'INTERFACE_LINK_LIBRARIES') {
    const [set, kept] =
      property === 'LINK_LIBRARIES' ? (['private', 'interface'] as const) : (['interface', 'private'] as const);
    if (!mode)
      target.links = target.links
        .filter((link) => link.visibility !== set)
        .map((link) => ({ ...link, visibility: kept }));
    for (const item of nonEmpty(value)) model.addLink(target, item, set);
  } else if (property === 'SOURCES') {
    if (!mode) target.sources = [];
    model.addSources(target, nonEmpty(value), 'private');
  } else if (!COSMETIC.test(property)) {
    target.properties.set(property, value.map((item) => item.text).join(';'));
    model.noteEffect([{ text: property }, ...value], target, property.startsWith('INTERFACE_'));
  }
}

function targetProperty(cmake: Evaluation, name: string, property: string): Value | undefined {
  const target = cmake.model.find(name);
  if (!target && isUnknown(name))
    return anyOf(
      cmake,
      [...cmake.model.drafts.keys()].map((each) => targetProperty(cmake, each, property)),
    );
  if (!target || target.type === 'imported') return UNKNOWN_VALUE;
  const itemsOf = (entries: { item: Item; visibility: string }[], without: string): Value | undefined => {
    const items = entries.filter((entry) => entry.visibility !== without).map((entry) => entry.item);
    return items.length > 0 ? items : undefined;
  };
  switch (property) {
    case 'TYPE':
      return valueOf(
        target.type === 'executable'
          ? 'EXECUTABLE'
          : target.type === 'custom'
            ? 'UTILITY'
            : `${target.type.toUpperCase()}_LIBRARY`,
      );
    case 'NAME':
      return valueOf(target.name);
    case 'SOURCE_DIR':
      return valueOf(target.directory.source);
    case 'BINARY_DIR':
      return valueOf(target.directory.binary);
    case 'ALIASED_TARGET':
      return name === target.name ? undefined : valueOf(target.name);
    case 'SOURCES':
      return itemsOf(target.sources, 'interface');
    case 'LINK_LIBRARIES':
      return itemsOf(target.links, 'interface');
    case 'INTERFACE_LINK_LIBRARIES':
      return itemsOf(target.links, 'private');
    default:
      return ofTarget(target, property, cmake.properties.get(`TARGET ${target.name} ${property}`));
  }
}

function setSourceProperties(cmake: Evaluation, files: Item[], settings: Item[]): void {
  const words = wordsOf(settings);
  const isHeaderOnly = words[0] === 'HEADER_FILE_ONLY' && /^(?:on|true|1|yes)$/i.test(words[1] ?? '');
  if (isHeaderOnly) for (const file of files) cmake.model.uncompiled.add(inSourceDir(cmake, file.text));
  else
    cmake.model.noteEffect(
      [...files, ...settings],
      files.some(({ text }) => /^(?:TARGET_)?DIRECTORY$/.test(text)) ? 'everything' : 'directory',
    );
}

const directoryKey = (cmake: Evaluation, folder: string | undefined, property: string): string =>
  `DIRECTORY ${inSourceDir(cmake, folder ?? '.')} ${property}`;

/** Asks one folder, or every folder where it is not known which. */
function askFolder(
  cmake: Evaluation,
  given: string | undefined,
  ask: (folder: string) => Value | undefined,
): Value | undefined {
  const folder = inSourceDir(cmake, given ?? '.');
  return isUnknown(folder) ? anyOf(cmake, [...cmake.model.directories.keys()].map(ask)) : ask(folder);
}

const directoryProperty = (cmake: Evaluation, given: string | undefined, property: string): Value | undefined =>
  askFolder(cmake, given, (folder) =>
    ofFolder(cmake, folder, property, cmake.properties.get(directoryKey(cmake, folder, property))),
  );

const directoryVariable = (cmake: Evaluation, given: string | undefined, name: string): Value | undefined =>
  askFolder(cmake, given, (folder) => {
    const scope = cmake.model.directories.get(folder)?.scope;
    return scope ? (scope.get(name) ?? cmake.cache.get(name)) : UNKNOWN_VALUE;
  });

export const propertyCommands: Handlers = {
  set_target_properties(cmake, args) {
    const split = wordsOf(args).indexOf('PROPERTIES');
    for (const target of args.slice(0, Math.max(split, 0))) {
      for (let at = split + 1; at < args.length; at += 2)
        setTargetProperty(cmake, target.text, args[at]?.text ?? '', listOfArguments(args.slice(at + 1, at + 2)));
    }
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
      store(
        cmake,
        kind.text === 'GLOBAL' ? `GLOBAL ${property}` : directoryKey(cmake, owners[0]?.text, property),
        value,
        mode,
      );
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
    else if (kind === 'GLOBAL') value = ofWholeBuild(property, cmake.properties.get(`GLOBAL ${property}`));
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
