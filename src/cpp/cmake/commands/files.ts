import { posix } from 'node:path';
import { isCode } from '../../../model/file-roles.ts';
import { folderOf } from '../../../model/text/paths.ts';
import { compileRegex } from '../language/regex.ts';
import { type Argument, isUnknown, type Item, UNKNOWN } from '../language/value.ts';
import { resolvePath } from '../project-files.ts';
import { inSourceDir, parseKeywords, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';
import { noteArgumentUse, notePathsAmong } from './file-uses.ts';
import { WRITING_OPERATIONS } from './written-files.ts';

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

/** The files that match an absolute pattern. Undefined where it leads outside the repository. */
export function listFiles(cmake: Evaluation, pattern: string, recurse: boolean): string[] | undefined {
  const [fixed = ''] = pattern.split(/[*?[]/, 1);
  if (pattern.startsWith('/') || isUnknown(fixed))
    cmake.model.noteUse(fixed === pattern && !recurse ? pattern : folderOf(fixed), 'listing');
  return cmake.files.glob(pattern, recurse, (work) => cmake.spend(work));
}

function glob(cmake: Evaluation, recurse: boolean, [output, ...args]: Argument[]): void {
  const { values, rest } = parseKeywords(args, {
    flags: ['CONFIGURE_DEPENDS', 'FOLLOW_SYMLINKS'],
    single: ['RELATIVE', 'LIST_DIRECTORIES'],
  });
  const base = values.get('RELATIVE')?.[0]?.text;
  const found = rest.flatMap((pattern): Item[] => {
    const paths = listFiles(cmake, inSourceDir(cmake, pattern.text), recurse) ?? [UNKNOWN];
    return paths.map((path) => ({
      text: base ? relative(base, path) : path,
      origin: pattern.origin,
      possible: pattern.possible,
    }));
  });
  if (output) cmake.set(output.text, found);
}

function readLines(cmake: Evaluation, path: string, options: string[]): string {
  const text = cmake.textOfFile(inSourceDir(cmake, path));
  if (text === undefined) return UNKNOWN;
  cmake.spend(text.length);
  const pattern = options.includes('REGEX') ? compileRegex(options[options.indexOf('REGEX') + 1] ?? '') : undefined;
  return text
    .split(/\r?\n/)
    .filter((line) => line !== '' && (pattern?.test(line) ?? true))
    .join(';');
}

const READING_OPERATION = /^(?:READ|STRINGS|SIZE|TIMESTAMP|MD5|SHA)/;

export const fileCommands: Handlers = {
  get_filename_component(cmake, args) {
    const [output = '', path = '', mode = '', , base] = wordsOf(args);
    const isAbsolute = mode === 'ABSOLUTE' || mode === 'REALPATH';
    const part = isUnknown(path) ? cmake.unknownFrom(path) : component(mode, path);
    const text = isAbsolute ? resolvePath(base ?? cmake.model.directory.source, path) : part;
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
    const paths = listFiles(cmake, inSourceDir(cmake, `${folder.text}/*`), false) ?? [];
    cmake.set(output.text, [
      ...(cmake.get(output.text) ?? []),
      ...paths.filter(isCode).map((text) => ({ text, origin: folder.origin })),
    ]);
  },

  file(cmake, [operation, ...args]) {
    const [first = '', second = '', third = ''] = wordsOf(args);
    const write = WRITING_OPERATIONS.get(operation?.text ?? '');
    if (write) return write(cmake, args);
    if (READING_OPERATION.test(operation?.text ?? '')) noteArgumentUse(cmake, args[0], 'content');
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
        return cmake.set(second, cmake.textOfFile(inSourceDir(cmake, first)) ?? UNKNOWN);
      case 'STRINGS':
        return cmake.set(second, readLines(cmake, first, wordsOf(args)));
      case 'MAKE_DIRECTORY':
        return undefined;
      default:
        if (READING_OPERATION.test(operation?.text ?? ''))
          return cmake.set(second, UNKNOWN + cmake.files.versionOf(inSourceDir(cmake, first)));
        notePathsAmong(cmake, args, 'process');
        return cmake.model.noteEffect(args, 'directory');
    }
  },
};
