// What the hunks alone can show.
import { type ChangedFile, pathsOf } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { isPlainDocument } from '../../model/file-roles.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { BuildStep } from '../facts/build.ts';
import type { Facts } from '../facts/facts.ts';
import { cannot, probablyCannot, unknown } from './answers.ts';

const ABOUT_DOCS =
  /(?:^|[\W_])(?:docs?|documentation|sphinx|doxygen|man|manpages?|html|readme|changelog|spell\w*|markdown\w*|release.?notes)(?:[\W_]|$)/i;
/** Many builds take their version from one of these. */
const CHANGELOG = /(?:^|\/)(?:change(?:log|s)|news|history)[^/]*$/i;

export const isAboutDocs = ({ failure }: BuildStep): boolean => ABOUT_DOCS.test(failure.target ?? '');

export function reachInDiff(facts: Facts, step: BuildStep, file: ChangedFile): Reach {
  const role = facts.roleOf(file);
  if (role === 'docs' && isUnreadDocument(step, file))
    return step.kind === 'compile' || step.kind === 'link'
      ? cannot(
          'document-in-diff',
          say`Only the diff was available, so we assume that the build does not read documentation.`,
        )
      : probablyCannot(
          'document-in-diff',
          say`${TheChange} changes the document ${file.path}. This step probably does not read it, but we cannot check that without the repository.`,
        );
  if (step.isOtherTest && pathsOf(file).every(step.isOtherTest))
    return facts.repository
      ? cannot('other-test', say`This file is another test.`)
      : probablyCannot(
          'other-test',
          say`${TheChange} changes another test, ${file.path}. The failing test probably does not read it, but we cannot check that without the repository.`,
        );
  return (
    facts.build.reachOfBuildFile(step, file) ??
    unknown(
      'no-repository',
      file,
      say`${TheChange} changes ${file.path}. Without the repository, we cannot tell whether this step uses it.`,
    )
  );
}

function isUnreadDocument(step: BuildStep, file: ChangedFile): boolean {
  if (isAboutDocs(step) || !pathsOf(file).every(isPlainDocument)) return false;
  if (step.kind === 'link') return true;
  return (
    !pathsOf(file).some((path) => CHANGELOG.test(path)) && (file.status === 'modified' || step.kind !== 'configure')
  );
}
