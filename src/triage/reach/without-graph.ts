// Reach where the step's inputs are not known. Only a document that nothing names can be shown not to matter.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { roleOf } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { say } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { BuildStep } from '../facts/build.ts';
import type { Facts, RepositoryFacts } from '../facts/facts.ts';
import { knownTest } from '../tests/known-test.ts';
import { cannot, unknown } from './answers.ts';
import { isAboutDocs, reachInDiff } from './from-diff.ts';
import { listsAFolder, type Mentions, mentionsIn } from './mentions.ts';
import { mentionsAmong, reachByMention, reachThroughCi } from './named.ts';
import { namesOf } from './other-names.ts';

/** Reading more than this, to excuse a document, would take longer than all the rest. */
const MOST_FILES_SEARCHED = 5000;
const INCLUDED = /\b(?:include|import|incbin|embed)[ \t(]{0,9}\\?["<]([^">\\\n]{1,500})/g;

export function notUnderstood(facts: Facts, file: ChangedFile): Reach {
  return facts.roleOf(file) === 'ci'
    ? unknown('sets-up-job', file, say`${TheChange} changes ${file.path}, which may change how the job is set up.`)
    : unknown(
        'not-understood',
        file,
        say`${TheChange} changes ${file.path}, and we cannot tell whether this step uses it.`,
      );
}

export function reachWithoutGraph(facts: RepositoryFacts, step: BuildStep, file: ChangedFile): Reach {
  if (facts.roleOf(file) !== 'docs') {
    const fromDiff = reachInDiff(facts, step, file);
    return fromDiff.answer === 'cannot' ? fromDiff : notUnderstood(facts, file);
  }
  const mentions = mentionsAnywhere(facts);
  const isOnlyDocument = namesOf(facts, file).every((name) => roleOf(name) === 'docs');
  if (!mentions || !isOnlyDocument || isAboutDocs(step)) return notUnderstood(facts, file);
  return (
    reachByMention(facts, mentions, file) ??
    reachThroughCi(facts, step, file) ??
    reachByListing(facts, step, file) ??
    cannot('unnamed-document', say`Nothing in the build, the tests or the workflows names this document.`)
  );
}

/** Code that lists a folder can read a document without naming it. */
function reachByListing(facts: RepositoryFacts, { failure, kind }: BuildStep, file: ChangedFile): Reach | undefined {
  const lister = kind === 'test' ? listerIn(facts, failure) : undefined;
  return lister
    ? unknown(
        'folder-searched',
        file,
        say`${TheChange} changes ${file.path}, and ${lister} lists the files of a folder.`,
      )
    : undefined;
}

const listerIn = memoize((facts: RepositoryFacts, failure: Failure): string | undefined => {
  const { repository } = facts;
  const places = [...knownTest(facts, failure).places, ...failure.locations];
  const paths = places.flatMap(({ file }) => repository.fileNamed(file) ?? []);
  return [...repository.texts('head', paths)].find(([, text]) => listsAFolder(text))?.[0];
});

const mentionsAnywhere = memoize((facts: RepositoryFacts): Mentions | undefined => {
  const { repository } = facts;
  const paths = [...repository.snapshots.head.files.keys()].filter((path) => roleOf(path) !== 'ci');
  if (paths.length > MOST_FILES_SEARCHED) return undefined;
  const mentions = mentionsAmong(
    facts,
    paths.filter((path) => roleOf(path) !== 'docs'),
  );
  // A link in a document reads nothing, but a document that is compiled may include another.
  const documents = paths.filter((path) => roleOf(path) === 'docs');
  for (const [from, text] of repository.texts('head', documents))
    mentions.add(mentionsIn(Array.from(text.matchAll(INCLUDED), ([, name]) => name).join('\n'), from));
  return mentions;
});
