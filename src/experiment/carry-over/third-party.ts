// The files that come from a system, an installer or a person's settings, and not from the project.
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { orNothing } from '../../model/errors.ts';
import { isLockFile } from '../../model/file-roles.ts';
import { isOfATool } from './outside.ts';

/** What a machine's start, a new environment or an installer writes, whatever the project says. */
export const BOOKKEEPING =
  /^\/etc\/(?:hosts|resolv\.conf|ld\.so\.cache)$|\/(?:pyvenv\.cfg|_virtualenv\.\w+)$|\/node_modules\/\.(?:bin\/|cache\/|vite|package-lock)|\.(?:dist|egg)-info\/|\/__pycache__\/.*\.pyc$/;
/** A project installs itself into `/usr/local` or `/opt`, and into a folder of its own in `/etc`. */
const SYSTEM =
  /^\/(?:usr\/(?!local\/)|s?bin\/|lib\w*\/|nix\/|snap\/|run\/systemd\/|var\/cache\/|etc\/(?:[^/]+$|(?:ssl|pki|fonts|java|python|perl|maven)[^/]*\/))/;
const TOOLCHAINS =
  /\/(?:\.(?:pyenv|nvm|rbenv|rvm|sdkman|asdf|volta|bun|deno|jdks|linuxbrew)|mise|fnm|hostedtoolcache|_tool|__t|ms-playwright)\/|\/\.cargo\/bin\/rustup$/;
const PACKAGES = /\/(?:node_modules\/(?:\.pnpm|[^.][^/]*)|gems|_deps|vcpkg_installed|\.yarn|\.conan2?)\//;
const SETTINGS =
  /\/(?:\.(?:gitconfig|\w+rc(?:\.yml)?|env(?:\.\w+)?)|_?version\.py|\.?git\/config|go\/env|\.cargo\/config(?:\.toml)?|pip\.conf|\.modules\.yaml|bin\/activate)$|\.(?:pth|egg-link)$|\/_temp\/[\w-]{36}(?:\.\w+)?$|\/_github_workflow\//;

/** `mvn install` puts the project's own modules beside the downloads, which alone have a checksum. */
const isInstalledByMaven = (file: string): boolean => /\/\.m2\/.*\.jar$/.test(file) && !existsSync(`${file}.sha1`);

/** Conda rewrites some files as it installs them, and its history last. */
function isInstalledByConda(file: string): boolean {
  const timeOf = (each: string): number | undefined => orNothing(() => statSync(each).mtimeMs);
  for (let folder = path.dirname(file); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    const installedAt = timeOf(path.join(folder, 'conda-meta/history'));
    if (installedAt !== undefined) return (timeOf(file) ?? 0) <= installedAt;
  }
  return false;
}

export const isThirdParty = (file: string, env: NodeJS.ProcessEnv): boolean =>
  [BOOKKEEPING, SYSTEM, TOOLCHAINS, PACKAGES, SETTINGS].some((pattern) => pattern.test(file)) ||
  isLockFile(file) ||
  (isOfATool(file, env) && !isInstalledByMaven(file)) ||
  isInstalledByConda(file);
