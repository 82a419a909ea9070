// What a change does to a test's entry in CMake.
import { firstOf } from '../../model/collections.ts';
import { baseName } from '../../model/text/paths.ts';
import { editWithin } from '../../triage/facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../../triage/facts/facts.ts';
import type { Test } from '../cmake/graph/facts.ts';
import { isUnknown } from '../cmake/language/value.ts';
import type { Build } from '../project/build.ts';
import { sameEntry } from './ctest.ts';

const DECIDES_THE_RESULT =
  /^(?:ENVIRONMENT\w*|FIXTURES_REQUIRED|DEPENDS|REQUIRED_FILES|WILL_FAIL|DISABLED|SKIP_\w+|(?:PASS|FAIL)_REGULAR_EXPRESSION)$/;

function settingsOf({ words, workingDirectory = '', properties }: Test, hasTimedOut: boolean): string[] {
  const counted = [...properties].filter(([key]) => DECIDES_THE_RESULT.test(key) || (hasTimedOut && key === 'TIMEOUT'));
  return [...words, workingDirectory, ...counted.sort().flat(2)];
}

export interface EntryChange {
  /** Whether the test is new, may be an old one under a new name, or is run in another way. */
  kind: 'new' | 'renamed' | 'changed';
  /** The words and properties that only one of the commits has. */
  differing: string[];
  /** Undefined where no changed line can be tied to the difference. */
  edit?: EditedLine;
}

export function entryChange(facts: Facts, build: Build, entry: Test, hasTimedOut: boolean): EntryChange | undefined {
  const now = settingsOf(entry, hasTimedOut);
  const isSame = (other: Test): boolean => settingsOf(other, hasTimedOut).join('\n') === now.join('\n');
  const old = sameEntry(build.base, entry);
  const gone = old ? [] : [...build.base.facts.tests.values()].filter((test) => !sameEntry(build.head, test));
  if (old ? isSame(old) : gone.some(isSame)) return undefined;

  const before = old ? settingsOf(old, hasTimedOut) : [];
  const differing = old
    ? [...now.filter((word) => !before.includes(word)), ...before.filter((word) => !now.includes(word))]
    : [entry.name];
  if (old && differing.every(isUnknown) && differing.length > 0) return undefined;
  const { file, line, endLine } = entry.site;
  const spelling = (word: string): EditedLine | undefined =>
    firstOf(['+', '-'] as const, (kind) => facts.findEdit(kind, ['cmake'], (text) => mentions(text, baseName(word))));
  const kind = old ? 'changed' : gone.length > 0 ? 'renamed' : 'new';
  return { kind, differing, edit: editWithin(facts, 'head', file, line, endLine) ?? firstOf(differing, spelling) };
}
