// Whether an edit that only an earlier step can have acted on reached a run of the base: by what it added, or left out.
import path from 'node:path';
import type { CarryOver } from '../../model/observation.ts';
import { isTestFile } from '../carry-over/file-kinds.ts';
import { isInstalledBy, isPackageList } from '../carry-over/settings.ts';
import { escaped } from '../narrow/words.ts';
import { isInstalledPackage } from '../output-kinds.ts';
import type { SetupEdit } from './edit.ts';
import type { Inputs } from './inputs.ts';
import type { Package } from './packages.ts';
import { isSameVersion, packageName, type Requirement } from './requirements.ts';

export interface Scene {
  inputs: Inputs;
  /** All the edits of this kind in the change. */
  edits: SetupEdit[];
  /** Nothing older than `changedAt` can have been made from the change. The experiment `began` after its first run. */
  changedAt: number;
  began: number;
  /** The names of the project's own packages. */
  ownNames: Set<string>;
  /** Whether a script, a manifest or a build rule names the file. */
  isNamed(file: string): boolean;
  commands: string;
  env: NodeJS.ProcessEnv;
  /** What the failure says. */
  said: string;
}

/** What is seen to reach the run, or an empty object where something is only not ruled out. */
export type Reach = Partial<CarryOver> | undefined;

const MISSES_SOMETHING =
  /no module named|cannot find (?:module|package)|(?:command|fixture '\w+'|: \S+:|\.so\S*) not found|no such file|ImportError|NotFoundError|ENOENT|not installed/i;
/** No list of Python's or Node's packages puts anything here. */
const OF_THE_SYSTEM = /^\/(?:usr|lib\w*|s?bin|etc)\/|[\\/](?:hostedtoolcache|_tool|__t)[\\/]/;
const AMONG_PACKAGES = /\/(?:site|dist)-packages\//;
/** Too many variables have these values for a match to say anything. */
const USUAL_VALUE = /^(?:0|1|true|false)$/;

const names = (text: string, word: string): boolean => new RegExp(`(?<![\\w-])${escaped(word)}(?![\\w-])`).test(text);

export function reachOf(edit: SetupEdit, scene: Scene): Reach {
  const installed = packagesFrom(edit, scene);
  const own = importsOf(scene, (file) => !isTestFile(file));
  const used = installed.find(({ name }) => edit.named.includes(name) && isImported(name, own));
  if (used && edit.isList) return { route: 'packages', found: used.name };
  const missed = missedBy(edit, scene);
  if (missed) return { route: 'left-out', found: missed };
  const variable = variableFrom(edit, scene);
  if (variable) return { route: 'workflow', found: variable };
  // Any tool may read a variable that is no longer set.
  const mayLack = mayHaveLeftOut(edit, scene) || edit.variables.some((name) => edit.before.has(packageName(name)));
  if (mayLack && !edit.onlyUpdates) return { route: 'left-out' };
  return mayLack || installed.length > 0 || usesProduct(edit, scene) || isInCommands(edit, scene) ? {} : undefined;
}

/** The packages that the run used, and that may be as they are because of the edit. */
function packagesFrom(edit: SetupEdit, scene: Scene): Package[] {
  const { inputs, edits, changedAt, began, ownNames } = scene;
  const { packages } = inputs;
  const isPinnedIn = (requirements: Requirement[] = [], { version }: Package): boolean =>
    requirements.some(({ pinned }) => pinned && isSameVersion(pinned, version));
  const isOfBase = (each: Package): boolean =>
    each.installedAt >= began ||
    edits.some(
      (other) =>
        other.isList &&
        isPinnedIn(other.before.get(each.name), each) &&
        // One version may come from two places, or with other extras.
        !(other.named.includes(each.name) && isPinnedIn(other.after.get(each.name), each)),
    );
  const isNew = (each: Package): boolean => Math.max(each.installedAt, packages.used.get(each) ?? 0) >= changedAt;

  // A person may install a package long before they list it, so its age counts only where no version is asked for.
  const isAsked = (each: Package): boolean => {
    const wanted = edit.after.get(each.name) ?? [];
    const versions = wanted.filter((requirement) => /\d/.test(requirement.wanted));
    if (versions.length > 0 && versions.every(({ pinned }) => pinned)) return isPinnedIn(versions, each);
    return versions.length > 0 || (edit.isList && wanted.length > 0) || isNew(each);
  };
  const suspects = new Set(
    edit.named.flatMap((name) => packages.named(name)).filter((each) => isAsked(each) && !isOfBase(each)),
  );
  // A lock file names all that they bring along.
  if (!hasLock(edit, scene))
    for (const { needs } of suspects)
      for (const each of needs.flatMap((name) => packages.named(name)))
        if (isNew(each) && !isOfBase(each)) suspects.add(each);

  return [...packages.used.keys()].filter((each) => {
    if (each.installedAt >= began) return false;
    if (each.origin === 'editable') return edit.repacks && isNew(each);
    if (each.origin === 'local' || ownNames.has(each.name)) return isNew(each) || suspects.has(each);
    return suspects.has(each) || (edit.choosesAny && isNew(each) && !isOfBase(each));
  });
}

/** Nothing shows what a file outside any package was made from, but its age may rule the edit out. */
function usesProduct({ isList, named, after }: SetupEdit, { inputs }: Scene): boolean {
  const versioned = named.filter((name) => after.get(name)?.some(({ wanted }) => /\d/.test(wanted)));
  return inputs.others.some(({ file, isNew }) => {
    if (isList && OF_THE_SYSTEM.test(file) && !AMONG_PACKAGES.test(file)) return false;
    const { name, dir } = path.parse(file);
    return isNew || (isList && [name, path.basename(dir)].some((each) => versioned.includes(packageName(each))));
  });
}

/**
 * What an install left out, or no longer holds back, leaves no trace. So an edit that takes anything away is cleared only
 * if our builds install again, or if nothing has been installed since the change was made.
 */
function mayHaveLeftOut(edit: SetupEdit, scene: Scene): boolean {
  const { inputs, changedAt, said } = scene;
  if (MISSES_SOMETHING.test(said)) return true;
  if (edit.onlyAdds || (edit.isList && edit.onlyUpdates && hasLock(edit, scene))) return false;
  const lists = edit.isList ? [edit.path] : scene.isNamed(edit.path) ? [] : [...inputs.read].filter(isPackageList);
  const installs = lists.some((list) => inputs.read.has(list) && isInstalledBy(scene.commands, list));
  if (installs) return !edit.isList && inputs.newFolders.some((folder) => !isInstalledPackage(`${folder}/`));
  return (
    inputs.newFolders.length > 0 || [...inputs.packages.used.keys()].some(({ installedAt }) => installedAt >= changedAt)
  );
}

const hasLock = (edit: SetupEdit, { edits }: Scene): boolean =>
  edits.some((other) => other.isLock && path.dirname(other.path) === path.dirname(edit.path));

/** A name that the edit removes, and that the run wants and does not find. */
function missedBy({ dropped, path: file }: SetupEdit, scene: Scene): string | undefined {
  const { inputs } = scene;
  const imports = importsOf(scene, (each) => each !== file);
  const isAbsent = (name: string): boolean => !inputs.found.has(name) && inputs.packages.named(name).length === 0;
  // Python does not show an import that fails.
  return dropped.find(
    (name) => (inputs.missed.has(path.basename(name)) || isImported(name, imports)) && isAbsent(name),
  );
}

const codeOf = ({ path: file }: SetupEdit, { inputs, commands, said }: Scene): string =>
  [commands, said, ...[...inputs.sources()].flatMap(([name, text]) => (name === file ? [] : text))].join('\n');

/** A variable that the edit names, and that is set or that the project reads, or one that has a value from the edit. */
function variableFrom(edit: SetupEdit, scene: Scene): string | undefined {
  const [code, { env }] = [codeOf(edit, scene), scene];
  const hasValue = (name: string, value = env[name] ?? ''): boolean =>
    edit.newValues.has(value) && (!USUAL_VALUE.test(value) || names(code, name));
  return (
    edit.variables.find((name) => name in env || names(code, name)) ?? Object.keys(env).find((name) => hasValue(name))
  );
}

/** The command line itself may have been read from the file. */
const isInCommands = ({ newWords }: SetupEdit, { commands }: Scene): boolean =>
  commands.split(/[\s=]+/).some((word) => newWords.has(word) && /^--|\d/.test(word));

const IMPORT =
  /^[ \t]*(?:import|from) +(\w+)|(?:\bfrom|\b(?:require|import\w*|find_spec)\() ?["'](@[\w.-]+\/[\w.-]+|[\w.-]+)/gm;

const importsOf = ({ inputs }: Scene, isWanted: (file: string) => boolean): Set<string> =>
  new Set(
    [...inputs.sources()].flatMap(([file, text]) =>
      isWanted(file) ? [...text.matchAll(IMPORT)].map(([, module, name]) => packageName(module ?? name ?? '')) : [],
    ),
  );

/** A package's module often lacks the part of its name that stands for the language. */
const isImported = (name: string, imports: Set<string>): boolean =>
  imports.has(name) || imports.has(name.replace(/^(?:python-|py-?)|-?(?:python|py)$/, ''));
