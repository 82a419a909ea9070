// Formatters, linters and documentation checks.
import type { LintDetail } from '../../model/failure.ts';
import { eitherOf } from '../../model/text/plain.ts';
import { placeOf } from '../places.ts';
import { rustDiagnostic } from './compilers.ts';
import { continuedBy, lastContinuing, type Match, type Reader } from './diagnostic.ts';

const tool = (name: string, mend?: string): LintDetail => ({ type: 'lint', tool: name, mend, findings: [] });

export const TOOLS = {
  black: tool('black', 'black {files}'),
  clangFormat: tool('clang-format', 'clang-format -i {files}'),
  darker: tool('darker', 'darker --revision origin/main... {files}'),
  gitClangFormat: tool('clang-format', 'git clang-format origin/main'),
  gitDiff: tool('git diff'),
  gofmt: tool('gofmt', 'gofmt -w {files}'),
  prettier: tool('Prettier', 'npx prettier --write {files}'),
  ruffCheck: tool('ruff', 'ruff check --fix {files}'),
  ruffFormat: tool('ruff', 'ruff format {files}'),
  rustfmt: tool('rustfmt', 'cargo fmt --all'),
};

/** The lines under a finding in which a tool quotes the source and marks a place in it. */
const QUOTES_SOURCE = /^(?:\d{0,9} {0,9}[|+-](?: |$)|[\^~ ]+$|= |help: |\.\.\.$)/;
const QUOTE_OR_NOTE = eitherOf(QUOTES_SOURCE, /: note: /);

/** For tools that quote the source with no bar before it, so that only the marker under it shows where it ends. */
const markerLine = ({ lines, at }: Match): number => (/^[\^~ ]+$/.test(lines[at + 2] ?? '') ? at + 2 : at);

const SHELLCHECK_PLACE = /^In (.{1,1000}) line (\d{1,9}):$/;
const SPHINX_WARNING =
  /^(\S{1,1000}?\.(?:rst|md|txt|py|inc))(?::docstring of \S{1,300}:\d{1,9}|:(\d{1,9}))?::? ?(?:(WARNING|ERROR|CRITICAL): )?\S/;
const TIDY_CHECK = / \[(?!clang-diagnostic-error)[a-z]{3,20}-[\w.,-]{3,400}\]$/;
const CPPCHECK_CHECK = / \[(?:[a-z]{2,30}[A-Z]\w{1,60}|uninitvar|uninitdata|memleak|zerodiv|deallocuse)\]$/;
const MYPY_CODE_OR_COUNT = / {2}\[[a-z-]{3,40}\]$|^Found \d{1,9} errors? in \d{1,9} file/;
const DOXYGEN_WORDS =
  /(?:is|are) not documented|of command [@\\]|documented (?:symbol|empty return)|[Ff]ound (?:unknown|unexpected) command|unable to resolve (?:reference|link) to|explicit link request|Unsupported xml\/html tag|multiple @param|end of comment block|treated as error, aborting/;

/** Several tools print as a compiler does, and differ only in the name of a check at the end of the line. */
const endsIn = (check: RegExp) => (match: Match) => check.test(match.line.slice(-420));

/** Tried in order on each line. */
export const LINTERS: Reader[] = [
  {
    detail: TOOLS.clangFormat,
    words: ['clang-formatted'],
    pattern:
      /^(?<file>.{1,1000}?):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning)): code should be clang-formatted/,
    read: (match) => ({ last: markerLine(match) }),
  },
  // LLVM's code-format job.
  {
    detail: TOOLS.gitClangFormat,
    words: ['formatters failed'],
    pattern: /^error: some formatters failed: (?:(?!darker).){0,100}?\bclang-format\b/,
  },
  {
    detail: TOOLS.darker,
    words: ['formatters failed'],
    pattern: /^error: some formatters failed: .{0,100}?\bdarker\b/,
  },
  // LLVM's check for new uses of `undef`, which lists the files that have them.
  {
    detail: tool('undef deprecator'),
    words: ['new uses of undef'],
    pattern: /^The following files introduce new uses of undef:$/,
    read({ line, lines, at }) {
      const last = lastContinuing(lines, at, /^- /);
      const files = lines.slice(at + 1, last + 1).map((entry) => entry.slice(2));
      return { locations: files.map((file) => ({ file })), message: `${line} ${files.join(', ')}`, last };
    },
  },
  // LLVM's check for `LLVM_ABI`, which reports each declaration that lacks it as a remark.
  {
    detail: tool('ids-check'),
    words: ['remark: unexported'],
    pattern:
      /^(?<file>.{1,1000}?):(?<line>\d{1,9}):\d{1,9}: (?<warning>remark): unexported (?:public|private) interface /,
    read: continuedBy(QUOTE_OR_NOTE, 20),
  },
  {
    detail: tool('clang-tidy', 'clang-tidy --fix -p build {files}'),
    words: ['error: ', 'arning: '],
    pattern: /^(?<file>.{1,1000}?)(?<!\.pyi?):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning)): /,
    when: endsIn(TIDY_CHECK),
    read: (match) => ({ last: lastContinuing(match.lines, markerLine(match), QUOTE_OR_NOTE, 20) }),
  },
  {
    detail: tool('Cppcheck'),
    words: ['error: ', 'arning: ', ': style: ', ': performance: ', ': portability: '],
    pattern:
      /^(?<file>\S{1,1000}\.(?:[ch](?:pp|xx)?|cc|hh)):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning|style|performance|portability)): /,
    when: endsIn(CPPCHECK_CHECK),
    read: (match) => ({ last: markerLine(match) }),
  },
  {
    detail: tool('cpplint'),
    words: ['  [build/', '  [legal/', '  [readability/', '  [runtime/', '  [whitespace/'],
    pattern: /^(?<file>\S{1,1000}):(?<line>\d{1,9}): {2}\S.{0,1000} {2}\[[a-z]{1,20}\/[\w+]{1,60}\] \[[1-5]\]$/,
  },
  {
    detail: tool('pre-commit', 'pre-commit run --all-files'),
    words: ['..Failed', 'hook id: '],
    pattern: /^- hook id: [\w.-]{1,100}$/,
    read({ lines, at }) {
      const message = lines[at - 1]?.replace(/\.{4,200}/, '...');
      const last = lastContinuing(lines, at, /^- (?:exit code|files were modified|duration)/);
      // In verbose mode the hooks that passed are listed too.
      return message?.endsWith('Failed') ? { message, first: at - 1, last } : undefined;
    },
  },
  { detail: TOOLS.black, words: ['would reformat '], pattern: /^would reformat (?<file>.{1,1000})/ },
  {
    detail: tool('isort', 'isort {files}'),
    words: ['incorrectly sorted'],
    pattern: /^ERROR: (?<file>.{1,1000}) Imports are incorrectly sorted/,
  },
  { detail: TOOLS.ruffFormat, words: ['Would reformat: '], pattern: /^Would reformat: (?<file>.{1,1000})/ },
  // Without the mark of a finding that ruff can fix, this form is flake8's too.
  {
    detail: TOOLS.ruffCheck,
    words: [' [*] '],
    pattern: /^(?<file>\S{1,1000}\.pyi?):(?<line>\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4} \[\*\] /,
    read: continuedBy(QUOTES_SOURCE, 20),
  },
  {
    words: ['--> '],
    pattern: /^--> (?<file>.{1,1000}\.(?:pyi?|ipynb|toml|md)):(?:cell \d{1,5}:)?(?<line>\d{1,9}):\d{1,9}$/,
    read({ lines, at }) {
      const message = lines[at - 1] ?? '';
      if (!/^(?:[A-Z]{1,5}\d{3,4} |unformatted: |invalid-syntax: )/.test(message)) return undefined;
      const detail = message.startsWith('unformatted') ? TOOLS.ruffFormat : TOOLS.ruffCheck;
      return { detail, message, first: at - 1, last: lastContinuing(lines, at, QUOTES_SOURCE, 20) };
    },
  },
  {
    detail: tool('flake8'),
    words: ['.py:', '.pyi:'],
    pattern: /^(?<file>\S{1,1000}\.pyi?):(?<line>\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4} /,
  },
  {
    detail: tool('pylint'),
    words: ['.py:', '.pyi:'],
    pattern: /^(?<file>\S{1,1000}\.pyi?):(?<line>\d{1,9}):\d{1,9}: [A-Z]{1,5}\d{3,4}: /,
  },
  {
    detail: tool('mypy'),
    words: ['error: '],
    pattern: /^(?<file>\S{1,1000}\.pyi?):(?<line>\d{1,9})(?::\d{1,9}){0,3}: error: /,
    // Other tools report errors in Python files too.
    when: ({ lines, at }) => lines.slice(at, at + 30).some((next) => MYPY_CODE_OR_COUNT.test(next)),
    read: continuedBy(/: note: /, 10),
  },
  {
    words: ['  error  ', '  warning  '],
    pattern: /^(?<line>\d{1,9}):\d{1,9} {1,9}(?:error|(?<warning>warning)) {2,6}(?<text>\S.{0,1000})/,
    read({ lines, at, groups: { line, text = '' } }) {
      // The file is named once, above all its findings.
      let heading = at - 1;
      while (at - heading < 300 && /^\d{1,9}:\d{1,9} /.test((lines[heading] ?? '').slice(0, 24))) heading--;
      const file = lines[heading] ?? '';
      if (!/\.[a-z]{2,6}$/.test(file)) return undefined;
      const detail = /\.ya?ml$/.test(file) ? tool('yamllint') : tool('ESLint', 'npx eslint --fix {files}');
      const message = `${file}:${line}: ${text.replace(/ {2,}/g, ' ')}`;
      return { detail, locations: placeOf(file, line), message, first: heading === at - 1 ? heading : at };
    },
  },
  {
    detail: TOOLS.prettier,
    words: ['Code style issues'],
    pattern: /^(?:\[warn\] )?Code style issues found in /,
    read({ lines, at }) {
      let first = at;
      while (at - first < 500 && /^(?:\[warn\] )?\S{1,1000}\.\w{1,10}$/.test(lines[first - 1] ?? '')) first--;
      return { locations: lines.slice(first, at).map((line) => ({ file: line.replace('[warn] ', '') })), first };
    },
  },
  {
    detail: TOOLS.rustfmt,
    words: ['Diff in '],
    pattern: /^Diff in (?<file>.{1,1000}\.rs)(?::| at line )(?<line>\d{1,9}):$/,
    read({ lines, at, groups: { file, line } }) {
      // The heading gives the line at which the context starts, which is up to three lines early.
      const firstEdit = lines.slice(at + 1, at + 5).findIndex((next) => /^[-+]/.test(next));
      const context = Math.max(firstEdit, 0);
      return {
        locations: placeOf(file, Number(line) + context),
        last: lastContinuing(lines, at + context, /^[-+]/, 20),
      };
    },
  },
  {
    detail: tool('Clippy', 'cargo clippy --fix'),
    words: ['--> '],
    read(match) {
      const found = rustDiagnostic(match);
      const own = match.lines.slice(match.at, (found?.last ?? -1) + 1);
      return own.some((line) => /^= .{0,80}(?:rust-clippy|clippy::)/.test(line)) ? found : undefined;
    },
  },
  {
    detail: tool('ShellCheck'),
    words: ['-^ SC', '-- SC'],
    pattern: /^\^-{1,1000}\^? (?<text>SC\d{4}\b.{1,1000})/,
    read({ lines, at, groups: { text } }) {
      const above = lines.slice(Math.max(0, at - 12), at);
      const [, file, line] = above.map((each) => SHELLCHECK_PLACE.exec(each)).findLast(Boolean) ?? [];
      const first = SHELLCHECK_PLACE.test(lines[at - 2] ?? '') ? at - 2 : at;
      return file ? { locations: placeOf(file, line), message: `${file}:${line}: ${text}`, first } : undefined;
    },
  },
  // Many projects run codespell only for advice, so each finding is a warning.
  {
    detail: tool('codespell', 'codespell -w {files}'),
    words: [' ==> '],
    pattern: /^(?<file>\S{1,1000}):(?<line>\d{1,9}): \S{1,100} {1,2}(?<warning>==>) \S/,
  },
  {
    detail: tool('Sphinx'),
    words: [': WARNING: ', ': ERROR: ', ': CRITICAL: ', 'treated as error:'],
    read({ line: text, lines, at }) {
      // Before Sphinx 8.1, the first warning stops the build and is printed under this heading.
      const stops = text === 'Warning, treated as error:';
      const last = stops ? at + 1 : at;
      const [, file, line, severity] = SPHINX_WARNING.exec(lines[last] ?? '') ?? [];
      if (!stops && !severity) return undefined;
      return { locations: placeOf(file, line), message: lines[last], last, isWarning: !stops };
    },
  },
  // Doxygen prints as a compiler does, but with no column.
  {
    detail: tool('Doxygen'),
    words: ['error: ', 'arning: '],
    pattern: /^(?<file>.{1,1000}?)(?<!:\d{1,9}):(?<line>\d{1,9}): (?:error|(?<warning>warning)): ./,
    when: ({ line }) => DOXYGEN_WORDS.test(line),
    read: continuedBy(/^parameter '/, 1),
  },
];
