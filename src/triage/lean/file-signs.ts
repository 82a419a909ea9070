// Signs in which files a change edits.
import { best, firstOf } from '../../model/collections.ts';
import { folderOf } from '../../model/text/paths.ts';
import { count, listOf, say, trusted } from '../../model/text/prose.ts';
import { kindOfFile } from './file-kinds.ts';
import type { Wanted } from './name-index.ts';
import { evidenceAt, saturated, type Sign } from './sign.ts';
import { partsOfPath, quotable, termsOfNames } from './terms.ts';

/** A project with this many code files is half as small as can be. */
const SMALL_PROJECT = 70;

function sharedWords(wanted: Wanted[], path: string): string {
  const terms = termsOfNames(partsOfPath(path));
  const shared = wanted.filter(({ term }) => terms.has(term));
  return quotable(best(shared, ({ worth, term }) => worth * term.length)[0]?.spelling ?? '');
}

export const fileNamedLikeTest: Sign = ({ topicInNames }, { change }) => {
  const match = change.codeNames.closestTo(topicInNames);
  return (
    match && {
      strength: saturated(match.worth, 1),
      reason: (who) => ({
        text: say`The test's name or command contains ${sharedWords(topicInNames, match.path)}, and ${who} edits ${match.path}.`,
        file: match.path,
      }),
    }
  );
};

export const testNamesOtherCode: Sign = ({ topicInNames, namesake }, { change }) => {
  const gap = (namesake?.worth ?? 0) - (change.codeNames.closestTo(topicInNames)?.worth ?? 0);
  if (!namesake || gap < 0.01) return undefined;
  return {
    strength: saturated(gap, 1),
    reason: (who) => ({
      text: say`The test's name and command point to code such as ${namesake.path}, which ${who} does not change.`,
      file: namesake.path,
    }),
  };
};

export const changedWithTestBefore: Sign = ({ companions, background }, { change, commit }) => {
  const sightings = [...companions].flatMap(([path, commits]) => {
    const together = commits.filter((each) => each !== commit).length;
    if (together === 0 || !change.byPath.has(path) || kindOfFile(path) !== 'code') return [];
    const inAll = background.commitsThatChanged(path).filter((each) => each !== commit).length;
    return [{ path, together, strength: Math.sqrt(together / (inAll + 1)) }];
  });
  const [closest] = best(sightings, ({ strength }) => strength);
  return (
    closest && {
      strength: closest.strength,
      reason: (who) => ({
        text: say`${count(closest.together, 'recent commit')} changed this test together with ${closest.path}, which ${who} edits.`,
        file: closest.path,
      }),
    }
  );
};

export const editsOnlyDistantTests: Sign = ({ test }, { change }) => {
  const [file] = test.files;
  const nearby = change.testsByFolder.get(folderOf(file ?? '')) ?? [];
  if (!file || change.files.test.length === 0 || nearby.length > 0) return undefined;
  return {
    strength: 1,
    reason: (who) => ({
      text: say`The tests that ${who} edits are in ${listOf(change.testsByFolder.keys(), 2)}, and none is in this test's folder.`,
    }),
  };
};

export const editsNoCode: Sign = ({ test }, { change }) => {
  const editsInput = [...test.files, ...test.configs].some((path) => change.byPath.has(path));
  if (change.files.code.length > 0 || change.flagEdit || editsInput) return undefined;
  return {
    strength: 1,
    reason: (who) => ({
      text: say`Apart from comments, ${who} changes neither the test nor the project's code.`,
    }),
  };
};

export const editsSmallProject: Sign = ({ background }, { change }) => {
  const files = background.codeNames?.paths.length;
  const [edited] = change.files.code;
  if (!files || !edited) return undefined;
  return {
    strength: 1 - saturated(files, SMALL_PROJECT),
    reason: (who) => ({
      text: say`In a project with only ${count(files, 'code file')}, any edit can affect the test, and ${who} edits ${edited.path}.`,
      file: edited.path,
    }),
  };
};

export const movesSubmodule: Sign = (_, { change: { submodule } }) =>
  submodule === undefined
    ? undefined
    : {
        strength: 1,
        reason: (who) => ({ text: say`Any test can be affected by the submodule ${submodule}, which ${who} updates.` }),
      };

export const editsBuildFlags: Sign = (_, { change: { flagEdit } }) =>
  flagEdit && {
    strength: 1,
    reason: (who) =>
      evidenceAt(
        flagEdit,
        say`Any test can be affected by the build settings that ${who} edits in ${flagEdit.file.path}.`,
      ),
  };

export const editsTest: Sign = ({ test }, { change }) => {
  const file = firstOf(test.files, (path) => change.byPath.get(path));
  return (
    file && {
      strength: file.status === 'added' ? 1 : 0.5,
      reason: (who) => ({
        text: say`The test uses the file ${file.path}, which ${who} ${trusted(file.status === 'added' ? 'adds' : 'edits')}.`,
        file: file.path,
      }),
    }
  );
};

export const editsTestConfig: Sign = ({ test }, { change }) => {
  const file = test.configs.find((path) => change.byPath.has(path));
  return file === undefined
    ? undefined
    : { strength: 1, reason: (who) => ({ text: say`The test is set up by ${file}, which ${who} edits.`, file }) };
};

export const editsFileInStack: Sign = ({ test }, { change }) => {
  const depth = test.stack.findIndex((path) => change.byPath.has(path) && !test.files.includes(path));
  const file = test.stack[depth];
  return file === undefined
    ? undefined
    : {
        strength: 1 - saturated(depth, 3),
        reason: (who) => ({ text: say`The stack trace includes ${file}, which ${who} edits.`, file }),
      };
};
