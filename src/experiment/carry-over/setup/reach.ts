// Whether an edit that only an earlier step can have acted on reached a run of the base: by what it added, or left out.
import path from 'node:path';
import type { CarryOver } from '../../../model/observation.ts';
import { isTestFile } from '../file-kinds.ts';
import { isInstalledBy, isPackageList } from '../settings.ts';
import { escaped } from '../../narrow/words.ts';
import { isInstalledPackage } from '../../output-kinds.ts';
import type { SetupEdit } from './edit.ts';
import { type Inputs, isNewPackage } from './inputs.ts';
import type { Package } from './packages.ts';
import { isSameVersion, packageName, type Requirement } from './requirements.ts';

export interface Scene {
  inputs: Inputs;
  /** Nothing older than `changedAt` can have been made from the change. The experiment `began` after its first run. */
  changedAt: number;
  began: number;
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
/** Too many variables have these values for a match to say anything. */
const USUAL_VALUE = /^(?:0|1|true|false)$/;

/** These tell enough where they are only a part of a variable, such as `CFLAGS` or `PATH`. */
const OPTION_OR_VERSION = /^(?:--?[a-z][\w.+=-]{2,}|v?\d+(?:\.\d+)+)$/i;

const names = (text: string, word: string): boolean => new RegExp(`(?<![\\w-])${escaped(word)}(?![\\w-])`).test(text);

/** Not as part of a longer word or number. */
const holdsValue = (text: string, value: string): boolean =>
  new RegExp(`(?<![\\w.])${escaped(value)}(?![\\w.])`).test(text);

export function reachOf(edit: SetupEdit, scene: Scene): Reach {
  const asked = packagesFrom(edit, scene);
  const own = importsOf(scene, (file) => !isTestFile(file));
  const used = asked.find(({ name }) => edit.named.includes(name) && isImported(name, own));
  if (used && edit.isList) return { route: 'packages', found: used.name };
  const missed = missedBy(edit, scene);
  if (missed) return { route: 'left-out', found: missed };
  const variable = variableFrom(edit, scene);
  if (variable) return { route: 'workflow', found: variable };
  // Any tool may read a variable that is no longer set.
  const setsVariable = edit.variables.some((name) => wasSet(edit, name));
  if (setsVariable || MISSES_SOMETHING.test(scene.said) || isSetUpSince(edit, scene))
    return edit.takesAway ? { route: 'left-out' } : {};
  return asked.length > 0 || usesLooseModule(edit, scene) || isInCommands(edit, scene) ? {} : undefined;
}

/**
 * Whether anything that the runs take or search was written after the change was made. No name can rule out what an install
 * did: it may have left out an optional package, lifted a cap on a version or registered a plug-in. Only another install
 * can, if it leaves exactly the base's packages.
 */
function isSetUpSince(edit: SetupEdit, { inputs, changedAt, commands, isNamed }: Scene): boolean {
  const lists = [...inputs.read].filter((file) => (edit.isList ? file === edit.path : isPackageList(file)));
  const isUndone =
    !edit.steersInstall && (edit.isList || !isNamed(edit.path)) && lists.some((list) => isInstalledBy(commands, list));
  return (
    inputs.others.some((each) => each.isNew) ||
    inputs.newFolders.some((folder) => !(isUndone && isInstalledPackage(`${folder}/`))) ||
    (!isUndone && [...inputs.packages.used].some((used) => isNewPackage(used, changedAt)))
  );
}

/**
 * The packages that the run used, and that are as the edit asks, with all that those bring along. Their age does not
 * matter, because a person may install a package long before they list it.
 */
function packagesFrom(edit: SetupEdit, { inputs: { packages }, began }: Scene): Package[] {
  const isPinnedIn = (requirements: Requirement[] = [], { version }: Package): boolean =>
    requirements.some(({ pinned }) => pinned && isSameVersion(pinned, version));
  const isOfBase = (each: Package): boolean =>
    each.installedAt >= began ||
    (isPinnedIn(edit.before.get(each.name), each) &&
      // One version may come from two places, or with other extras.
      !(edit.named.includes(each.name) && isPinnedIn(edit.after.get(each.name), each)));
  const isAsked = (each: Package): boolean => {
    const wanted = edit.after.get(each.name) ?? [];
    const versions = wanted.filter((requirement) => /\d/.test(requirement.wanted));
    if (versions.length > 0 && versions.every(({ pinned }) => pinned)) return isPinnedIn(versions, each);
    return versions.length > 0 || (edit.isList && wanted.length > 0);
  };
  const installed = (all: string[]): Package[] =>
    all.flatMap((name) => packages.named(name)).filter((each) => !isOfBase(each));
  const asked = new Set(installed(edit.named).filter(isAsked));
  for (const { needs } of asked) for (const each of installed(needs)) asked.add(each);
  return [...asked].filter((each) => packages.used.has(each));
}

/** A module that has the name of an edited package, and of which no version is known. */
function usesLooseModule({ isList, named, after }: SetupEdit, { inputs }: Scene): boolean {
  const versioned = isList ? named.filter((name) => after.get(name)?.some(({ wanted }) => /\d/.test(wanted))) : [];
  return inputs.others.some(({ file }) => {
    const { name, dir } = path.parse(file);
    return [name, path.basename(dir)].some((each) => versioned.includes(packageName(each)));
  });
}

/** A name that the edit may leave out, and that the run wants and does not find. */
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

const wasSet = ({ before }: SetupEdit, variable: string): boolean => before.has(packageName(variable));

/** A variable that the edit names, and that is set or that the project misses, or one that has a value from the edit. */
function variableFrom(edit: SetupEdit, scene: Scene): string | undefined {
  const [code, { env }] = [codeOf(edit, scene), scene];
  const parts = [...edit.newValues].filter((value) => OPTION_OR_VERSION.test(value));
  const hasValue = (name: string, value = env[name] ?? ''): boolean =>
    (edit.newValues.has(value) && (!USUAL_VALUE.test(value) || names(code, name))) ||
    parts.some((part) => holdsValue(value, part));
  return (
    edit.variables.find((name) => name in env || (wasSet(edit, name) && names(code, name))) ??
    Object.keys(env).find((name) => hasValue(name))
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
