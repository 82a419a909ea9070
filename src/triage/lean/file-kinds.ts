import { isCode, isInTestFolder, mayBeHeader, roleOf } from '../../model/file-roles.ts';
import { baseName, folderOf } from '../../model/text/paths.ts';

/** `settings` choose a job's tools, packages or options. `build` files mostly list what is to be built. */
export type FileKind = 'code' | 'test' | 'settings' | 'build' | 'docs';

/** Benchmarks count as tests. A folder such as `tools/unit-test` holds a program that runs tests. */
const TEST_FOLDER =
  /(?:^|(?<!\btools)\/)(?:\w{1,30}[_-]tests?|__tests__|bench(?:es|marks?)?|specs?|test[_-]?(?:dir|data))\//i;
const TEST_NAME = /^test[_-]|[_.-](?:unit)?(?:test|spec)s?\.\w+$|[a-z](?:Tests?|Spec)\.\w+$/;
const BUILD = /^(?:BUILD|BUCK|(?:GNU)?[Mm]akefile|meson\.build)|\.(?:bazel|bzl|gn|gni|mk|am|ac|(?:cmake|pc)\.in)$/;
const SETTINGS =
  /^(?:\.|WORKSPACE|Rakefile|Gemfile|Pipfile|Dockerfile|rust-toolchain)|^(?:pom\.xml|[\w.-]*(?:checkstyle|suppressions|bugs|pmd|ruleset)[\w.-]*\.xml|[\w-]+\.config\.[cm]?[jt]s|go\.(?:mod|sum)|setup\.py|mix\.exs|project\.clj|(?:package|composer|[jt]sconfig)[\w.-]*\.json|[\w.-]*(?:requirements|constraints)[\w.-]*\.(?:txt|in))$|\.(?:ya?ml|toml|cfg|ini|lock|gradle(?:\.kts)?|sbt|cabal|gemspec|[a-z]{2,4}proj|props)$/;
const DOCS =
  /(?:^|\/)(?:(?:docs?|news|changes|changelog\.d)\/|(?:change(?:log|s)|history|authors|thanks)(?:\.txt|\.xml)?$|\.gitignore$|\.github\/(?:ISSUE_TEMPLATE\/|FUNDING|dependabot))|\.(?:png|jpe?g|gif|svg|pdf)$/i;

/** What a file is for, by its path alone. */
export function kindOfFile(path: string): FileKind {
  const [role, name] = [roleOf(path), baseName(path)];
  if (role === 'docs') return 'docs';
  if (role === 'ci') return 'settings';
  if (role === 'cmake' || BUILD.test(name)) return 'build';
  if (isInTestFolder(path) || TEST_FOLDER.test(path) || TEST_NAME.test(name)) return 'test';
  if (role === 'other' && DOCS.test(path)) return 'docs';
  return SETTINGS.test(name) && (name.startsWith('.') || !/(?:^|\/)src\/./.test(folderOf(path))) ? 'settings' : 'code';
}

export const isLockFile = (path: string): boolean => /[.-]lock(?:\.\w+)?$|go\.sum$/.test(path);

const COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|;|--\s|$)/;
/** Nested directives are often indented after the `#`. */
const DIRECTIVE =
  /^\s{0,200}#\s{1,80}(?:include(?:_next)?|import|embed|define|undef|if(?:n?def)?|elif(?:n?def)?|else|endif|pragma|error|warning|line)\b/;
const TEST_DIRECTIVE = /\b[A-Z][A-Z0-9_-]{1,40}:|\bexpected-/;
const HAS_NO_COMMENTS = /\.(?:md|markdown|rst|html?|json|[ct]sv|out|expected|golden|snap)$/;

/** Close enough for a lean. In a test, a comment can be an instruction to the test runner. */
export const isOnlyComment = (line: string, path: string, kind: FileKind): boolean =>
  COMMENT.test(line) &&
  !(DIRECTIVE.test(line) && (isCode(path) || mayBeHeader(path.replace(/\.(?:in|cmake)$/, '')))) &&
  !/\*\/\s*\S/.test(line) &&
  !(kind === 'test' && (TEST_DIRECTIVE.test(line) || HAS_NO_COMMENTS.test(path)));
