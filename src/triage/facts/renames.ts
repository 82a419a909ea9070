// Names that the change replaces where they are declared. A line that differs only in those says what it said before.
import { editedLines, textsOfKind } from '../../model/change.ts';
import { memoize } from '../../model/memoize.ts';
import type { Facts } from './facts.ts';

const LONGEST_LINE = 1000;
const WORD = /\b[a-z_]\w*/gi;
const NOT_A_TYPE = 'return|new|else|case|await|throw|yield|in|of|is|not|and|or|if|import|from|as|delete|go|defer';
/** After a keyword or a type, or before a type or Go's `:=`. */
const DECLARED = new RegExp(
  [
    String.raw`(?<=\b(?:func|fn|def|function|class|struct|enum|trait|interface|type|package|namespace|mod|let|mut|const|var|val|define) )\w+`,
    String.raw`(?<=\b(?!(?:${NOT_A_TYPE}) )\w{1,99}>? [*&]{0,2})[a-z_]\w*(?= ?[(=;,)[])`,
    String.raw`\b[a-z_]\w*(?=: [&a-z]| :=)`,
  ].join('|'),
  'gi',
);

const declaredIn = (line: string): string[] => line.match(DECLARED) ?? [];
const masked = (text: string, names: Set<string>): string =>
  text.replace(WORD, (word) => (names.has(word) ? '\0' : word)).replace(/\s/g, '');

interface Renames {
  old: Set<string>;
  now: Set<string>;
  /** The removed lines, without the old names. */
  before: Set<string>;
}

const renamesIn = memoize(({ files }: Facts): Renames => {
  const lines = files.flatMap(editedLines).filter(({ text }) => text.length <= LONGEST_LINE);
  const [removed, added] = [textsOfKind(lines, '-'), textsOfKind(lines, '+')];
  const onlyIn = (own: string[], other: string[]): Set<string> => {
    const theirs = new Set(other.flatMap(declaredIn));
    return new Set(own.flatMap(declaredIn).filter((name) => !theirs.has(name)));
  };
  const [gone, fresh] = [onlyIn(removed, added), onlyIn(added, removed)];
  // A declaration that changes in any other way is a new one.
  const keptAmong = (own: string[], names: Set<string>, other: string[], otherNames: Set<string>): Set<string> => {
    const theirs = new Set(other.map((line) => masked(line, otherNames)));
    const kept = own.filter((line) => theirs.has(masked(line, names)));
    return new Set(kept.flatMap(declaredIn).filter((name) => names.has(name)));
  };
  const [old, now] = [keptAmong(removed, gone, added, fresh), keptAmong(added, fresh, removed, gone)];
  return { old, now, before: new Set(removed.map((line) => masked(line, old))) };
});

/** Whether an added line has a new name, and is otherwise one that the change removes. */
export function onlyRenames(facts: Facts, line: string): boolean {
  const { now, before } = renamesIn(facts);
  const text = masked(line.slice(0, LONGEST_LINE), now);
  return text.includes('\0') && before.has(text);
}

/** Whether an added line is one that the change removes, with or without new names. */
export function wasThereBefore(facts: Facts, line: string): boolean {
  const { now, before } = renamesIn(facts);
  return before.has(masked(line.slice(0, LONGEST_LINE), now));
}

/** Whether two texts, from after and before the change, differ only in the names that it replaces. */
export function differInNames(facts: Facts, after: string, before: string): boolean {
  const { old, now } = renamesIn(facts);
  return after !== before && masked(after, now) === masked(before, old);
}
