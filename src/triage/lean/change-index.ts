import { type ChangedFile, type DiffLine, submoduleOf } from '../../model/change.ts';
import { addTo } from '../../model/collections.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';
import { type FileKind, isOnlyComment, kindOfFile } from './file-kinds.ts';
import { NameIndex } from './name-index.ts';
import { eachTerm, fragmentsOf, type Terms, termsOf } from './terms.ts';

export interface Place {
  file: ChangedFile;
  line: DiffLine;
}

/** Each key has its first place in each of the first two files that have it, because one may be the failing test. */
export type Places = Map<string, Place[]>;

/** A large change is sampled: each file gets an equal share of these lines. */
const MOST_LINES = 12_000;
const MOST_REWRITES_OF_A_TEST = 40;
const BUILD_FLAG =
  /[\s"'=(][-/](?:D|O|f|m|std)\w|FLAGS|compile_(?:options|definitions)|\b(?:clang|gcc|g\+\+)-\d|GIT_TAG/;

/** A change, read once so that each failure costs only a few look-ups. */
export class ChangeIndex {
  /** The files that change in more than their comments. */
  readonly files: Record<FileKind, ChangedFile[]> = { code: [], test: [], settings: [], docs: [] };
  readonly byPath = new Map<string, ChangedFile>();
  readonly testsByFolder = new Map<string, ChangedFile[]>();
  readonly codeNames: NameIndex;
  /** The terms on the edited lines of code, on the lines around them and in the names of their functions. */
  readonly inCode = new Map<string, Place>();
  readonly codeEdits = { '+': new Map<string, Place>(), '-': new Map<string, Place>() };
  readonly testEdits: Record<'+' | '-', Places> = { '+': new Map(), '-': new Map() };
  /** The fragments that the change takes out of a test's lines, and those that it puts in their place. */
  readonly testRewrites: Record<'+' | '-', Places> = { '+': new Map(), '-': new Map() };
  /** The tests in which it replaces or removes lines, and does not only add some. */
  readonly rewrittenTests: string[] = [];
  readonly testNames: NameIndex;
  readonly inSubjects: Terms;
  readonly claimsNoEffect: boolean;
  readonly submodule: string | undefined;
  flagEdit: Place | undefined;

  constructor(files: ChangedFile[], subjects: string[]) {
    this.inSubjects = termsOf(
      subjects.filter((subject) => !/^Merge (?:pull request|branch|remote|[0-9a-f]{7})/.test(subject)),
    );
    for (const file of files) this.#add(file, Math.ceil(MOST_LINES / files.length));
    this.codeNames = new NameIndex(this.files.code.map(({ path }) => path));
    this.testNames = new NameIndex(this.files.test.map(({ path }) => baseName(path)));
    this.claimsNoEffect = subjects.length > 0 && subjects.every((subject) => /\bNFCI?\b/i.test(subject));
    this.submodule = files.map(submoduleOf).find((folder) => folder !== undefined);
  }

  #add(file: ChangedFile, mostLines: number): void {
    const kind = kindOfFile(file.path);
    const lines = (file.hunks ?? []).flatMap((hunk) => hunk.lines);
    const edits = lines.filter((line) => line.kind !== ' ' && !isOnlyComment(line.text, file.path, kind));
    if (file.hunks && file.status === 'modified' && edits.length === 0) return;
    this.files[kind].push(file);
    this.byPath.set(file.path, file);
    if (kind === 'code') this.#addCode(file, mostLines);
    if (kind === 'test') this.#addTest(file, edits.slice(0, mostLines));
    const flag = kind === 'settings' && edits.find(({ text }) => BUILD_FLAG.test(text));
    if (flag) this.flagEdit ??= { file, line: flag };
  }

  #addCode(file: ChangedFile, mostLines: number): void {
    let linesLeft = mostLines;
    for (const { heading, lines } of file.hunks ?? []) {
      const firstEdit = lines.find((line) => line.kind !== ' ');
      if (!firstEdit || linesLeft <= 0) continue;
      const edits = lines.filter((line) => line.kind !== ' ').slice(0, linesLeft);
      for (const line of edits) {
        const place = { file, line };
        eachTerm(line.text, (term) => {
          keepFirst(this.inCode, term, place);
          keepFirst(this.codeEdits[line.kind === '+' ? '+' : '-'], term, place);
        });
      }
      const around = lines.filter((line) => line.kind === ' ').slice(0, linesLeft);
      const place = { file, line: firstEdit };
      for (const text of [heading, ...around.map((line) => line.text)])
        eachTerm(text, (term) => keepFirst(this.inCode, term, place));
      linesLeft -= edits.length + around.length;
    }
  }

  #addTest(file: ChangedFile, edits: DiffLine[]): void {
    addTo(this.testsByFolder, folderOf(file.path), file);
    for (const line of edits) {
      const place = { file, line };
      eachTerm(line.text, (term) => keepTwo(this.testEdits[line.kind === '+' ? '+' : '-'], term, place));
    }
    if (file.status === 'modified' && edits.some(({ kind }) => kind === '-')) this.#addRewrites(file, edits);
  }

  #addRewrites(file: ChangedFile, edits: DiffLine[]): void {
    this.rewrittenTests.push(file.path);
    for (const run of runsIn(edits).slice(0, MOST_REWRITES_OF_A_TEST)) {
      const [removed, added] = ['-', '+'].map((side) => run.filter(({ kind }) => kind === side)) as Sides<DiffLine[]>;
      if (!removed[0]) continue;
      const [before, after] = [removed, added].map((lines) => fragmentsOf(lines.map(({ text }) => text))) as Sides<
        Set<string>
      >;
      const place = { file, line: added[0] ?? removed[0] };
      for (const fragment of before) if (!after.has(fragment)) keepTwo(this.testRewrites['-'], fragment, place);
      for (const fragment of after) if (!before.has(fragment)) keepTwo(this.testRewrites['+'], fragment, place);
    }
  }
}

type Sides<T> = [removed: T, added: T];

/** The edits in groups, each of lines that follow one another. */
function runsIn(edits: DiffLine[]): DiffLine[][] {
  const runs: DiffLine[][] = [];
  for (const [at, line] of edits.entries()) {
    const previous = edits[at - 1];
    if (previous && line.newLine <= previous.newLine + Number(previous.kind === '+')) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}

function keepFirst(places: Map<string, Place>, key: string, place: Place): void {
  if (!places.has(key)) places.set(key, place);
}

function keepTwo(places: Places, key: string, place: Place): void {
  const known = places.get(key) ?? [];
  if (known.length < 2 && known[0]?.file !== place.file) addTo(places, key, place);
}
