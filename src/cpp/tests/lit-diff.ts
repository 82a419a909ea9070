// What the hunks alone show of a failing lit test.
import type { ChangedFile } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { NOTHING_KNOWN, type TestPlace } from '../../model/known-test.ts';
import { flattened, parseLitName } from '../../model/lit-names.ts';
import { memoize } from '../../model/memoize.ts';
import { holds, litCases } from '../../model/test-cases.ts';
import type { TestDetail } from '../../model/test-detail.ts';
import { baseName, endsWithPath, folderOf, tailsOf, withSlashes } from '../../model/text/paths.ts';
import type { Facts } from '../../triage/facts/facts.ts';
import { textOfHunk } from '../../triage/tests/diff-test.ts';
import { loggedPaths } from '../../triage/tests/logged.ts';
import { litDirectives } from './lit-edits.ts';
import { LIT_CONFIGS } from './lit-suites.ts';
import type { DeclaredTest } from './uses.ts';

/** Two suites may have a test with the same path, so the log's own paths or the suite's name must agree. */
function isLitFileOf(failure: Failure, candidate: string): boolean {
  const { suite = '', path = '' } = parseLitName(failure.target ?? '') ?? {};
  if (!endsWithPath(flattened(candidate), flattened(path))) return false;
  const logged = loggedPaths(failure).filter((each) => flattened(each).endsWith(`/${flattened(path)}`));
  if (logged.length > 0) return logged.some((each) => endsWithPath(each, candidate));
  const project = flattened(suite).toLowerCase().split('_')[0] ?? '';
  const folders = candidate.slice(0, -path.length).toLowerCase().split('/').filter(Boolean);
  return folders.length === 1 || folders.some((folder) => flattened(folder).split('_')[0] === project);
}

const changedFilesByName = memoize((facts: Facts) =>
  groupBy(facts.change.files, (file) => flattened(baseName(file.path))),
);

/** The test's own file and the configs above it, as far as they are changed. */
function litFilesIn(facts: Facts, failure: Failure): { file?: ChangedFile; configs: string[] } {
  const { path = '' } = parseLitName(failure.target ?? '') ?? {};
  const named = (name: string): ChangedFile[] => changedFilesByName(facts).get(flattened(name)) ?? [];
  const tails = tailsOf(path.split('/'));
  return {
    file: named(baseName(path)).find((file) => isLitFileOf(failure, file.path)),
    configs: LIT_CONFIGS.flatMap(named)
      .map((config) => config.path)
      .filter((config) => tails.some((tail) => isLitFileOf(failure, `${folderOf(config)}/${tail}`))),
  };
}

function litPlaces(file: ChangedFile, failure: Failure): TestPlace[] {
  const failed = failingLines(failure, file.path);
  const cases = (file.hunks ?? []).flatMap((hunk) => textOfHunk(file, hunk, ['define', ''], litCases).cases);
  const places = failed.map((line) => ({ file: file.path, line, lines: cases.find((each) => holds(each, line)) }));
  return places.length > 0 ? places : [{ file: file.path }];
}

export function litTestInDiff(facts: Facts, failure: Failure, detail: TestDetail): DeclaredTest {
  const { file, configs } = litFilesIn(facts, failure);
  const places = file ? litPlaces(file, failure) : [];
  return { ...NOTHING_KNOWN, configs, places, directives: litDirectives([], detail) };
}

/** The lines of a test's file at which the log says that it failed. */
export const failingLines = ({ locations }: Failure, path: string): number[] =>
  locations.flatMap(({ file, line }) => (line && endsWithPath(withSlashes(file), path) ? [line] : []));
