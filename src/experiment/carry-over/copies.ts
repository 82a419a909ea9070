// Looks for copies of the change that an earlier step made, and that no run makes again.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { once } from '../../model/collections.ts';
import { orNothing } from '../../model/errors.ts';
import type { CarryOver } from '../../model/observation.ts';
import { baseName, endsWithPath, folderOf, isWithin, stemOf } from '../../model/text/paths.ts';
import { isInstalledPackage } from '../output-kinds.ts';
import type { Trials } from '../trials.ts';
import { foldersFromTheTop, startOf } from '../work-tree/files.ts';
import { isTestFile, languageOf } from './file-kinds.ts';

const MOST_DEPENDENCY_FILES = 20_000;

/** What npm notes of an install. */
interface Installed {
  packages?: Record<string, { resolved?: string; integrity?: string }>;
}

export class Copies {
  /** The outputs in the work tree, and those of them that our runs wrote. */
  readonly #outputs: string[];
  readonly #remade: Set<string>;
  readonly #installed = once(() =>
    orNothing(() => JSON.parse(String(contentOf(this.#at('node_modules/.package-lock.json')))) as Installed),
  );

  /** `began` is when the experiment did. */
  constructor(
    private readonly trials: Trials,
    private readonly began: number,
  ) {
    this.#outputs = trials.job.checkout.written(0).map((file) => file.path);
    this.#remade = trials.job.checkout.namesWritten(began);
  }

  /** A changed file as the head has it, or a program that our builds make again in one place and not in another. */
  of(files: ChangedFile[], outside: string[]): CarryOver[] {
    const { checkout } = this.trials.job;
    const programs = [...this.#remade].filter(
      (file) => this.trials.outputs.isProgram(file) && !isInstalledPackage(file),
    );
    const names = new Set([...programs, ...files.map((file) => file.path)].map(baseName));
    // The other outputs have been set aside in a run of their own.
    const inside = this.#outputs.filter(
      (file) => !this.#remade.has(file) && (isInstalledPackage(file) || this.#isOfABuild(file)),
    );
    const places = [...inside, ...outside].filter((file) => names.has(baseName(file)));
    const twin = places.find((place) =>
      programs.some((own) => isOlderTwin(this.#at(place), this.#at(own), this.began)),
    );
    const contents = new Map(checkout.repository.tree(checkout.head).read(files.map((file) => file.path)));
    return files.flatMap((file): CarryOver[] => {
      const content = contents.get(file.path);
      const installed = this.#installedPackageOf(file);
      const namesakes = places.filter(
        (place) =>
          baseName(place) === baseName(file.path) && !(installed?.isRelease && isWithin(place, installed.folder)),
      );
      const mayBePacked = installed && !installed.isRelease && !this.#isFromARegistry(installed.folder);
      const packed = mayBePacked && !isTestFile(file.path) ? installed.folder : undefined;
      const copy = content && namesakes.find((place) => isCopyOf(file, content, contentOf(this.#at(place))));
      const found = copy || twin || packed;
      return found || this.#hasOldObject(file) ? [{ route: 'copy', file: file.path, found }] : [];
    });
  }

  /** A copy under any name, such as `.env` for `.env.example`. */
  renamedCopyOf(file: ChangedFile, outside: string[]): string | undefined {
    const { checkout } = this.trials.job;
    const content = checkout.contentOf(checkout.head, file.path);
    const places = content?.length ? [...this.#outputs.filter((each) => !isInstalledPackage(each)), ...outside] : [];
    return places.find(
      (place) => sizeOf(this.#at(place)) === content?.length && contentOf(this.#at(place))?.equals(content as Buffer),
    );
  }

  /** Whether a compiler has read this header for some target, which need not be one that the command builds. */
  wasIncluded({ path: file }: ChangedFile): boolean {
    const lists = this.#outputs.filter((each) => /\.(?:ninja_deps|d)$/.test(each) && this.#isOfABuild(each));
    return (
      languageOf(file) === 'c' &&
      lists.slice(0, MOST_DEPENDENCY_FILES).some((list) => contentOf(this.#at(list))?.includes(`/${baseName(file)}`))
    );
  }

  /** The file's own npm package, installed as a copy and not as a link. What is in it may have been compiled. */
  #installedPackageOf({ path: file }: ChangedFile): { folder: string; isRelease: boolean } | undefined {
    const fieldIn = (folder: string, field: string): string | undefined =>
      new RegExp(`"${field}"\\s*:\\s*"([^"]+)"`).exec(
        String(contentOf(this.#at(path.join(folder, 'package.json')))),
      )?.[1];
    const own = ['', ...foldersFromTheTop(file)].findLast((folder) => fieldIn(folder, 'name'));
    if (own === undefined) return undefined;
    const manifest = `node_modules/${fieldIn(own, 'name')}/package.json`;
    const installed = this.#outputs.find((each) => endsWithPath(each, manifest) && !this.#remade.has(each));
    if (!installed) return undefined;
    const folder = folderOf(installed);
    // A tool may depend on a release of the project itself, which has another version.
    return { folder, isRelease: fieldIn(folder, 'version') !== fieldIn(own, 'version') };
  }

  /** Until a project raises its version, its last release has the same one. */
  #isFromARegistry(folder: string): boolean {
    const { resolved = 'https:', integrity } = this.#installed()?.packages?.[folder] ?? {};
    return integrity !== undefined && /^https?:/.test(resolved);
  }

  wasMadeAgain(output: string): boolean {
    return this.#remade.has(output);
  }

  /** Whether our builds have made each of its objects again. */
  wasCompiledAgain(file: ChangedFile): boolean {
    const objects = this.#objectsOf(file);
    if (objects.length === 0 || !objects.every((object) => this.#remade.has(object))) return false;
    const { repository, head } = this.trials.job.checkout;
    // An object has only the name of its source, and not its folder.
    return (
      [...repository.tree(head).files.keys()].filter((each) => baseName(each) === baseName(file.path)).length === 1
    );
  }

  /** The command builds other targets of the folder, but not the one that has this source. */
  #hasOldObject(file: ChangedFile): boolean {
    const objects = this.#objectsOf(file);
    return objects.length > 0 && !objects.some((object) => this.#remade.has(object));
  }

  #objectsOf({ path: file, status }: ChangedFile): string[] {
    if (status !== 'modified' || languageOf(file) !== 'c') return [];
    return this.#outputs.filter(
      (each) => /\.o(?:bj)?$/.test(each) && stemOf(each) === baseName(file) && this.#isOfABuild(each),
    );
  }

  #isOfABuild(file: string): boolean {
    return this.trials.outputs.buildFolderOf(file) !== undefined;
  }

  #at(file: string): string {
    return path.resolve(this.trials.job.checkout.top, file);
  }
}

const sizeOf = (file: string): number | undefined => orNothing(() => statSync(file).size);
const contentOf = (file: string): Buffer | undefined => orNothing(() => readFileSync(file));

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** An installer may add or rewrite a few lines, so it is enough to have the change's own and most of the others. */
function isCopyOf(file: ChangedFile, content: Buffer, other: Buffer | undefined): boolean {
  if (!other || content.length === 0 || other.length > 2 * content.length + 1000) return false;
  if (other.equals(content)) return true;
  const [own, theirs] = [linesOf(content.toString()), new Set(linesOf(other.toString()))];
  const added = linesOf(textsOfKind(editedLines(file), '+').join('\n'));
  return (
    added.length > 0 &&
    added.every((line) => theirs.has(line)) &&
    own.filter((line) => theirs.has(line)).length >= 0.8 * own.length
  );
}

/** The same kind of program under the same name, and of about its size. Installing may strip it. */
function isOlderTwin(file: string, program: string, before: number): boolean {
  if (path.basename(file) !== path.basename(program)) return false;
  const isTwin = orNothing(() => {
    const [{ size, mtimeMs }, own] = [statSync(file), statSync(program).size];
    return mtimeMs < before && size <= own * 1.1 && size >= own / 10 && startOf(file, 16).equals(startOf(program, 16));
  });
  return isTwin === true;
}
