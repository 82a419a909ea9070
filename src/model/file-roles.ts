import { baseName } from './text/paths.ts';

export type FileRole = 'cmake' | 'source' | 'header' | 'ci' | 'docs' | 'other';

const SOURCE = /\.(?:c|cc|cpp|cxx|c\+\+|cu|hip|m|mm|cppm|ixx)$/i;
const HEADER = /\.(?:h|hh|hpp|hxx|h\+\+|inc|inl|ipp|tcc|tpp|def|cuh)$/i;
const CMAKE = /(?:^|\/)CMakeLists\.txt$|\.cmake$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|testing|testsuite|testdata|unittests?|fixtures|Inputs)\//i;
const CI_FOLDER =
  /^(?:\.github\/(?:workflows|actions|scripts)|\.ci|ci|\.buildkite|\.circleci|\.devcontainer|docker)\//i;
const CI_FILE =
  /^(?:Dockerfile.*|CMake(?:User)?Presets\.json|vcpkg(?:-configuration)?\.json|conanfile\.\w+|requirements.*\.txt|\.gitmodules|\.gitattributes|Jenkinsfile|Brewfile|\.?(?:gitlab-ci|azure-pipelines|travis|appveyor)\.yml)$/;
const SETTINGS =
  /(?:^|\/)(?:\.clang-tidy|\.tool-versions|[^/]*(?:packages|apt|deps|dependencies|environment)[^/]*\.(?:txt|ya?ml|json)|[^/]*\.(?:env|lock|nix|toml))$|presets?\b.*\.json$/i;
const PROSE = /\.(?:md|rst|adoc|markdown)$/i;
const NOTICE =
  /^(?:README|LICEN[CS]E|COPYING|AUTHORS|CREDITS|CONTRIBUTORS|NOTICE|CHANGELOG|NEWS|CODEOWNERS|MAINTAINERS|\.mailmap)(?:\.txt)?$/i;
const DOCS_ASSET = /(?:^|\/)(?:docs?|documentation|www)\/.*\.(?:txt|html|css|png|jpe?g|gif|svg|pdf)$/i;
const MANIFEST =
  /^(?:package\.json|pyproject\.toml|setup\.py|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|Gemfile)$/;
const LOCK_FILE = /^(?:[\w-]+\.lockb?|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$/;

/** It makes its folder a package. */
export const isManifest = (path: string): boolean => MANIFEST.test(baseName(path));
export const isLockFile = (path: string): boolean => LOCK_FILE.test(baseName(path));
export const isSource = (path: string): boolean => SOURCE.test(path);
export const isCode = (path: string): boolean => SOURCE.test(path) || HEADER.test(path);
/** A header may have no extension, as those of the C++ library do. */
export const mayBeHeader = (path: string): boolean => HEADER.test(path) || !baseName(path).includes('.');
export const isCMake = (path: string): boolean => CMAKE.test(path) && !/\.(?:h|hpp|inc|def)\.cmake$/.test(path);
/** Files that usually choose a job's tools, packages or flags. */
export const isSettingsFile = (path: string): boolean => roleOf(path) === 'ci' || SETTINGS.test(path);
/** Prose, as opposed to a page or a picture that a program may embed. */
export const isPlainDocument = (path: string): boolean =>
  PROSE.test(path) || NOTICE.test(baseName(path)) || /(?:^|\/)(?:docs?|documentation)\//i.test(path);
export const isInTestFolder = (path: string): boolean => TEST_FOLDER.test(path);

/** What a file is for, by its path alone. Prose under a test folder may be a test's input. */
export function roleOf(path: string): FileRole {
  const name = baseName(path);
  if ((CI_FOLDER.test(path) && !PROSE.test(name)) || CI_FILE.test(name)) return 'ci';
  if (isCMake(path)) return 'cmake';
  if (SOURCE.test(name)) return 'source';
  if (HEADER.test(name)) return 'header';
  const isDocs = PROSE.test(name) || NOTICE.test(name) || DOCS_ASSET.test(path);
  return isDocs && !isInTestFolder(path) ? 'docs' : 'other';
}
