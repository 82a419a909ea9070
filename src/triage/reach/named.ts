// A file that a script or a workflow names may be read by it.
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { roleOf } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { BuildStep } from '../facts/build.ts';
import { Facts, type RepositoryFacts } from '../facts/facts.ts';
import { WORKFLOW } from '../workflow/documents.ts';
import { unknown } from './answers.ts';
import { type Mention, Mentions, mentionsIn } from './mentions.ts';
import { namesOf } from './other-names.ts';

/** An item of a list of paths, as in a workflow's filter. It decides when a job runs, and reads nothing. */
const PATH_FILTER = /^[ \t]{0,80}(?:- ['"]?[\w.*/!-]{1,300}['"]?|paths(?:-ignore)?: .*)$/gm;

export function reachByMention(
  facts: RepositoryFacts,
  mentions: Mentions,
  file: ChangedFile,
  byFolder = true,
): Reach | undefined {
  const isTop = (folder: string): boolean => folder === '' || facts.build.holdsProject(folder);
  const mention = firstOf(
    namesOf(facts, file),
    (path) =>
      mentions.ofFile(path) ??
      (byFolder ? (mentions.ofPattern(path) ?? mentions.ofFolderAbove(path, isTop)) : undefined),
  );
  const edit = file.status === 'renamed' ? say`renames ${file.oldPath} to ${file.path}` : say`changes ${file.path}`;
  return (
    mention &&
    unknown(
      'mentioned',
      file,
      say`${TheChange} ${trusted(edit)}. ${mention.from} mentions that file or its folder, so this step may read it.`,
    )
  );
}

export function mentionsAmong(facts: RepositoryFacts, paths: string[]): Mentions {
  const mentions = new Mentions();
  for (const each of mentionsOfFiles(facts, paths)) mentions.add(each);
  return mentions;
}

const workflowsOf = ({ jobs }: Failure): (string | undefined)[] => jobs.map((job) => job.workflowPath);

const sameWorkflows = (failure: Failure): string[] => [workflowsOf(failure).join()];

/** The job's workflow, and the other files that may set the job up. */
export const textsOfCi = memoize(({ repository }: RepositoryFacts, failure: Failure): Map<string, string> => {
  const workflows = workflowsOf(failure);
  const isOwn = (path: string): boolean =>
    workflows.length === 0 || workflows.includes(undefined) || workflows.includes(path);
  const paths = [...repository.snapshots.head.files.keys()];
  return repository.texts(
    'head',
    paths.filter((path) => roleOf(path) === 'ci' && (!WORKFLOW.test(path) || isOwn(path))),
  );
}, sameWorkflows);

const mentionsInCi = memoize((facts: RepositoryFacts, failure: Failure) => {
  const direct = [...textsOfCi(facts, failure)].flatMap(([path, text]) =>
    mentionsIn(text.replace(PATH_FILTER, ''), path),
  );
  const scripts = direct.flatMap(({ path }) => facts.repository.index.looselyEndingIn(path));
  const all = mentionsAmong(
    facts,
    scripts.filter((path) => roleOf(path) === 'other'),
  );
  all.add(direct);
  return all;
}, sameWorkflows);

/** The job may prepare the build from any file that its workflow or scripts name. They name source folders for other ends. */
export function reachThroughCi(facts: RepositoryFacts, { failure }: BuildStep, file: ChangedFile): Reach | undefined {
  const mentions = mentionsInCi(facts, failure);
  return reachByMention(facts, mentions, file, facts.roleOf(file) === 'docs');
}

const mentionsByFile = memoize<Facts, [], Map<string, Mention[]>>(() => new Map());

/** What each of these files names. They are read in one batch, and each only once. */
export function mentionsOfFiles(facts: Facts, paths: string[]): Mention[][] {
  const known = mentionsByFile(facts);
  for (const [path, content] of facts.repository?.snapshots.head.read(paths.filter((path) => !known.has(path))) ?? [])
    known.set(path, content.includes(0) ? [] : mentionsIn(content.toString(), path));
  return paths.map((path) => known.get(path) ?? []);
}
