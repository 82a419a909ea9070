// CMakePresets.json, with the files that it includes.
import { posix } from 'node:path';
import { addTo, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import type { Platform } from '../../model/platform.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';
import type { Tree } from '../../model/tree.ts';
import {
  documentAt,
  type Fields,
  fieldsOf,
  isFields,
  listOf,
  type UsedParts,
  without,
  wordOf,
} from '../../triage/workflow/documents.ts';

const KINDS = ['configure', 'build', 'test', 'package', 'workflow'];
const TOP_FILES = ['CMakePresets.json', 'CMakeUserPresets.json'];
const HOST_SYSTEM = { linux: 'Linux', macos: 'Darwin', windows: 'Windows', wasm: undefined };
const MOST_FOLDERS = 20;
const MOST_FILES = 200;
const MOST_MACROS = 1000;
const LONGEST_VALUE = 20_000;

interface Preset {
  kind: string;
  name: string;
  file: string;
  fields: Fields;
}

/** The presets of one source folder. */
export class Presets {
  readonly files = new Set<string>();
  /** A file that cannot be read, or a preset that names an absent one, makes CMake refuse them all. */
  readonly isSound: boolean;
  readonly #presets = new Map<string, Preset>();

  constructor(
    private readonly tree: Tree,
    readonly folder: string,
  ) {
    for (const path of TOP_FILES.map((name) => posix.join(folder, name)))
      if (tree.files.has(path)) this.files.add(path);
    let isSound = true;
    for (const file of this.files) isSound = this.files.size <= MOST_FILES && this.#read(file) && isSound;
    this.isSound = isSound && [...this.#presets.values()].every((preset) => !this.#namedBy(preset).includes(undefined));
  }

  has(name: string): boolean {
    return KINDS.some((kind) => this.#presets.has(`${kind} ${name}`));
  }

  /** What the presets of these names are made from, in each file. */
  partsUsedBy(names: string[]): UsedParts {
    const parts = new Map<string, unknown[]>();
    for (const { file, kind, fields } of this.#closureOf(names))
      addTo(parts, file, [kind, without(fields, 'displayName', 'description', 'vendor', '$comment')]);
    // The version of a file decides which fields CMake accepts in it.
    const headerOf = (file: string): unknown[] =>
      ['version', 'cmakeMinimumRequired'].map((field) => documentAt(this.tree, file)?.[field]);
    return new Map([...parts].map(([file, used]) => [file, JSON.stringify([headerOf(file), used])]));
  }

  /** The options of the last configure preset that these names lead to. `root` is the repository's absolute path. */
  optionsOf(names: string[], root: string, platform?: Platform): Map<string, string | undefined> {
    const configuring = names.map((name) => this.#closureOf([name]).find(({ kind }) => kind === 'configure'));
    const preset = configuring.findLast(Boolean);
    if (!preset) return new Map();
    const lineage = this.#withAncestors(preset);
    const inherited = (field: string): unknown => lineage.find(({ fields }) => field in fields)?.fields[field];
    const merged = (field: string): Fields =>
      Object.fromEntries(lineage.toReversed().flatMap(({ fields }) => Object.entries(fieldsOf(fields[field]))));
    const sourceDir = posix.join(root, this.folder);
    const macros: Fields = {
      sourceDir,
      sourceParentDir: folderOf(sourceDir),
      sourceDirName: this.folder === '' ? undefined : baseName(sourceDir),
      presetName: preset.name,
      generator: inherited('generator'),
      hostSystemName: platform && HOST_SYSTEM[platform],
      fileDir: posix.join(root, folderOf(preset.file)),
      dollar: '$',
      pathListSep: platform && (platform === 'windows' ? ';' : ':'),
    };
    const variables = {
      CMAKE_GENERATOR: inherited('generator'),
      ...merged('cacheVariables'),
      ...(inherited('toolchainFile') ? { CMAKE_TOOLCHAIN_FILE: inherited('toolchainFile') } : {}),
    };
    const environment = merged('environment');
    return new Map(
      Object.entries(variables).flatMap(([name, given]) => {
        const value = isFields(given) ? given.value : given;
        if (value === null || value === undefined) return [];
        const text = typeof value === 'boolean' ? String(value).toUpperCase() : wordOf(value);
        return [[name, expanded(text, macros, environment)]];
      }),
    );
  }

  #read(file: string): boolean {
    const document = documentAt(this.tree, file);
    for (const include of listOf(document?.include)) {
      const path = wordOf(include).replace('${sourceDir}', `/${this.folder}`).replace('${fileDir}', '.');
      this.files.add(posix.resolve('/', folderOf(file), path).slice(1));
    }
    const listed = (kind: string): Fields[] => listOf(document?.[`${kind}Presets`]).map(fieldsOf);
    const presets = KINDS.flatMap((kind) =>
      listed(kind).map((fields) => ({ kind, name: wordOf(fields.name), file, fields })),
    );
    const expected = this.#presets.size + presets.length;
    for (const preset of presets) this.#presets.set(`${preset.kind} ${preset.name}`, preset);
    return document !== undefined && this.#presets.size === expected;
  }

  #parentsOf({ kind, fields }: Preset): (Preset | undefined)[] {
    return listOf(fields.inherits).map((name) => this.#presets.get(`${kind} ${wordOf(name)}`));
  }

  #namedBy(preset: Preset): (Preset | undefined)[] {
    const { configurePreset, steps } = preset.fields;
    const keys = [
      ...listOf(configurePreset).map((name) => `configure ${wordOf(name)}`),
      ...listOf(steps).map((step) => `${wordOf(fieldsOf(step).type)} ${wordOf(fieldsOf(step).name)}`),
    ];
    return [...keys.map((key) => this.#presets.get(key)), ...this.#parentsOf(preset)];
  }

  /** A log does not always show of which kind a preset is, so every kind counts. */
  #closureOf(names: string[]): Preset[] {
    const found = new Set(names.flatMap((name) => KINDS.flatMap((kind) => this.#presets.get(`${kind} ${name}`) ?? [])));
    for (const preset of found) for (const other of this.#namedBy(preset)) if (other) found.add(other);
    return [...found];
  }

  /** A preset and those that it inherits from. Of two that set a field, the earlier wins. */
  #withAncestors(start: Preset): Preset[] {
    const lineage = new Set<Preset>();
    const pending = [start];
    for (let preset = pending.pop(); preset; preset = pending.pop()) {
      const parents = lineage.has(preset) ? [] : this.#parentsOf(preset);
      pending.push(...parents.filter((parent) => parent !== undefined).reverse());
      lineage.add(preset);
    }
    return [...lineage];
  }
}

/** Undefined where a macro depends on the machine. */
function expanded(text: string, macros: Fields, environment: Fields): string | undefined {
  let [done, rest] = ['', text];
  for (let count = 0; count < MOST_MACROS && done.length + rest.length < LONGEST_VALUE; count++) {
    const match = /\$(env|penv|vendor|)\{([^{}]{0,200})\}/.exec(rest);
    if (!match) return done + rest;
    const [whole, space, name = ''] = match;
    const value = space === '' ? macros[name] : space === 'env' ? environment[name] : undefined;
    if (typeof value !== 'string') return undefined;
    done += rest.slice(0, match.index) + (space === '' ? value : '');
    // The value of an environment variable may hold macros too.
    rest = (space === '' ? '' : value) + rest.slice(match.index + whole.length);
  }
  return undefined;
}

/** The presets of each folder that has some, the shallowest first. */
export const presetsIn = memoize((tree: Tree): Presets[] => {
  const isTopFile = (path: string): boolean => path.endsWith('Presets.json') && TOP_FILES.includes(baseName(path));
  const folders = unique([...tree.files.keys()].filter(isTopFile).map(folderOf)).sort((a, b) => a.length - b.length);
  return folders.slice(0, MOST_FOLDERS).map((folder) => new Presets(tree, folder));
});
