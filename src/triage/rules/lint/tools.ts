// What the rules know about each formatter and linter.
import type { LintFinding } from '../../../model/failure.ts';

export interface LintTool {
  /** Files that hold only the tool's settings. They apply to their folder and those below it. */
  settings?: RegExp;
  /** How a shared file, such as a workflow or pyproject.toml, names it. */
  name?: RegExp;
  /** An edit to one file can cause a finding in another. */
  looksAcrossFiles?: true;
}

const TOOLS: Record<string, LintTool> = {
  'clang-format': { settings: /^[._]clang-format(?:-ignore)?$/, name: /clang-format/ },
  'clang-tidy': { settings: /^\.clang-tidy$/, name: /clang[-_]tidy/i, looksAcrossFiles: true },
  Cppcheck: { name: /cppcheck/i, looksAcrossFiles: true },
  cpplint: { settings: /^CPPLINT\.cfg$/, name: /cpplint/ },
  ShellCheck: { settings: /^\.?shellcheckrc$/, name: /shellcheck/i, looksAcrossFiles: true },
  isort: { settings: /^\.isort\.cfg$/, name: /\bisort\b/ },
  'pre-commit': { name: /\bpre-commit\b/ },
  black: { name: /\bblack\b/ },
  darker: { name: /\b(?:darker|black)\b/ },
  ruff: { settings: /^\.?ruff\.toml$/, name: /\bruff\b/ },
  flake8: { settings: /^\.flake8$|^\.?ruff\.toml$/, name: /\b(?:flake8|pycodestyle|ruff)\b/ },
  pylint: { settings: /^\.?pylintrc$/, name: /\bpylint\b/, looksAcrossFiles: true },
  mypy: { settings: /^\.?mypy\.ini$/, name: /\bmypy\b/, looksAcrossFiles: true },
  ESLint: { settings: /^(?:\.eslint(?:rc|ignore)|eslint\.config\.)/, name: /eslint/, looksAcrossFiles: true },
  yamllint: { settings: /^\.yamllint/, name: /yamllint/ },
  Prettier: { settings: /^(?:\.prettier(?:rc|ignore)|prettier\.config\.|\.editorconfig$)/, name: /prettier/ },
  rustfmt: { settings: /^\.?rustfmt\.toml$|^rust-toolchain/, name: /rustfmt|cargo fmt/ },
  Clippy: { settings: /^\.?clippy\.toml$|^rust-toolchain/, name: /clippy/, looksAcrossFiles: true },
  gofmt: { name: /gofmt/ },
  codespell: { settings: /^\.codespell/, name: /codespell/ },
  Sphinx: { settings: /^conf\.py$/, name: /sphinx/i, looksAcrossFiles: true },
  Doxygen: { settings: /^Doxyfile|\.doxyfile$|^doxygen\.cfg/i, name: /doxygen/i, looksAcrossFiles: true },
};

/** A command that we do not know, such as a generator before `git diff`, may read anything. */
const UNKNOWN: LintTool = { looksAcrossFiles: true };

export const toolNamed = (name: string): LintTool => {
  const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
  return name === 'pre-commit' ? { ...tool, ...UNKNOWN } : (tool ?? UNKNOWN);
};

/** The tools that a pre-commit hook's id names. */
export const toolsIn = (hook: string): LintTool[] => Object.values(TOOLS).filter(({ name }) => name?.test(hook));

const FORMATTERS = /^(?:clang-format|black|darker|isort|Prettier|rustfmt|gofmt|git diff)$/;
const LAYOUT =
  /\b(?:[EW][1235]\d\d|[QI]\d{3}|COM\d{3})\b|space|spacing|indent|too long|length|max-len|blank|\btabs?\b|quote|comma\b|format|prettier|newline|line break|sort|order/i;

/** Whether a finding is about how code is laid out, so that reformatting a line can cause it. */
export const isAboutLayout = (tool: string, { message }: LintFinding): boolean =>
  FORMATTERS.test(tool) || message === undefined || LAYOUT.test(message);
