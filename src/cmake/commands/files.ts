import { posix } from 'node:path';
import { isCode } from '../../change/file-roles.ts';
import type { Handlers, Interpreter } from '../language/interpreter.ts';
import { compileRegex } from '../language/regex.ts';
import { type Argument, isUnknown, type Item, UNKNOWN } from '../language/value.ts';
import { inBinaryDir, inSourceDir, parseKeywords, resolvePath, wordsOf } from './arguments.ts';
import { configured } from './strings.ts';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const parentOf = (path: string): string => (path.includes('/') ? posix.dirname(path) : '');
const withoutExtensions = (path: string): string => nameOf(path).replace(/(?<=.)\..*$/s, '');
const withoutLastExtension = (path: string): string => posix.parse(path).name;

/** The components of `get_filename_component` and `cmake_path(GET)`. */
const COMPONENTS = new Map<string, (path: string) => string>(
  Object.entries({
    DIRECTORY: parentOf,
    PATH: parentOf,
    PARENT_PATH: parentOf,
    NAME: nameOf,
    FILENAME: nameOf,
    NAME_WE: withoutExtensions,
    STEM: withoutExtensions,
    NAME_WLE: withoutLastExtension,
    'STEM LAST_ONLY': withoutLastExtension,
    EXT: (path: string) => nameOf(path).slice(withoutExtensions(path).length),
    EXTENSION: (path: string) => nameOf(path).slice(withoutExtensions(path).length),
    LAST_EXT: posix.extname,
    'EXTENSION LAST_ONLY': posix.extname,
  }),
);

const component = (name: string, path: string): string =>
  isUnknown(path) ? UNKNOWN : (COMPONENTS.get(name)?.(path) ?? UNKNOWN);
const relative = (from: string, to: string): string =>
  isUnknown(from + to) ? UNKNOWN : posix.relative(resolvePath('/', from), resolvePath('/', to));

function glob(cmake: Interpreter, recurse: boolean, [output, ...args]: Argument[]): void {
  const { values, rest } = parseKeywords(args, {
    flags: ['CONFIGURE_DEPENDS', 'FOLLOW_SYMLINKS'],
    single: ['RELATIVE', 'LIST_DIRECTORIES'],
  });
  const base = values.get('RELATIVE')?.[0]?.text;
  const found = rest.flatMap((pattern): Item[] => {
    const paths = cmake.files.glob(inSourceDir(cmake, pattern.text), recurse, (work) => cmake.spend(work)) ?? [UNKNOWN];
    return paths.map((path) => ({
      text: base ? relative(base, path) : path,
      origin: pattern.origin,
      possible: pattern.possible,
    }));
  });
  if (output) cmake.set(output.text, found);
}

/** A generated header or source may be read by any target. `config.h.new` is one that has yet to be moved into place. */
function noteGenerated(cmake: Interpreter, path: string, content: string): void {
  if (isCode(path) || isCode(path.replace(/\.\w+$/, '')) || /\.(?:map|ver|exports|lds?)$/.test(path))
    cmake.model.noteEffect([{ text: path }, { text: content }], 'everything');
}

function readLines(cmake: Interpreter, path: string, options: string[]): string {
  const text = cmake.files.text(inSourceDir(cmake, path));
  if (text === undefined) return UNKNOWN;
  cmake.spend(text.length);
  const pattern = options.includes('REGEX') ? compileRegex(options[options.indexOf('REGEX') + 1] ?? '') : undefined;
  return text
    .split(/\r?\n/)
    .filter((line) => line !== '' && (pattern?.test(line) ?? true))
    .join(';');
}

export const fileCommands: Handlers = {
  get_filename_component(cmake, args) {
    const [output = '', path = '', mode = '', , base] = wordsOf(args);
    const isAbsolute = mode === 'ABSOLUTE' || mode === 'REALPATH';
    const text = isAbsolute ? resolvePath(base ?? cmake.model.directory.source, path) : component(mode, path);
    cmake.set(output, text === '' ? [] : [{ text, origin: args[1]?.origin, possible: args[1]?.possible }]);
  },

  cmake_path(cmake, args) {
    const [operation, variable = '', ...words] = wordsOf(args);
    const path = cmake.text(variable);
    if (operation === 'GET') return cmake.set(words.pop() ?? '', component(words.join(' '), path));
    const { values, rest } = parseKeywords(args.slice(2), {
      flags: ['NORMALIZE', 'LAST_ONLY'],
      single: ['OUTPUT_VARIABLE', 'BASE_DIRECTORY'],
    });
    const base = values.get('BASE_DIRECTORY')?.[0]?.text ?? cmake.model.directory.source;
    const inputs = wordsOf(rest);
    const results: Record<string, () => string> = {
      SET: () => inputs[0] ?? '',
      APPEND: () =>
        inputs.reduce((whole, part) => (part.startsWith('/') || whole === '' ? part : `${whole}/${part}`), path),
      APPEND_STRING: () => path + inputs.join(''),
      NORMAL_PATH: () => posix.normalize(path),
      ABSOLUTE_PATH: () => resolvePath(base, path),
      RELATIVE_PATH: () => relative(base, path),
      REMOVE_FILENAME: () => path.slice(0, path.lastIndexOf('/') + 1),
      REMOVE_EXTENSION: () => posix.join(parentOf(path), withoutExtensions(path)),
      REPLACE_EXTENSION: () =>
        `${posix.join(parentOf(path), withoutExtensions(path))}.${inputs[0]?.replace(/^\./, '')}`,
    };
    const result = Object.hasOwn(results, operation ?? '') ? results[operation ?? '']?.() : undefined;
    cmake.set(
      values.get('OUTPUT_VARIABLE')?.[0]?.text ?? (result === undefined ? (inputs.at(-1) ?? '') : variable),
      result ?? UNKNOWN,
    );
  },

  aux_source_directory(cmake, [folder, output]) {
    if (!folder || !output) return;
    const paths = cmake.files.glob(inSourceDir(cmake, `${folder.text}/*`), false, (work) => cmake.spend(work)) ?? [];
    cmake.set(output.text, [
      ...(cmake.get(output.text) ?? []),
      ...paths.filter(isCode).map((text) => ({ text, origin: folder.origin })),
    ]);
  },

  configure_file(cmake, [input, output, ...options]) {
    if (!input || !output) return;
    const path = inBinaryDir(cmake, output.text);
    const source = inSourceDir(cmake, input.text);
    const template = isCode(path) && !wordsOf(options).includes('COPYONLY') ? cmake.files.text(source) : undefined;
    noteGenerated(cmake, path, template === undefined ? cmake.files.versionOf(source) : configured(cmake, template));
  },

  file(cmake, [operation, ...args]) {
    const [first = '', second = '', third = ''] = wordsOf(args);
    switch (operation?.text) {
      case 'GLOB':
      case 'GLOB_RECURSE':
        return glob(cmake, operation.text === 'GLOB_RECURSE', args);
      case 'RELATIVE_PATH':
        return cmake.set(first, relative(second, third));
      case 'TO_CMAKE_PATH':
      case 'TO_NATIVE_PATH':
        return cmake.set(second, first);
      case 'REAL_PATH':
        return cmake.set(second, inSourceDir(cmake, first));
      case 'READ':
        return cmake.set(second, cmake.files.text(inSourceDir(cmake, first)) ?? UNKNOWN);
      case 'STRINGS':
        return cmake.set(second, readLines(cmake, first, wordsOf(args)));
      case 'WRITE':
      case 'APPEND':
        return noteGenerated(cmake, inSourceDir(cmake, first), wordsOf(args).join(''));
      case 'GENERATE':
      case 'CONFIGURE':
        return noteGenerated(cmake, inBinaryDir(cmake, second), wordsOf(args).join(''));
      case 'MAKE_DIRECTORY':
        return undefined;
      default:
        if (/^(?:SIZE|TIMESTAMP|MD5|SHA|READ_SYMLINK)/.test(operation?.text ?? '')) return cmake.set(second, UNKNOWN);
        return cmake.model.noteEffect(args, 'directory');
    }
  },
};
