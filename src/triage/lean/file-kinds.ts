import { isCode, isInTestFolder, mayBeHeader, roleOf } from '../../model/file-roles.ts';
import { baseName } from '../../model/text/paths.ts';

export type FileKind = 'code' | 'test' | 'settings' | 'docs';

/** A folder such as `tools/unit-test` holds a program that runs tests. */
const TEST_FOLDER = /(?:^|(?<!\btools)\/)(?:\w{1,30}[_-]tests?|__tests__|specs?)\//i;
const TEST_NAME = /^test[_-]|[_.-](?:unit)?(?:test|spec)s?\.\w+$|[a-z]Tests?\.\w+$/;
const SETTINGS_NAME = /^\.|^(?:BUILD|WORKSPACE|Makefile|meson\.build)|\.(?:bazel|bzl|gn|gni|ya?ml|toml|cfg|ini|lock)$/;

/** What a file is for, by its path alone. */
export function kindOfFile(path: string): FileKind {
  const role = roleOf(path);
  if (role === 'docs') return 'docs';
  if (role === 'ci' || role === 'cmake' || /\.(?:cmake|pc)\.in$/.test(path)) return 'settings';
  if (isInTestFolder(path) || TEST_FOLDER.test(path) || TEST_NAME.test(baseName(path))) return 'test';
  return SETTINGS_NAME.test(baseName(path)) ? 'settings' : 'code';
}

const COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|$)|;|$)/;
/** Nested directives are often indented after the `#`. */
const DIRECTIVE =
  /^\s{0,200}#\s{1,80}(?:include(?:_next)?|import|embed|define|undef|if(?:n?def)?|elif(?:n?def)?|else|endif|pragma|error|warning|line)\b/;
const TEST_DIRECTIVE = /\b[A-Z][A-Z0-9_-]{1,40}:|\bexpected-/;

/** Close enough for a hint. In a test, a comment can be an instruction to the test runner. */
export const isOnlyComment = (line: string, path: string, kind: FileKind): boolean =>
  COMMENT.test(line) &&
  !(DIRECTIVE.test(line) && (isCode(path) || mayBeHeader(path.replace(/\.(?:in|cmake)$/, '')))) &&
  !/\*\/\s*\S/.test(line) &&
  !(kind === 'test' && TEST_DIRECTIVE.test(line));
