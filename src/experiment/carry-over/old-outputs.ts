// The untracked files that may have been made from the change, and that no build system keeps up to date.
import path from 'node:path';
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { orNothing } from '../../model/errors.ts';
import { artifactStem, stemOf } from '../../model/text/paths.ts';
import { isInstalledPackage } from '../output-kinds.ts';
import { textOfCommands, type Trials } from '../trials.ts';
import { startOf } from '../work-tree/files.ts';
import { earliestTimeOf } from './change-time.ts';
import { isGeneratedIn } from './generated.ts';
import { isInert, isScript, languageOf } from './file-kinds.ts';

/** What an install leaves beside the sources, and takes from no changed file. */
const BOOKKEEPING = /(?:^|\/)(?:_?version\.py|\.env(?:\.\w+)?)$|^\.(?:idea|vscode)\/|\.(?:egg|dist)-info\//;
const BYTECODE = /(?:^|\/)__pycache__\/.*\.pyc$/;
/** A folder of packages, whatever its name. */
const ENVIRONMENT = /^(.+\/)(?:pyvenv\.cfg|conda-meta\/history)$/;
const NATIVE = /\.(?:so|pyd|node|dylib|dll)$/;
const OBJECT = /\.(?:o|obj|rlib|rmeta|d)$/;
export const CONFIGURES = /\bcmake +(?!--build|--install|-E|-P)/;
const BUILDS = /\b(?:cmake --build|ninja|g?make|cargo|meson)\b/;

/** Python sees that it is out of date, as each switch gives its files a new time, unless its flags say never to look. */
const isCheckedBytecode = (file: string): boolean => BYTECODE.test(file) && orNothing(() => startOf(file, 5)[4]) !== 1;

/** The folder of a build system is trusted where the commands start one, or have been seen to compile in it. */
export function untrustedOutputs({ job, outputs, rewritten }: Trials, files: ChangedFile[]): string[] {
  const written = (since: number): string[] => job.checkout.written(since).map((file) => file.path);
  const all = written(0);
  const compiled = (BUILDS.test(textOfCommands(job)) ? all : written(job.since)).filter((file) => OBJECT.test(file));
  const live = new Set(compiled.map((file) => outputs.buildFolderOf(file)));
  const stems = new Set(files.flatMap(stemsOfProducts));
  const sinceChange = job.checkout.namesWritten(earliestTimeOf(job));
  const isKeptUpToDate = (file: string): boolean => {
    const folder = outputs.buildFolderOf(file);
    if (folder === undefined || !live.has(folder) || stems.has(stemOf(file)) || stems.has(artifactStem(file)))
      return false;
    return !sinceChange.has(file) || !isGeneratedIn(folder, file, job.checkout);
  };
  const hasOnlyScripts = files.every(({ path: file }) => isInert(file) || isScript(file));
  const environments = all.flatMap((file) => ENVIRONMENT.exec(file)?.[1] ?? []);
  const isTrusted = (file: string): boolean =>
    environments.some((folder) => file.startsWith(folder)) ||
    isInstalledPackage(file) ||
    BOOKKEEPING.test(file) ||
    isCheckedBytecode(path.join(job.checkout.top, file)) ||
    (hasOnlyScripts && NATIVE.test(file)) ||
    isKeptUpToDate(file);
  return [...all, ...job.checkout.writtenByTheJob()].filter((file) => rewritten.has(file) || !isTrusted(file));
}

/** A build system does not remove the outputs of a target that is gone, and may not know all the inputs of a generator. */
function stemsOfProducts(file: ChangedFile): string[] {
  const added = textsOfKind(editedLines(file), '+').join('\n');
  if (/CMakeLists\.txt$|\.cmake$/.test(file.path))
    return added.match(/(?<=\badd_\w{0,20}(?:library|executable)\( ?)[\w.-]+/g) ?? [];
  const isCompiled = file.status !== 'added' && /^(?:c|rust)$/.test(languageOf(file.path) ?? '');
  return isCompiled || isInert(file.path) ? [] : [stemOf(file.path)];
}
