// What a file is for, by its path alone.
import { baseName } from '../../model/text/paths.ts';

const TEST =
  /(?:^|\/)(?:_*tests?_*|testing|testsuite|testdata|unittests?|spec|fixtures)\/|(?:^|\/)test_|[._-](?:test|spec)\.\w+$/i;
const PROSE =
  /\.(?:md|rst|adoc|markdown)$|^(?:docs?|changelog(?:\.d)?|changes|news(?:fragments)?)\/.*\.(?:txt|png|jpe?g|gif|svg|pdf)$/i;
const NOTICE =
  /^(?:(?:README|LICEN[CS]E|COPYING|AUTHORS|CREDITS|CONTRIBUTORS|NOTICE|CHANGE(?:LOG|S)|NEWS|CODEOWNERS|MAINTAINERS)(?:\.txt)?|\.(?:mailmap|gitignore|editorconfig|git-blame-ignore-revs))$/i;
/** Settings of tools that build nothing. */
const FOR_A_TOOL =
  /^release-please-|^\.(?:release-please|releaserc|goreleaser|bumpversion|pre-commit-config|readthedocs|clang-format|clang-tidy|flake8|prettier|codecov|markdownlint)/;
const FOR_SPHINX = /^docs?\/(?:source\/)?conf\.py$/;
const FOR_GITHUB = /^\.github\/(?:ISSUE_TEMPLATE\/|(?:dependabot|FUNDING|labeler|release)\.ya?ml$)/;

const LANGUAGES: Record<string, RegExp> = {
  c: /\.(?:c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl|ipp|m|mm|cu)$/,
  javascript: /\.[cm]?[jt]sx?$/,
  python: /\.pyi?$/,
  jvm: /\.(?:java|kt|scala|groovy)$/,
  go: /\.go$/,
  rust: /\.rs$/,
  ruby: /\.rb$/,
};

export const isTestFile = (path: string): boolean => TEST.test(path);

/** No earlier step installs or builds it into something that a test then uses. */
export const isInert = (path: string): boolean =>
  ((PROSE.test(path) || NOTICE.test(baseName(path))) && !isTestFile(path)) ||
  FOR_A_TOOL.test(baseName(path)) ||
  FOR_SPHINX.test(path) ||
  FOR_GITHUB.test(path);

export const languageOf = (path: string): string | undefined =>
  Object.entries(LANGUAGES).find(([, pattern]) => pattern.test(path))?.[0];

/** Pathspecs of the files that say what a build or a job does. */
export const BUILD_SCRIPTS = [
  '*CMakeLists.txt',
  '*.cmake',
  '*[Mm]akefile',
  '*.mk',
  '*build.rs',
  '.github/workflows',
  '.github/actions',
];

export const isBuildScript = (path: string): boolean =>
  /(?:^|\/)(?:CMakeLists\.txt|meson\.build|[Mm]akefile)$|\.(?:sh|bash|ps1|bat|cmd)$/.test(path);
