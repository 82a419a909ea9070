// Which edits to settings can bear on a failure. Most that are merged are releases, or updates of other tools.
import { type ChangedFile, editedLines, textsOfKind } from '../../model/change.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import type { Clues } from './clues.ts';
import { isOnlyComment } from './file-kinds.ts';

const MANIFEST = /^(?:Cargo\.(?:toml|lock)|pyproject\.toml|setup\.cfg|(?:package(?:-lock)?|composer)\.json|uv\.lock)$/;
const LABEL =
  /^\s{0,8}"?(version|description|authors?|maintainers?|keywords|categories|license|homepage|repository|documentation)"? ?[:=]/;
/** Tools that take no part in building or testing, by the names of their settings. */
const OTHER_TOOL =
  /^\.?(pre-commit|bumpversion|readthedocs|codecov|editorconfig|flake8|ruff|pylint|eslint|prettier|stylelint|markdownlint|yamllint|rubocop|golangci|clang-format|rustfmt|clippy|codespell|renovate|mergify)(?:rc|ignore|-config)?(?:\.|$)/;
/** The version of a `toolchain` action is that of the compiler. */
const ACTION = /^[\s-]{0,40}uses: ["']?((?![^@]{0,200}toolchain)[^@]{1,200})@/;

const editsOf = (file: ChangedFile): ReturnType<typeof editedLines> =>
  editedLines(file).filter(({ text }) => !isOnlyComment(text, file.path, 'settings'));

/** The fields, if the edit changes only what a project says about itself. A dependency's table has a `version` too. */
const labelsEditedIn = memoize((file: ChangedFile): string[] => {
  const isInDependency = file.hunks?.some(({ lines }) => {
    const above = lines.slice(0, lines.findLastIndex(({ kind }) => kind !== ' ') + 1);
    return above.some(({ text }) => /^\[[^\]]{0,200}dependencies\./.test(text));
  });
  if (!MANIFEST.test(baseName(file.path)) || isInDependency) return [];
  const labels = editsOf(file).map(({ text }) => LABEL.exec(text)?.[1] ?? '');
  return labels.includes('') ? [] : labels;
});

function actionsUpdatedIn(file: ChangedFile): string[] {
  const [before = [], after = []] = (['-', '+'] as const).map((kind) =>
    textsOfKind(editsOf(file), kind).map((text) => ACTION.exec(text)?.[1] ?? ''),
  );
  return before.includes('') || before.join() !== after.join() ? [] : after;
}

/** If the edit concerns only some fields, tools or actions, their names. */
const subjectsOf = memoize((file: ChangedFile): string[] => {
  const tool = OTHER_TOOL.exec(baseName(file.path))?.[1];
  return [...new Set(tool ? [tool] : [...labelsEditedIn(file), ...actionsUpdatedIn(file)])];
});

/** A compiler or a test is seldom affected by those, nor a linter by the fields, unless the failure mentions them. */
export function mayBearOn({ kind, failure, isOfOtherJobs }: Clues, file: ChangedFile): boolean {
  if (isOfOtherJobs(file)) return false;
  const subjects = ['compile', 'link', 'test'].includes(kind)
    ? subjectsOf(file)
    : kind === 'lint'
      ? labelsEditedIn(file)
      : [];
  if (subjects.length === 0) return true;
  const said = [failure.step?.name, failure.target, failure.message].join('\n').toLowerCase();
  return subjects.some((subject) => said.includes(subject.toLowerCase()));
}
