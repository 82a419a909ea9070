import type { DependencyDetail } from '../../../model/failure.ts';
import { listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';

export function problemOf({ problem, subjects, versions }: DependencyDetail): Prose {
  const what = subjects.length > 0 ? listOf(subjects) : trusted('a dependency');
  const version = versions[0] ? trusted(say` ${versions[0]}`) : trusted('');
  switch (problem) {
    case 'not-found':
      return say`${what} could not be found`;
    case 'no-such-version':
      return say`the requested version${version} of ${what} could not be found`;
    case 'no-such-commit':
      return say`the commit, tag or branch${version} of ${what} could not be found`;
    case 'wrong-hash':
      return say`the download of ${what} does not have the expected hash`;
    case 'conflict':
      return say`the requested versions of the dependencies cannot be installed together`;
    case 'stale-lock-file':
      return say`the lock file does not match the list of dependencies`;
  }
}

const HOW_TO_MEND: Record<DependencyDetail['problem'], Prose> = {
  'not-found': say`Check the spelling of the name or address, and that the job has permission to read it. A re-run will not help.`,
  'no-such-version': say`Ask for a version that has been published for this platform. A re-run will not help.`,
  'no-such-commit': say`Push that commit or tag to the dependency's repository, or name one that is there.`,
  'wrong-hash': say`Check that the download is the one that you want, and then update the hash.`,
  conflict: say`Choose versions that can be installed together. A re-run will not help.`,
  'stale-lock-file': say`Update the lock file with the package manager, and commit it.`,
};

/** pip says nothing of an index that answers with an error. */
export const mayBeAnOutage = ({ manager, problem, subjects }: DependencyDetail): boolean =>
  manager === 'pip' && problem === 'not-found' && !subjects.some((subject) => subject.includes('://'));

export function howToMend(detail: DependencyDetail): Prose {
  return mayBeAnOutage(detail)
    ? say`Check the spelling of the name, and that it is published for this platform. If it is, the package index may have been down, so re-run the job.`
    : HOW_TO_MEND[detail.problem];
}
