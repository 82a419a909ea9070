import { type ChangedFile, type DiffLine, submoduleOf } from '../../model/change.ts';
import { addTo } from '../../text/collections.ts';
import { folderOf } from '../../text/paths.ts';
import { type FileKind, isOnlyComment, kindOfFile } from './file-kinds.ts';
import { NameIndex } from './name-index.ts';
import { eachTerm, type Terms, termsOf } from './terms.ts';

export interface Place {
  file: ChangedFile;
  line: DiffLine;
}

/** Each key has its first place in each of the first two files that have it, because one may be the failing test. */
export type Places = Map<string, Place[]>;

/** A large change is sampled: each file gets an equal share of these lines. */
const MOST_LINES = 12_000;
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
  readonly inSubjects: Terms;
  readonly submodule: string | undefined;
  flagEdit: Place | undefined;

  constructor(files: ChangedFile[], subjects: string[]) {
    this.inSubjects = termsOf(
      subjects.filter((subject) => !/^Merge (?:pull request|branch|remote|[0-9a-f]{7})/.test(subject)),
    );
    for (const file of files) this.#add(file, Math.ceil(MOST_LINES / files.length));
    this.codeNames = new NameIndex(this.files.code.map(({ path }) => path));
    this.submodule = files.map(submoduleOf).find((folder) => folder !== undefined);
  }

  #add(file: ChangedFile, mostLines: number): void {
    const kind = kindOfFile(file.path);
    const lines = (file.hunks ?? []).flatMap((hunk) => hunk.lines);
    const edits = lines.filter((line) => line.kind !== ' ' && !isOnlyComment(line.text, kind));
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
  }
}

function keepFirst(places: Map<string, Place>, key: string, place: Place): void {
  if (!places.has(key)) places.set(key, place);
}

function keepTwo(places: Places, key: string, place: Place): void {
  const known = places.get(key) ?? [];
  if (known.length < 2 && known[0]?.file !== place.file) addTo(places, key, place);
}
