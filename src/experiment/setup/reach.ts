// Whether an edit that only an earlier step can have acted on reached a run of the base: by what it added, or left out.
import path from 'node:path';
import { isTestFile } from '../carry-over/file-kinds.ts';
import { escaped } from '../narrow/words.ts';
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
  commands: string;
  env: NodeJS.ProcessEnv;
  /** What the failure says. */
  said: string;
}

/** `found` is a package that the edit names, and that the project's own code uses. */
export type Reach = { found?: string } | undefined;

const MISSES_SOMETHING =
  /no module named|cannot find (?:module|package)|(?:command|fixture '\w+'|: \S+:|\.so\S*) not found|no such file|ImportError|NotFoundError|ENOENT|not installed/i;
/** No list of Python's or Node's packages puts anything here. */
const OF_THE_SYSTEM = /^\/(?:usr|lib\w*|s?bin|etc)\/|[\\/](?:hostedtoolcache|_tool|__t)[\\/]/;
const AMONG_PACKAGES = /\/(?:site|dist)-packages\//;
/** Interpreters and libraries read these by themselves, so the project need not name them. */
const READ_BY_TOOLS = /^(?:TZ|LANG|CI|PATH|\w*FLAGS|(?:LC|LD|NODE|RUST|CARGO|JAVA|PYTEST)_\w+|(?:PYTHON|GO)\w+)$/;

const names = (text: string, word: string): boolean => new RegExp(`(?<![\\w-])${escaped(word)}(?![\\w-])`).test(text);

export function reachOf(edit: SetupEdit, scene: Scene): Reach {
  const installed = packagesFrom(edit, scene);
  const own = importsOf(scene, (file) => !isTestFile(file));
  const found = installed.find(({ name }) => edit.named.includes(name) && isImported(name, own))?.name;
  if (installed.length > 0) return { found };
  return usesProduct(edit, scene) || missesSomething(edit, scene) || setsVariable(edit, scene) ? {} : undefined;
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
  if (!edits.some(({ isLock, path: file }) => isLock && path.dirname(file) === path.dirname(edit.path)))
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

function missesSomething({ dropped, path: file }: SetupEdit, scene: Scene): boolean {
  const { inputs, said } = scene;
  if (MISSES_SOMETHING.test(said)) return true;
  const imports = importsOf(scene, (each) => each !== file);
  const hosts = [...inputs.packages.used.keys()].map(({ name }) => `${name}-`);
  const isAbsent = (name: string): boolean => !inputs.found.has(name) && inputs.packages.named(name).length === 0;
  // Python and Node do not show each import that fails, and no code names a plug-in.
  const isWanted = (name: string): boolean =>
    inputs.missed.has(path.basename(name)) || isImported(name, imports) || hosts.some((host) => name.startsWith(host));
  return dropped.some((name) => isWanted(name) && isAbsent(name));
}

function setsVariable({ variables, newWords, newValues, after, path: file }: SetupEdit, scene: Scene): boolean {
  const { inputs, env, commands, said } = scene;
  const code = [commands, said, ...[...inputs.sources()].flatMap(([name, text]) => (name === file ? [] : text))].join(
    '\n',
  );
  const isRead = (name: string): boolean => names(code, name);
  const isUnset = (name: string): boolean => !after.has(packageName(name));
  const isSet = ([name, value = '']: [string, string | undefined]): boolean =>
    newValues.has(value) && (isRead(name) || (READ_BY_TOOLS.test(name) && !/^(?:0|1|true|false)$/.test(value)));
  return (
    variables.some((name) => name in env || isRead(name) || (isUnset(name) && READ_BY_TOOLS.test(name))) ||
    Object.entries(env).some(isSet) ||
    // The command line itself may have been read from the file.
    commands.split(/[\s=]+/).some((word) => newWords.has(word) && /^--|\d/.test(word))
  );
}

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
