import { groupBy, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, folderOf, stemOf } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import type { FailureOf } from '../rule.ts';
import { knownTest } from '../tests/known-test.ts';
import type { FailingTest } from './clues.ts';
import { kindOfFile } from './file-kinds.ts';

const MOST_CASES = 5;
const MOST_FRAMES = 12;
const FOLDER_CONFIGS = ['conftest.py', 'lit.local.cfg'];

export function failingTestOf(facts: Facts, failure: FailureOf<'test'>): FailingTest {
  const { repository } = facts;
  const { detail, target, message } = failure;
  const { directives, places, inputs, configs, isDeclared, commands } = knownTest(facts, failure);
  const [place] = places;
  const own = places.map(({ file }) => file);
  const files = unique([
    ...own,
    ...(directives ? [] : namesakesOf(facts, own[0] ?? target ?? '')),
    ...inputs.filter((path) => kindOfFile(path) === 'test' && !isShared(path)),
  ]);
  const [main] = files;
  const lines = repository && main !== undefined ? repository.lines(main) : [];
  const { first = 1, last = lines.length } = (directives ? undefined : place?.lines) ?? {};
  const line = place?.line;
  return {
    name: [target ?? '', ...detail.cases.slice(0, MOST_CASES)].join(' '),
    files,
    configs: [...configs, ...(main === undefined ? [] : FOLDER_CONFIGS.map((name) => `${folderOf(main)}/${name}`))],
    source: lines.slice(first - 1, last),
    failedAt: line !== undefined && line >= first && line <= last ? line - first : undefined,
    commands:
      detail.commands?.slice(-MOST_CASES) ??
      (isDeclared ? commands.slice(0, MOST_CASES).map((words) => words.join(' ')) : []),
    // An assertion or a crash has no two sides to compare, but its message names what went wrong.
    expected: detail.expected ?? (detail.actual === undefined && !failure.isOwnMessage ? withoutPaths(message) : ''),
    actual: detail.actual ?? '',
    stack: (detail.stack ?? [])
      .slice(0, MOST_FRAMES)
      .flatMap(({ file }) => (file && (repository?.fileNamed(file) ?? facts.changedFile(file)?.path)) || []),
  };
}

const withoutPaths = (text: string): string =>
  text
    .split(' ')
    .filter((word) => !/[\\/].*[\\/]/.test(word))
    .join(' ');

/** A script that drives many tests says nothing about one of them. */
const isShared = (path: string): boolean => /\.(?:sh|py|cmake|pl)$/.test(path);

const pathsByStem = memoize((facts: Facts) =>
  groupBy(facts.repository?.snapshots.head.files.keys() ?? facts.files.map(({ path }) => path), stemOf),
);

/** A test is often several files of one name, such as `parse.c` and `parse.expected`. */
function namesakesOf(facts: Facts, pathOrName: string): string[] {
  const isPath = pathOrName !== baseName(pathOrName);
  return (pathsByStem(facts).get(isPath ? stemOf(pathOrName) : pathOrName) ?? []).filter(
    (path) => kindOfFile(path) === 'test' && (!isPath || folderOf(path) === folderOf(pathOrName)),
  );
}
