import {
  type ChangedFile,
  type DiffLine,
  type Hunk,
  isSubmoduleBump,
  pathsOf,
  textsOfKind,
} from '../../model/change.ts';
import { addTo, unique } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import type { EditedLine } from '../facts/facts.ts';
import { type FileKind, isLockFile, isOnlyComment, kindOfFile } from './file-kinds.ts';
import { bareName, differenceOf, namesIn, partsOfPath, termsOf, termsOfNames } from './terms.ts';

/** Each key has its first edit in each of the first two files that have it, because one may be the failing test. */
export type Edits = Map<string, EditedLine[]>;

/** A large change is sampled: each file gets an equal share of these lines. */
const MOST_LINES = 6000;
const FILES_SAMPLED = 200;
const MOST_FILES_OF_A_TERM = 20;
const VERSION_OR_FLAG = /\d\.\d|[\s"'=(][-/](?:D|O|f|m|W|std)\w|FLAGS|compile_(?:options|definitions)|GIT_TAG/;
const OPENS_A_SCOPE = /^\s*(?:namespace|package|module)\b/;
const OPENS_A_FUNCTION =
  /^\w|^\s{0,80}(?:(?:pub|async|export) ){0,2}(?:defp?|fn|fun|func|function|public|private|protected|static) /;
const NAMES_NOTHING =
  /^(?:index|main|init|utils?|lib|mod|types?|config|common|core|base|errors?|helpers?|build|package|version|setup|data|file|string|list|value|.{0,2})$/;
/** A name with a version after it, as every manifest and lock file writes a dependency. */
const DEPENDENCY = /([A-Za-z][\w-]{2,60})(?:\.version)?["']?[ :=@<>~^("']{1,8}v?\d{1,5}\.\d/;

/** A change, read once so that each failure costs only a few look-ups. */
export class ChangeIndex {
  /** The files that change in more than their comments. */
  readonly files: Record<FileKind, ChangedFile[]> = { code: [], test: [], settings: [], build: [], docs: [] };
  readonly byPath = new Map<string, ChangedFile>();
  /** Those and the rest. */
  readonly touched = new Map<string, ChangedFile>();
  readonly byBareName = new Map<string, ChangedFile>();
  readonly byTermOfPath = new Map<string, ChangedFile[]>();
  /** Identifiers on the edited lines, outside tests. */
  readonly names: Edits = new Map();
  /** Identifiers that some file has on a removed line and on no added one. */
  readonly removedNames = new Set<string>();
  /** The functions that are edited, and the dependencies whose versions are, by their bare names. */
  readonly functions = new Map<string, EditedLine & { name: string }>();
  readonly dependencies = new Map<string, EditedLine & { name: string }>();
  /** The terms of the edited code and of the lines around it. */
  readonly inCode: Edits = new Map();
  readonly inEdits = { '+': new Set<string>(), '-': new Set<string>() };
  readonly inTests: Edits = new Map();
  /** How it rewrites the lines of tests, as `differenceOf` puts it. */
  readonly rewrites: Edits = new Map();
  /** It opens or closes a block, which can break lines that it shares no name with. */
  changesScope = false;
  /** It edits a build file, a setting or a directive, or adds, moves or removes a file. */
  changesWhatIsBuilt = false;

  /** Some files are known only by their paths. */
  readonly isSampled: boolean;

  /** With a `sample`, the edits of the other files are not read. */
  constructor(all: ChangedFile[], sample?: Set<ChangedFile>) {
    this.isSampled = sample !== undefined;
    const mostLines = Math.ceil(MOST_LINES / (sample?.size ?? all.length));
    for (const file of all) this.#add(file, (sample?.has(file) !== false && file.hunks) || [], mostLines);
  }

  #add(file: ChangedFile, shown: Hunk[], mostLines: number): void {
    for (const path of pathsOf(file)) this.touched.set(path, file);
    let kind = isSubmoduleBump(file) ? 'settings' : kindOfFile(file.path);
    const hunks = shown
      .map(({ heading, lines }) => ({
        heading,
        lines: lines.filter(({ text }) => kind === 'docs' || !isOnlyComment(text, file.path, kind)),
      }))
      .filter(({ lines }) => lines.some((line) => line.kind !== ' '));
    if (shown.length > 0 && file.status === 'modified' && hunks.length === 0) return;
    const edits = hunks.flatMap(({ lines }) => lines.filter((line) => line.kind !== ' '));
    if (kind === 'build' && edits.some(({ text }) => VERSION_OR_FLAG.test(text))) kind = 'settings';
    this.files[kind].push(file);
    for (const path of pathsOf(file)) this.byPath.set(path, file);
    if (kind === 'docs') return;
    this.changesWhatIsBuilt ||=
      kind === 'build' ||
      kind === 'settings' ||
      file.status !== 'modified' ||
      edits.some(({ text }) => text.startsWith('#'));
    if (kind === 'code' || kind === 'test') this.#addProgram(file, kind, edits);
    for (const line of withoutRespaced(edits.slice(0, mostLines))) this.#addLine(kind, { file, line });
    let linesLeft = mostLines;
    for (const { heading, lines } of hunks) {
      if (linesLeft > 0) this.#addHunk(file, kind, { heading, lines: lines.slice(0, linesLeft) });
      linesLeft -= lines.length;
    }
  }

  #addProgram(file: ChangedFile, kind: FileKind, edits: DiffLine[]): void {
    const name = bareNameOfFile(file.path);
    if (!NAMES_NOTHING.test(name) && (kind === 'code' || !this.byBareName.has(name))) this.byBareName.set(name, file);
    for (const term of kind === 'code' ? termsOfNames(partsOfPath(file.path)).keys() : [])
      if ((this.byTermOfPath.get(term)?.length ?? 0) < MOST_FILES_OF_A_TERM) addTo(this.byTermOfPath, term, file);
    const [before, after] = [textsOfKind(edits, '-'), textsOfKind(edits, '+')];
    if (before.length === 0 && file.status === 'added') return;
    const kept = new Set(before.length > 0 ? after.flatMap(namesIn) : []);
    for (const each of before.flatMap(namesIn)) if (!kept.has(each)) this.removedNames.add(each);
    this.changesScope ||= blocksOpenedBy(before) !== blocksOpenedBy(after);
  }

  #addLine(kind: FileKind, edit: EditedLine): void {
    const { file, line } = edit;
    if (kind === 'test') return keep(this.inTests, termsOf([line.text]).keys(), edit);
    const [, name] = (kind === 'settings' && DEPENDENCY.exec(line.text.slice(0, 400))) || [];
    if (name && !NAMES_NOTHING.test(bareName(name))) this.dependencies.set(bareName(name), { ...edit, name });
    if (isLockFile(file.path) || OPENS_A_SCOPE.test(line.text)) return;
    keep(this.names, namesIn(line.text), edit);
    for (const term of kind === 'code' ? termsOf([line.text]).keys() : []) {
      keep(this.inCode, [term], edit);
      this.inEdits[line.kind === '+' ? '+' : '-'].add(term);
    }
  }

  #addHunk(file: ChangedFile, kind: FileKind, { heading, lines }: Hunk): void {
    const at = lines.findIndex((each) => each.kind !== ' ');
    const line = lines[at];
    if (!line) return;
    if (kind === 'test' && file.status === 'modified' && lines.some((each) => each.kind === '-'))
      keep(this.rewrites, differenceOf(textsOfKind(lines, '-'), textsOfKind(lines, '+')), { file, line });
    if (kind !== 'code' && kind !== 'test') return;
    const around = lines.filter((each) => each.kind === ' ').map(({ text }) => text);
    if (kind === 'code') keep(this.inCode, termsOf([heading, ...around]).keys(), { file, line });
    // Git's heading is the last function that opens above the hunk, but another may open within it.
    const opening = lines.slice(0, at + 1).findLast(({ text }) => OPENS_A_FUNCTION.test(text));
    const header = (opening?.text ?? heading).slice(0, 200);
    const [name] = /^\s*class /.test(header) ? [] : (/\b(?!func\b)\w{4,}(?=\()/.exec(header) ?? []);
    // A test's helper counts, but not another test.
    if (name && !/^test|test$|^describe$/i.test(name)) this.functions.set(bareName(name), { file, line, name });
  }
}

/** Of very many files, the first of those that matter most, and others at even steps. */
export function sampleOf<T>(all: T[], named: T[]): T[] {
  const step = Math.ceil(all.length / FILES_SAMPLED);
  return unique([...unique(named).slice(0, FILES_SAMPLED), ...all.filter((_, index) => index % step === 0)]);
}

export const bareNameOfFile = (path: string): string => bareName(baseName(path).split('.')[0] ?? '');

/** A line that is only indented or moved brings no new word. */
function withoutRespaced(edits: DiffLine[]): DiffLine[] {
  const [before, after] = (['-', '+'] as const).map(
    (kind) => new Set(textsOfKind(edits, kind).map((text) => text.trim())),
  );
  return edits.filter(({ kind, text }) => !(kind === '+' ? before : after)?.has(text.trim()));
}

function blocksOpenedBy(lines: string[]): number {
  const braces = lines.map((text) => text.slice(0, 400).replace(/"[^"]*"|'[^']*'|[^{}]/g, '')).join('');
  return 2 * braces.replaceAll('}', '').length - braces.length;
}

function keep(edits: Edits, keys: Iterable<string>, edit: EditedLine): void {
  for (const key of keys) {
    const known = edits.get(key);
    if (!known || (known.length < 2 && known[0]?.file !== edit.file)) addTo(edits, key, edit);
  }
}
