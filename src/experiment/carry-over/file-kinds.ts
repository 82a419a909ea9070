// What a file is for, by its path alone.
import { baseName } from '../../model/text/paths.ts';

const TEST =
  /(?:^|\/)(?:_*tests?_*|testing|testsuite|testdata|unittests?|spec|fixtures)\/|(?:^|\/)test_|[._-](?:test|spec)\.\w+$/i;
const PROSE =
  /\.(?:md|rst|adoc|markdown)$|^(?:docs?|changelog(?:\.d)?|changes|news(?:fragments)?)\/.*\.(?:txt|png|jpe?g|gif|svg|pdf)$/i;
/** Prose elsewhere may be a template or a prompt, which is packed with the code. */
const PLACE_FOR_PROSE =
  /^[^/]+$|^\.|(?:^|\/)(?:docs?|documentation|change\w*(?:\.d)?|news\w*)\/|\/(?:readme|change|contributing)[^/]*$/i;
const LISTS_PACKAGES = /(?:requirements|constraints).*\.txt$/;
const NOTICE =
  /^(?:(?:README|LICEN[CS]E|COPYING|AUTHORS|CREDITS|CONTRIBUTORS|NOTICE|CHANGE(?:LOG|S)|NEWS|CODEOWNERS|MAINTAINERS)(?:\.txt)?|\.(?:mailmap|gitignore|editorconfig|git-blame-ignore-revs))$/i;
/** Settings of tools that build nothing. */
const FOR_A_TOOL =
  /^release-please-|^\.(?:release-please|releaserc|goreleaser|bumpversion|pre-commit-config|readthedocs|clang-format|clang-tidy|flake8|prettier|codecov|markdownlint)/;
const FOR_SPHINX = /^docs?\/(?:source\/)?conf\.py$/;
const FOR_GITHUB = /^\.github\/(?:ISSUE_TEMPLATE\/|(?:dependabot|FUNDING|labeler|release)\.ya?ml$)/;

/** Settings of tools that check, pack or publish, and the sources of other build systems. */
const FOR_A_KNOWN_TOOL =
  /^(?:tox\.ini|MANIFEST\.in|mkdocs\.yml|renovate\.json5?|sonar-project\.properties|codecov\.yml|configure\.ac|Makefile\.am|meson(?:_options\.txt|\.options)|.*\.cmake|\.(?:(?:npm|docker|eslint)ignore|eslintrc|golangci|coveragerc|pylintrc|rubocop|yamllint|codespellrc)\b.*)$/;
const PICTURE = /\.(?:png|jpe?g|gif|svg|ico|webp)$/i;
const NOT_FOR_THE_JOB = /(?:^|\/)(?:docs?|examples?|samples|bench(?:es|marks?)?)\//;

export const LIBRARY = /\.(?:a|so[\d.]*|dylib|dll|exe|lib|jar|wasm|node|pyd)$/;

export const TOOL_CACHE = /(?:^|\/)\.[\w-]*cache\b/;
/** A job copies such a file to the name that the project reads. */
export const TEMPLATE = /\.(?:example|sample|template|dist)$/;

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
  (((PROSE.test(path) && PLACE_FOR_PROSE.test(path) && !LISTS_PACKAGES.test(path)) || NOTICE.test(baseName(path))) &&
    !isTestFile(path)) ||
  FOR_A_TOOL.test(baseName(path)) ||
  FOR_SPHINX.test(path) ||
  FOR_GITHUB.test(path);

export const languageOf = (path: string): string | undefined =>
  Object.entries(LANGUAGES).find(([, pattern]) => pattern.test(path))?.[0];

export const isScript = (path: string): boolean => /^(?:python|javascript)$/.test(languageOf(path) ?? '');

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

/** A step may turn any other file into a variable, a link, a limit or a choice of tools, and no trace would show that. */
export const hasKnownUse = (path: string): boolean =>
  languageOf(path) !== undefined ||
  isBuildScript(path) ||
  isTestFile(path) ||
  FOR_A_KNOWN_TOOL.test(baseName(path)) ||
  [PROSE, PICTURE, NOT_FOR_THE_JOB].some((pattern) => pattern.test(path));
