// The files that come from a system, an installer or a person's settings, and not from the project.
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import { isLockFile } from '../../model/file-roles.ts';
import { isOfATool } from './outside.ts';

/** What a machine's start, a new environment or an installer writes, whatever the project says. */
export const BOOKKEEPING =
  /^\/etc\/(?:hosts|resolv\.conf|ld\.so\.cache)$|\/(?:pyvenv\.cfg|_virtualenv\.\w+)$|\/node_modules\/\.(?:bin\/|cache\/|vite|package-lock)|\.(?:dist|egg)-info\/|\/__pycache__\/.*\.pyc$/;
/** A project installs itself into `/usr/local` or `/opt`, and into a folder of its own in `/etc`. */
const SYSTEM = /^\/(?:usr\/(?!local\/)|s?bin\/|lib\w*\/|etc\/(?:[^/]+$|(?:python|perl|maven)[^/]*\/))/;
const MADE_BY_THE_SYSTEM =
  /^\/(?:nix\/|snap\/|run\/systemd\/|var\/cache\/|etc\/(?:(?:ssl|pki|fonts|java)[^/]*\/|(?:passwd|group|hostname|localtime|timezone|machine-id|nsswitch\.conf)$)|usr\/.*(?:\.cache|\.jsa|\/locale-archive)$)/;
const TOOLCHAINS =
  /\/(?:\.(?:pyenv|nvm|rbenv|rvm|sdkman|asdf|volta|bun|deno|jdks|linuxbrew)|mise|fnm|hostedtoolcache|_tool|__t|ms-playwright)\/|\/\.cargo\/bin\/rustup$/;
const PACKAGES = /\/(?:node_modules\/(?:\.pnpm|[^.][^/]*)|gems|_deps|vcpkg_installed|\.yarn|\.conan2?)\//;
const SETTINGS =
  /\/(?:\.(?:gitconfig|(?:bash|conda|curl|input|maven|net|npm|pypi|wget|yarn|zsh)rc(?:\.yml)?)|\.?git\/config|go\/env|\.cargo\/config(?:\.toml)?|pip\.conf|\.modules\.yaml|bin\/activate)$|\.(?:pth|egg-link)$|\/_temp\/[\w-]{36}(?:\.\w+)?$|\/_github_workflow\//;
/** Npm, Yarn and pnpm write these when all the packages are in place. */
const END_OF_AN_INSTALL = ['.package-lock.json', '.yarn-integrity', '.yarn-state.yml', '.modules.yaml'];
const HOUR = 3_600_000;

const timeOf = (file: string): number | undefined => orNothing(() => statSync(file).mtimeMs);

/** `mvn install` puts the project's own modules beside the downloads, which alone have a checksum. */
const isInstalledByMaven = (file: string): boolean => /\/\.m2\/.*\.jar$/.test(file) && !existsSync(`${file}.sha1`);

/** When the nearest folder above that has this file got it. */
function timeOfMark(file: string, mark: string): number | undefined {
  const folder = path.dirname(file);
  return folder === file ? undefined : (timeOf(path.join(folder, mark)) ?? timeOfMark(folder, mark));
}

/** Conda rewrites some files as it installs them, and its history last. */
const isInstalledByConda = (file: string): boolean =>
  (timeOf(file) ?? 0) <= (timeOfMark(file, 'conda-meta/history') ?? -1);

export const isInAnEnvironment = (file: string): boolean =>
  ['conda-meta/history', 'pyvenv.cfg'].some((mark) => timeOfMark(file, mark) !== undefined);

/** A file of a system's package keeps the time at which the package was built. */
function wasUnpacked(file: string): boolean {
  const { ctimeMs = 0, mtimeMs = 0 } = orNothing(() => statSync(file)) ?? {};
  return ctimeMs - mtimeMs > HOUR;
}

function isNewerThanItsInstall(file: string): boolean {
  const folder = /^.*?\/node_modules\//.exec(file)?.[0];
  const ends = folder ? END_OF_AN_INSTALL.flatMap((name) => timeOf(folder + name) ?? []) : [];
  return ends.length > 0 && (timeOf(file) ?? 0) > Math.max(...ends);
}

/** A tool takes it from git's tags, and says so in the file. */
const isVersionFromGit = (file: string): boolean =>
  /\/_?version\.py$/.test(file) && /scm|vcs|versioningit/i.test(orNothing(() => readFileSync(file, 'utf8')) ?? '');

const isAlwaysTheirs = (file: string): boolean =>
  [BOOKKEEPING, MADE_BY_THE_SYSTEM, SETTINGS].some((pattern) => pattern.test(file)) || isLockFile(file);

/** By the path alone, which is all that a missing file has. */
export const isPlaceOfThirdParty = (file: string, env: NodeJS.ProcessEnv): boolean =>
  isAlwaysTheirs(file) || [SYSTEM, TOOLCHAINS, PACKAGES].some((pattern) => pattern.test(file)) || isOfATool(file, env);

/** A step may write into another's folder too. The records of Python's packages say which files are theirs. */
export function isThirdParty(file: string, env: NodeJS.ProcessEnv): boolean {
  if (isAlwaysTheirs(file) || isVersionFromGit(file) || isInstalledByConda(file)) return true;
  if (SYSTEM.test(file)) return wasUnpacked(file);
  const isWrittenLater = /\/site-packages\//.test(file) || isNewerThanItsInstall(file) || isInstalledByMaven(file);
  return isPlaceOfThirdParty(file, env) && !isWrittenLater;
}
