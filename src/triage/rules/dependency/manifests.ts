// The files in which a project says what it depends on.
import type { ChangedFile } from '../../../model/change.ts';
import { baseName } from '../../../model/text/paths.ts';
import type { Facts } from '../../facts/facts.ts';

const MANIFESTS: Record<string, RegExp> = {
  pip: /requirements|constraints|^(?:pyproject\.toml|setup\.(?:py|cfg)|uv\.lock|poetry\.lock|Pipfile)/,
  conda: /^(?:environment.{0,40}|meta)\.ya?ml$/,
  npm: /^(?:package(?:-lock)?\.json|yarn\.lock|pnpm-(?:lock|workspace)\.yaml|\.npmrc)$/,
  Cargo: /^Cargo\.(?:toml|lock)$/,
  Go: /^go\.(?:mod|sum)$/,
  vcpkg: /^(?:vcpkg(?:-configuration)?\.json|portfile\.cmake)$/,
  Conan: /^conan(?:file\.|data\.yml|\.lock)/,
  Docker: /^(?:Dockerfile|Containerfile)|compose.{0,20}\.ya?ml$/,
  Homebrew: /^Brewfile/,
  git: /^\.gitmodules$/,
  'Maven or Gradle': /^pom\.xml$|\.gradle(?:\.kts)?$|\.versions\.toml$/,
};
/** Programs and their tests may spell a package's name, and do not ask for it. */
const PROGRAM = /\.(?:py|[cm]?[jt]sx?|rs|java|kt|rb|ll|mlir|test)$/;

export const isManifestOf = (manager: string, { path }: ChangedFile): boolean =>
  Object.hasOwn(MANIFESTS, manager) && (MANIFESTS[manager]?.test(baseName(path)) ?? false);

export const filesThatMayAsk = (facts: Facts, manager: string): ChangedFile[] =>
  facts
    .filesThatAre('ci', 'cmake', 'other')
    .filter(
      (file) =>
        isManifestOf(manager, file) ||
        facts.roleOf(file) === 'ci' ||
        !(PROGRAM.test(file.path) || facts.build.isOwnLanguage(file.path)),
    );
