// Puts each example to the product's own comparison, for a guilty change and for innocent ones.
import { ChangeIndex } from '../../src/triage/lean/change-index.ts';
import { kindOfFile } from '../../src/triage/lean/file-kinds.ts';
import { LineUp } from '../../src/triage/lean/line-up.ts';

/** Real logs often show less than a mined example, and many authors edit no test. Each example takes one of these in turn. */
const FORMS = [
  { editsTests: true, shown: {} },
  { editsTests: false, shown: {} },
  { editsTests: true, shown: {} },
  { editsTests: false, shown: { actual: '' } },
  { editsTests: true, shown: { actual: '' } },
  { editsTests: false, shown: { expected: '', actual: '', failedAt: undefined } },
];
/** How many commits after the culprit an innocent change comes. */
const DISTANCES = [1, 2, 4, 7, 12, 19];
/** A change this long before the culprit meets the same failure with no cause in the base, as with a flaky test. */
const BEFORE = 10;

export function* trialsOf({ commits, changes, examples }) {
  const indexes = new Map();
  for (const [number, { age, test, codeNames }] of examples.entries()) {
    const { editsTests, shown } = FORMS[number % FORMS.length];
    const failing = { ...test, ...shown };
    const forgetful = new Set(commits.slice(0, age + 1));
    // The culprit forgot its update to the test, and nobody has made it since.
    const indexOf = (commit, files, subjects = [commit.subject]) => {
      const isLeftOut = ({ path }) =>
        (forgetful.has(commit) && test.files.includes(path)) || (!editsTests && kindOfFile(path) === 'test');
      const kept = files.filter((file) => !isLeftOut(file));
      const key = `${commit.id} ${kept.length} ${subjects.length} ${kept.length < files.length && editsTests && test.name}`;
      if (!indexes.has(key)) indexes.set(key, new ChangeIndex(kept, subjects));
      return indexes.get(key);
    };
    if (indexes.size > 400) indexes.clear();
    const trialAt = (role, at, hasHistory) => {
      const originals = new Map(
        commits
          .slice(at + 1, at + 201)
          .map((commit) => [forgetful.has(commit) ? withoutTest(commit, test) : commit, commit]),
      );
      const history = {
        recent: () => ({ commits: [...originals.keys()], isCutShort: false }),
        changesOf: (some) => new Map(some.map((commit) => [commit, changes.get(originals.get(commit))])),
      };
      // A diff alone has no commit message.
      const change = indexOf(commits[at], changes.get(commits[at])?.files ?? [], hasHistory ? undefined : []);
      const lineUp = new LineUp(change, [failing], codeNames, hasHistory ? history : undefined, (commit, files) =>
        indexOf(originals.get(commit), files),
      );
      return { role, hasHistory, lineUp, test: failing, culprit: commits[age].id };
    };
    const [near, far] = [0, 3].map(
      (shift) => age - DISTANCES[(Math.floor(number / FORMS.length) + shift) % DISTANCES.length],
    );
    yield trialAt('guilty', age, true);
    yield trialAt('innocent', near, true);
    yield trialAt('innocent', far, true);
    yield trialAt('flaky', age + BEFORE, true);
    yield trialAt('guilty', age, false);
    yield trialAt('innocent', near, false);
    yield trialAt('innocent', far, false);
  }
}

const withoutTest = (commit, { files }) => ({ ...commit, paths: commit.paths.filter((path) => !files.includes(path)) });
