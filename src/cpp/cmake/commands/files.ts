import { posix } from 'node:path';
import { isCode } from '../../../model/file-roles.ts';
import { folderOf } from '../../../model/text/paths.ts';
import { compileRegex } from '../language/regex.ts';
import { isUnknown, UNKNOWN } from '../language/unknown.ts';
import type { Argument, Item } from '../language/value.ts';
import { resolvePath } from '../project-files.ts';
import { argumentsOf, inSourceDir, notePathsAmong, noteRead, parseKeywords, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';
import { WRITING_OPERATIONS } from './written-files.ts';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const parentOf = (path: string): string => (path.includes('/') ? posix.dirname(path) : '');
const withoutExtensions = (path: string): string => nameOf(path).replace(/(?<=.)\..*$/s, '');

const extensionsOf = (path: string): string => nameOf(path).slice(withoutExtensions(path).length);

/** The parts of a path, each by its names in `get_filename_component` and `cmake_path(GET)`. */
const COMPONENTS: [names: string[], part: (path: string) => string][] = [
  [['DIRECTORY', 'PATH', 'PARENT_PATH'], parentOf],
  [['NAME', 'FILENAME'], nameOf],
  [['NAME_WE', 'STEM'], withoutExtensions],
  [['NAME_WLE', 'STEM LAST_ONLY'], (path) => posix.parse(path).name],
  [['EXT', 'EXTENSION'], extensionsOf],
  [['LAST_EXT', 'EXTENSION LAST_ONLY'], posix.extname],
];

const component = (name: string, path: string): string =>
  isUnknown(path) ? UNKNOWN : (COMPONENTS.find(([names]) => names.includes(name))?.[1](path) ?? UNKNOWN);
const relative = (from: string, to: string): string =>
  isUnknown(from + to) ? UNKNOWN : posix.relative(resolvePath('/', from), resolvePath('/', to));

/** Like `cmake.glob`, and notes that the project depends on which files there are. */
export function listFiles(cmake: Evaluation, pattern: string, recurse: boolean): string[] | undefined {
  const [fixed = ''] = pattern.split(/[*?[]/, 1);
  if (pattern.startsWith('/') || isUnknown(fixed))
    cmake.model.noteUse(fixed === pattern && !recurse ? pattern : folderOf(fixed), 'listing');
  return cmake.glob(pattern, recurse);
}

function glob(cmake: Evaluation, [output, ...args]: Argument[], recurse: boolean): void {
  const keywords = { flags: ['CONFIGURE_DEPENDS', 'FOLLOW_SYMLINKS'], single: ['RELATIVE', 'LIST_DIRECTORIES'] };
  const { after, rest } = parseKeywords(args, keywords);
  const base = after('RELATIVE')[0]?.text;
  const found = rest.flatMap(({ text, origin, possible }): Item[] => {
    const paths = listFiles(cmake, inSourceDir(cmake, text), recurse) ?? [UNKNOWN];
    return paths.map((path) => ({ text: base ? relative(base, path) : path, origin, possible }));
  });
  if (output) cmake.set(output.text, found);
}

function readLines(cmake: Evaluation, path: string, options: string[]): string {
  const text = cmake.textOfFile(path);
  if (text === undefined) return UNKNOWN;
  cmake.spend(text.length);
  const pattern = options.includes('REGEX') ? compileRegex(options[options.indexOf('REGEX') + 1] ?? '') : undefined;
  const lines = text.split(/\r?\n/).filter((line) => line !== '' && (pattern?.test(line) ?? true));
  return lines.join(';');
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
    const [operation = '', variable = '', ...words] = wordsOf(args);
    const path = cmake.text(variable);
    if (operation === 'GET') return cmake.set(words.pop() ?? '', component(words.join(' '), path));
    const keywords = { flags: ['NORMALIZE', 'LAST_ONLY'], single: ['OUTPUT_VARIABLE', 'BASE_DIRECTORY'] };
    const { after, rest } = parseKeywords(args.slice(2), keywords);
    const base = after('BASE_DIRECTORY')[0]?.text ?? cmake.model.directory.source;
    const inputs = wordsOf(rest);
    const stem = posix.join(parentOf(path), withoutExtensions(path));
    const results: Record<string, () => string> = {
      SET: () => inputs[0] ?? '',
      APPEND: () =>
        inputs.reduce((whole, part) => (part.startsWith('/') || whole === '' ? part : `${whole}/${part}`), path),
      APPEND_STRING: () => path + inputs.join(''),
      NORMAL_PATH: () => posix.normalize(path),
      ABSOLUTE_PATH: () => resolvePath(base, path),
      RELATIVE_PATH: () => relative(base, path),
      REMOVE_FILENAME: () => path.slice(0, path.lastIndexOf('/') + 1),
      REMOVE_EXTENSION: () => stem,
      REPLACE_EXTENSION: () => `${stem}.${inputs[0]?.replace(/^\./, '')}`,
    };
    const result = Object.hasOwn(results, operation) ? results[operation]?.() : undefined;
    const output = after('OUTPUT_VARIABLE')[0]?.text ?? (result === undefined ? (inputs.at(-1) ?? '') : variable);
    cmake.set(output, result ?? UNKNOWN);
  },

  aux_source_directory(cmake, [folder, output]) {
    if (!folder || !output) return;
    const paths = listFiles(cmake, inSourceDir(cmake, `${folder.text}/*`), false) ?? [];
    cmake.set(output.text, [...(cmake.get(output.text) ?? []), ...argumentsOf(paths.filter(isCode), folder.origin)]);
  },

  file(cmake, [{ text: operation } = { text: '' }, ...args]) {
    const [first = '', second = '', third = ''] = wordsOf(args);
    const write = WRITING_OPERATIONS.get(operation);
    if (write) write(cmake, args);
    else if (READING_OPERATION.test(operation)) {
      noteRead(cmake, args[0]);
      const path = inSourceDir(cmake, first);
      if (operation === 'READ') cmake.set(second, cmake.textOfFile(path) ?? UNKNOWN);
      else if (operation === 'STRINGS') cmake.set(second, readLines(cmake, path, wordsOf(args)));
      else cmake.set(second, UNKNOWN + cmake.files.versionOf(path));
    } else if (operation === 'GLOB' || operation === 'GLOB_RECURSE') glob(cmake, args, operation === 'GLOB_RECURSE');
    else if (operation === 'RELATIVE_PATH') cmake.set(first, relative(second, third));
    else if (operation === 'TO_CMAKE_PATH' || operation === 'TO_NATIVE_PATH') cmake.set(second, first);
    else if (operation === 'REAL_PATH') cmake.set(second, inSourceDir(cmake, first));
    else if (operation !== 'MAKE_DIRECTORY') {
      notePathsAmong(cmake, args, 'process');
      cmake.model.noteEffect(args, 'directory');
    }
  },
};
