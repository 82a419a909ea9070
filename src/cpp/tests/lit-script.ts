// The script inside a lit test: its RUN lines, and lit's substitutions as far as the configs spell them out.
import { addTo } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import { SOURCE_ROOT } from '../cmake/project-files.ts';
import { standardSubstitution } from '../llvm/conventions.ts';

export interface RunLine {
  /** With continued lines joined and the test's own DEFINE lines applied. */
  text: string;
  first: number;
  last: number;
}

const DIRECTIVE = /\b(RUN|DEFINE|REDEFINE):(.*)/;
const LONGEST_COMMAND = 20_000;

export function runLinesOf(lines: readonly string[]): RunLine[] {
  const directives: (RunLine & { keyword: string })[] = [];
  for (const [index, line] of lines.entries()) {
    const [, keyword, rest = ''] = (line.includes(':') && DIRECTIVE.exec(line)) || [];
    if (!keyword) continue;
    const open = directives.at(-1);
    if (open?.text.endsWith('\\'))
      Object.assign(open, { text: `${open.text.slice(0, -1)} ${rest.trim()}`, last: index + 1 });
    else directives.push({ keyword, text: rest.trim(), first: index + 1, last: index + 1 });
  }
  const defined = new Map<string, string>();
  return directives.flatMap(({ keyword, text, first, last }) => {
    if (keyword === 'RUN') return [{ text: expanded(text, defined), first, last }];
    const split = text.indexOf('=');
    defined.set(text.slice(0, split).trim(), text.slice(split + 1).trim());
    return [];
  });
}

/** Definitions may refer to each other. One that is still there after a few rounds counts as not known. */
function expanded(text: string, defined: ReadonlyMap<string, string>): string {
  for (let round = 0; round < 5 && defined.size > 0 && text.length < LONGEST_COMMAND; round++) {
    let room = LONGEST_COMMAND;
    text = text.replace(/%\{[\w:-]{1,100}\}/g, (name) => {
      const value = defined.get(name) ?? name;
      return (room -= value.length) > 0 ? value : name;
    });
  }
  return text;
}

/** Each name with the texts that it may stand for. An undefined one is computed, and so not known. */
export type Substitutions = Map<string, (string | undefined)[]>;

const DEFINITION =
  /(?:\bsubstitutions\.\w{1,10}\((?:\d, ?)?\s{0,80}\(|\bToolSubst\()\s{0,80}r?(["'])([^"'\n]{1,100})\1\s{0,80},/g;
const STRING = /r?"[^"\n]*"|r?'[^'\n]*'/g;
const MATCHING_OPTION = /\b(?:unresolved|post|pre)=r?(["']).{0,20}?\1/g;
/** What may stand around the strings of a value without adding to it. */
const PLAIN_PYTHON = /^(?:[\s,()[\]+]|FindTool|command=|extra_args=)*$/;
const NAME = /%%|%\{[^}\s]{1,100}\}|%[/:]?[A-Za-z_][\w-]*/g;
const MOST_ROUNDS = 4;

export function substitutionsIn(configs: string[]): Substitutions {
  const found: Substitutions = new Map();
  for (const config of configs) {
    for (const match of config.matchAll(DEFINITION)) {
      const start = match.index + match[0].length;
      const value = restOfCall(config.slice(start, start + 2000)).replace(MATCHING_OPTION, '');
      const strings = (value.match(STRING) ?? []).map((text) => text.replace(/^r?.|.$/g, ''));
      const isPlain = PLAIN_PYTHON.test(value.replace(STRING, ''));
      if (strings.length > 0 || !isPlain) addTo(found, match[2] ?? '', isPlain ? strings.join(' ') : undefined);
    }
  }
  return found;
}

function restOfCall(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"[^"\n]*"|'[^'\n]*'|[()]/g)) {
    if (token === '(') depth++;
    if (token === ')' && depth-- === 0) return text.slice(0, index);
  }
  return `${text} cut short`;
}

function builtIn(name: string, test: string): string | undefined {
  const [, letter, rest = ''] =
    /^%[/:]?([sSptT])((?:[^A-Za-z].*)?)$/.exec(name) ?? /^%[/:]?([tT])(.*)$/.exec(name) ?? [];
  if (name === '%%') return '\0';
  if (/^%(?:basename_[st]|\{(?:pathsep|fs-sep|fs-src-root|fs-tmp-root|\/?[tT]:\w+|t:stem)\})/.test(name))
    return 'temporary';
  if (!letter) return undefined;
  if (/t/i.test(letter)) return `temporary${rest}`;
  return `${SOURCE_ROOT}/${letter === 's' ? test : folderOf(test)}${rest}`;
}

/** `unknown` has the names that are left. */
type Substituted = { text: string; unknown: string[] };

/** A RUN line with its substitutions made. Both sides of a `%if` are kept. */
export function substituted(line: string, test: string, substitutions: Substitutions): Substituted {
  const unknown = new Set<string>();
  const valueOf = (name: string): string => {
    const values = substitutions.get(name);
    const own = values?.every((value) => value !== undefined) ? values.join(' ') : undefined;
    const value = own ?? standardSubstitution(name) ?? (values ? undefined : builtIn(name, test));
    if (value === undefined) unknown.add(name);
    return value ?? name.slice(1);
  };
  let text = line.replace(/%if [^%]{1,200}%\{(?=\s)|%else\s{0,4}%\{|%\}|%\(line[^)]{0,20}\)/g, ' ');
  for (let round = 0; round < MOST_ROUNDS && text.length < LONGEST_COMMAND; round++) text = text.replace(NAME, valueOf);
  for (const name of text.match(NAME) ?? []) unknown.add(name);
  // A config may also replace a plain word, such as the name of a tool.
  for (const word of text.split(/\s+/))
    for (const value of substitutions.get(word) ?? [])
      if (value === undefined) unknown.add(word);
      else text += value.startsWith('-') ? ` ${value}` : ` ; ${value}`;
  return { text: text.replaceAll('\0', '%'), unknown: [...unknown] };
}
