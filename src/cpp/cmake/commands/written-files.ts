// The commands that write files while configuring.
import { isCode } from '../../../model/file-roles.ts';
import { baseName } from '../../../model/text/paths.ts';
import type { Command } from '../language/parser.ts';
import { UNKNOWN } from '../language/unknown.ts';
import { type Argument, nonEmpty } from '../language/value.ts';
import { repositoryPath } from '../project-files.ts';
import { inBinaryDir, inSourceDir, names, noteRead, parseKeywords, splitAt, wordsOf } from './arguments.ts';
import type { Evaluation, Handlers } from './evaluation.ts';
import { configured } from './strings.ts';

/** `config.h.new` is a header that has yet to be moved into place. */
const isReadByBuild = (path: string): boolean =>
  isCode(path) || isCode(path.replace(/\.\w+$/, '')) || /\.(?:map|ver|exports|lds?|rsp)$/.test(path);

/** `from` is absolute. Without a text, the file is a copy of it. */
function write(cmake: Evaluation, output: string, { from, text }: { from?: string; text?: string }): void {
  const earlier = cmake.model.written.get(from ?? '');
  const source = earlier ? earlier.source : from && repositoryPath(from);
  const content = text ?? earlier?.text;
  cmake.model.addConfigured({ output, source, text: content, site: cmake.stack.at(-1) as Command });
  if (isReadByBuild(output))
    cmake.model.noteWrittenFile(output, content ?? cmake.files.versionOf(source ? cmake.files.absolute(source) : ''));
}

/** Copies a file, or all that is in a folder. */
function copy(cmake: Evaluation, from: string, output: string): void {
  cmake.model.noteUse(from, 'content');
  const below = cmake.files.isDirectory(from) && cmake.glob(`${from}/*`, true);
  for (const file of below || [from]) write(cmake, output + file.slice(from.length), { from: file });
}

/** A variable that a condition sets leaves one argument for each of its values, where the command takes only one. */
export function configureFile(cmake: Evaluation, args: Argument[]): void {
  const count = args.findIndex((arg) => !arg.possible);
  if (count < 2 || /^[@A-Z_]+$/.test(args[count]?.text ?? '')) return configureOne(cmake, args);
  const inputs = args.slice(0, count).filter(({ text }) => cmake.hasPath(inSourceDir(cmake, text), 'any') !== false);
  for (const input of inputs) {
    configureOne(cmake, [input, ...args.slice(count)]);
    // Only the last one's text is kept.
    if (inputs.length > 1) cmake.model.noteUnsureUse(input.text, 'content');
  }
}

function configureOne(cmake: Evaluation, [input, output, ...options]: Argument[]): void {
  if (!input || !output) return;
  noteRead(cmake, input);
  const flags = wordsOf(options);
  for (const { text: name } of nonEmpty([input])) {
    const from = inSourceDir(cmake, name);
    const given = inBinaryDir(cmake, output.text);
    const isFolder = output.text.endsWith('/') || given === cmake.model.directory.binary;
    const text = flags.includes('COPYONLY')
      ? undefined
      : configured(cmake, cmake.textOfFile(from) ?? UNKNOWN + cmake.files.versionOf(from), flags.includes('@ONLY'));
    write(cmake, isFolder ? `${given}/${baseName(from)}` : given, { from, text });
  }
}

const copyOne = (cmake: Evaluation, [from, to]: Argument[]): void =>
  from && to && copy(cmake, inSourceDir(cmake, from.text), inBinaryDir(cmake, to.text));

function copyInto(cmake: Evaluation, args: Argument[]): void {
  const [sources, [destination]] = splitAt(args, 'DESTINATION');
  const folder = inBinaryDir(cmake, destination?.text ?? '');
  for (const { text } of nonEmpty(sources))
    copy(cmake, inSourceDir(cmake, text), text.endsWith('/') ? folder : `${folder}/${baseName(text)}`);
}

function generate(cmake: Evaluation, args: Argument[], isTemplate: boolean): void {
  const single = names('OUTPUT INPUT CONTENT CONDITION TARGET NEWLINE_STYLE');
  const { values, after } = parseKeywords(args, { flags: ['@ONLY', 'ESCAPE_QUOTES'], single });
  const [[output], [input], [content]] = [after('OUTPUT'), after('INPUT'), after('CONTENT')];
  noteRead(cmake, input);
  const from = input && inSourceDir(cmake, input.text);
  const given = (from ? cmake.textOfFile(from) : content?.text) ?? UNKNOWN;
  if (!output) return;
  const text = isTemplate ? configured(cmake, given, values.has('@ONLY')) : given;
  write(cmake, inBinaryDir(cmake, output.text), { from, text });
}

function writeText(cmake: Evaluation, [file, ...parts]: Argument[], appends: boolean): void {
  if (!file) return;
  const output = inSourceDir(cmake, file.text);
  const earlier = appends ? cmake.model.written.get(output) : undefined;
  const text = wordsOf(parts).join('');
  if (earlier?.text === undefined) return write(cmake, output, { text });
  earlier.text += text;
  if (isReadByBuild(output)) cmake.model.noteWrittenFile(output, text);
}

/** The operations of `file()` that write, each given the arguments after its name. */
export const WRITING_OPERATIONS = new Map<string, (cmake: Evaluation, args: Argument[]) => void>([
  ['COPY', copyInto],
  ['INSTALL', copyInto],
  ['COPY_FILE', copyOne],
  ['CREATE_LINK', copyOne],
  ['RENAME', copyOne],
  ['WRITE', (cmake, args) => writeText(cmake, args, false)],
  ['APPEND', (cmake, args) => writeText(cmake, args, true)],
  ['GENERATE', (cmake, args) => generate(cmake, args, false)],
  ['CONFIGURE', (cmake, args) => generate(cmake, args, true)],
]);

export const writingCommands: Handlers = {
  configure_file: configureFile,
  configure_package_config_file: (cmake, args) => configureFile(cmake, [...args.slice(0, 2), { text: '@ONLY' }]),
};
