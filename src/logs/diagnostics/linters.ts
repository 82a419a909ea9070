// Formatters, linters and documentation checks. Most are a row of the table at the end.
import type { LintDetail } from '../../model/failure.ts';
import { placeOf } from '../places.ts';
import { lastContinuing, type Reader, readerOf, type Row } from './diagnostic.ts';
import { rustDiagnosticAt } from './other-compilers.ts';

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
const quotesSource = (line: string): boolean => /^(?:\d{0,9} {0,9}[|+-](?: |$)|[\^~ ]+$|= |help: |\.\.\.$)/.test(line);
const isNote = (line: string): boolean => line.includes(': note: ');

/** For tools that quote the source with no bar before it, so that only the marker under it shows where it ends. */
const markerLine = (lines: readonly string[], at: number): number =>
  /^[\^~ ]+$/.test(lines[at + 2] ?? '') ? at + 2 : at;

const preCommit: Reader = {
  words: ['..Failed', 'hook id: '],
  recognise(lines, at) {
    // In verbose mode the hooks that passed are listed too.
    if (!/^- hook id: [\w.-]{1,100}$/.test(lines[at] ?? '') || !lines[at - 1]?.endsWith('Failed')) return undefined;
    return {
      detail: tool('pre-commit', 'pre-commit run --all-files'),
      message: lines[at - 1]?.replace(/\.{4,200}/, '...'),
      first: at - 1,
      last: lastContinuing(lines, at, (next) => /^- (?:exit code|files were modified|duration)/.test(next)),
    };
  },
};

const RUFF_PLACE = /^--> (.{1,1000}\.(?:pyi?|ipynb|toml|md)):(?:cell \d{1,5}:)?(\d{1,9}):\d{1,9}$/;

const ruff: Reader = {
  words: ['--> '],
  recognise(lines, at) {
    const [, file, line] = RUFF_PLACE.exec(lines[at] ?? '') ?? [];
    const message = lines[at - 1] ?? '';
    if (!file || !/^(?:[A-Z]{1,5}\d{3,4} |unformatted: |invalid-syntax: )/.test(message)) return undefined;
    const detail = message.startsWith('unformatted') ? TOOLS.ruffFormat : TOOLS.ruffCheck;
    const last = lastContinuing(lines, at, quotesSource, 20);
    return { detail, locations: placeOf(file, line), message, first: at - 1, last };
  },
};

const ESLINT_FINDING = /^(\d{1,9}):\d{1,9} {1,9}(error|warning) {2,6}(\S.{0,1000})/;

const eslint: Reader = {
  words: ['  error  ', '  warning  '],
  recognise(lines, at) {
    const [, line, severity, text = ''] = ESLINT_FINDING.exec(lines[at] ?? '') ?? [];
    if (!line) return undefined;
    // The file is named once, above all its findings.
    let heading = at - 1;
    while (at - heading < 300 && /^\d{1,9}:\d{1,9} /.test((lines[heading] ?? '').slice(0, 24))) heading--;
    const file = lines[heading] ?? '';
    if (!/\.[a-z]{2,6}$/.test(file)) return undefined;
    return {
      detail: /\.ya?ml$/.test(file) ? tool('yamllint') : tool('ESLint', 'npx eslint --fix {files}'),
      locations: placeOf(file, line),
      message: `${file}:${line}: ${text.replace(/ {2,}/g, ' ')}`,
      first: heading === at - 1 ? heading : at,
      isWarning: severity === 'warning',
    };
  },
};

const prettier: Reader = {
  words: ['Code style issues'],
  recognise(lines, at) {
    if (!/^(?:\[warn\] )?Code style issues found in /.test(lines[at] ?? '')) return undefined;
    let first = at;
    while (at - first < 500 && /^(?:\[warn\] )?\S{1,1000}\.\w{1,10}$/.test(lines[first - 1] ?? '')) first--;
    const locations = lines.slice(first, at).map((line) => ({ file: line.replace('[warn] ', '') }));
    return { detail: TOOLS.prettier, locations, first };
  },
};

const rustfmt: Reader = {
  words: ['Diff in '],
  recognise(lines, at) {
    const [, file, start] = /^Diff in (.{1,1000}\.rs)(?::| at line )(\d{1,9}):$/.exec(lines[at] ?? '') ?? [];
    if (!file) return undefined;
    const isEdit = (line: string): boolean => /^[-+]/.test(line);
    // The heading gives the line at which the context starts, which is up to three lines early.
    const context = Math.max(lines.slice(at + 1, at + 5).findIndex(isEdit), 0);
    const last = lastContinuing(lines, at + context, isEdit, 20);
    return { detail: TOOLS.rustfmt, locations: placeOf(file, Number(start) + context), last };
  },
};

const clippy: Reader = {
  words: ['--> '],
  recognise(lines, at) {
    const found = rustDiagnosticAt(lines, at);
    const namesClippy = (line: string): boolean => /^= .{0,80}(?:rust-clippy|clippy::)/.test(line);
    if (!found || !lines.slice(at, found.last + 1).some(namesClippy)) return undefined;
    return { detail: tool('Clippy', 'cargo clippy --fix'), ...found };
  },
};

const SHELLCHECK_PLACE = /^In (.{1,1000}) line (\d{1,9}):$/;

const shellcheck: Reader = {
  words: ['-^ SC', '-- SC'],
  recognise(lines, at) {
    const text = /^\^-{1,1000}\^? (SC\d{4}\b.{1,1000})/.exec(lines[at] ?? '')?.[1];
    const above = text ? lines.slice(Math.max(0, at - 12), at) : [];
    const [, file, line] = above.map((each) => SHELLCHECK_PLACE.exec(each)).findLast(Boolean) ?? [];
    if (!file) return undefined;
    const first = SHELLCHECK_PLACE.test(lines[at - 2] ?? '') ? at - 2 : at;
    return { detail: tool('ShellCheck'), locations: placeOf(file, line), message: `${file}:${line}: ${text}`, first };
  },
};

const SPHINX_WARNING =
  /^(\S{1,1000}?\.(?:rst|md|txt|py|inc))(?::docstring of \S{1,300}:\d{1,9}|:(\d{1,9}))?::? ?(?:(WARNING|ERROR|CRITICAL): )?\S/;

const sphinx: Reader = {
  words: [': WARNING: ', ': ERROR: ', ': CRITICAL: ', 'treated as error:'],
  recognise(lines, at) {
    // Before Sphinx 8.1, the first warning stops the build and is printed under this heading.
    const stops = lines[at] === 'Warning, treated as error:';
    const last = stops ? at + 1 : at;
    const [, file, line, severity] = SPHINX_WARNING.exec(lines[last] ?? '') ?? [];
    if (!stops && !severity) return undefined;
    return { detail: tool('Sphinx'), locations: placeOf(file, line), message: lines[last], last, isWarning: !stops };
  },
};

/** LLVM's check for new uses of `undef`, which lists the files that have them. */
const undefDeprecator: Reader = {
  words: ['new uses of undef'],
  recognise(lines, at) {
    if (lines[at] !== 'The following files introduce new uses of undef:') return undefined;
    const last = lastContinuing(lines, at, (next) => next.startsWith('- '));
    const files = lines.slice(at + 1, last + 1).map((line) => line.slice(2));
    const message = `${lines[at]} ${files.join(', ')}`;
    return { detail: tool('undef deprecator'), locations: files.map((file) => ({ file })), message, last };
  },
};

const TIDY_CHECK = / \[(?!clang-diagnostic-error)[a-z]{3,20}-[\w.,-]{3,400}\]$/;
const CPPCHECK_CHECK = / \[(?:[a-z]{2,30}[A-Z]\w{1,60}|uninitvar|uninitdata|memleak|zerodiv|deallocuse)\]$/;
const MYPY_CODE_OR_COUNT = / {2}\[[a-z-]{3,40}\]$|^Found \d{1,9} errors? in \d{1,9} file/;
const DOXYGEN_WORDS =
  /(?:is|are) not documented|of command [@\\]|documented (?:symbol|empty return)|[Ff]ound (?:unknown|unexpected) command|unable to resolve (?:reference|link) to|explicit link request|Unsupported xml\/html tag|multiple @param|end of comment block|treated as error, aborting/;

/** Several tools print as a compiler does, and differ only in the name of a check at the end of the line. */
const endsIn =
  (check: RegExp): Row['when'] =>
  (lines, at) =>
    check.test(lines[at]?.slice(-420) ?? '');

/** Tried in order on each line. */
const LINTERS: (Row | Reader)[] = [
  {
    detail: TOOLS.clangFormat,
    words: ['clang-formatted'],
    pattern:
      /^(?<file>.{1,1000}?):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning)): code should be clang-formatted/,
    last: markerLine,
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
  undefDeprecator,
  // LLVM's check for `LLVM_ABI`, which reports each declaration that lacks it as a remark.
  {
    detail: tool('ids-check'),
    words: ['remark: unexported'],
    pattern:
      /^(?<file>.{1,1000}?):(?<line>\d{1,9}):\d{1,9}: (?<warning>remark): unexported (?:public|private) interface /,
    last: (lines, at) => lastContinuing(lines, at, (next) => quotesSource(next) || isNote(next), 20),
  },
  {
    detail: tool('clang-tidy', 'clang-tidy --fix -p build {files}'),
    words: ['error: ', 'arning: '],
    pattern: /^(?<file>.{1,1000}?)(?<!\.pyi?):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning)): /,
    when: endsIn(TIDY_CHECK),
    last: (lines, at) => lastContinuing(lines, markerLine(lines, at), (next) => quotesSource(next) || isNote(next), 20),
  },
  {
    detail: tool('Cppcheck'),
    words: ['error: ', 'arning: ', ': style: ', ': performance: ', ': portability: '],
    pattern:
      /^(?<file>\S{1,1000}\.(?:[ch](?:pp|xx)?|cc|hh)):(?<line>\d{1,9}):\d{1,9}: (?:error|(?<warning>warning|style|performance|portability)): /,
    when: endsIn(CPPCHECK_CHECK),
    last: markerLine,
  },
  {
    detail: tool('cpplint'),
    words: ['  [build/', '  [legal/', '  [readability/', '  [runtime/', '  [whitespace/'],
    pattern: /^(?<file>\S{1,1000}):(?<line>\d{1,9}): {2}\S.{0,1000} {2}\[[a-z]{1,20}\/[\w+]{1,60}\] \[[1-5]\]$/,
  },
  preCommit,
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
    last: (lines, at) => lastContinuing(lines, at, quotesSource, 20),
  },
  ruff,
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
    when: (lines, at) => lines.slice(at, at + 30).some((next) => MYPY_CODE_OR_COUNT.test(next)),
    last: (lines, at) => lastContinuing(lines, at, isNote, 10),
  },
  eslint,
  prettier,
  rustfmt,
  clippy,
  shellcheck,
  // Many projects run codespell only for advice, so each finding is a warning.
  {
    detail: tool('codespell', 'codespell -w {files}'),
    words: [' ==> '],
    pattern: /^(?<file>\S{1,1000}):(?<line>\d{1,9}): \S{1,100} {1,2}(?<warning>==>) \S/,
  },
  sphinx,
  // Doxygen prints as a compiler does, but with no column.
  {
    detail: tool('Doxygen'),
    words: ['error: ', 'arning: '],
    pattern: /^(?<file>.{1,1000}?)(?<!:\d{1,9}):(?<line>\d{1,9}): (?:error|(?<warning>warning)): ./,
    when: (lines, at) => DOXYGEN_WORDS.test(lines[at] ?? ''),
    last: (lines, at) => (lines[at + 1]?.startsWith("parameter '") ? at + 1 : at),
  },
];

export const LINT_READERS = LINTERS.map((linter) => ('pattern' in linter ? readerOf(linter) : linter));
