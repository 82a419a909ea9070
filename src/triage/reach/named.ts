// A file that a script, a workflow or a running program names may be read by it.
import { mentionsOfFiles } from '../../cpp/inputs/inputs.ts';
import { partsOf } from '../../cpp/inputs/parts.ts';
import type { Build } from '../../cpp/project/build.ts';
import type { Step } from '../../cpp/project/steps.ts';
import type { ChangedFile } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { isCode, roleOf } from '../../model/file-roles.ts';
import { say, trusted } from '../../model/text/prose.ts';
import { unknown } from './answers.ts';
import { Mentions, mentionsIn } from './mentions.ts';
import { namesOf } from './other-names.ts';
import type { RepositoryFacts } from './repository-facts.ts';

const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** An item of a list of paths, as in a workflow's filter. It decides when a job runs, and reads nothing. */
const PATH_FILTER = /^[ \t]{0,80}(?:- ['"]?[\w.*/!-]{1,300}['"]?|paths(?:-ignore)?: .*)$/gm;

export function reachByMention(
  facts: RepositoryFacts,
  mentions: Mentions,
  file: ChangedFile,
  byFolder = true,
): Reach | undefined {
  const isTop = (folder: string): boolean => facts.project.isTopFolder(folder);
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
      file,
      say`This PR ${trusted(edit)}. ${mention.from} mentions that file or its folder, so this step may read it.`,
    )
  );
}

export function mentionsAmong(facts: RepositoryFacts, paths: string[]): Mentions {
  const mentions = new Mentions();
  for (const each of mentionsOfFiles(facts, paths)) mentions.add(each);
  return mentions;
}

const workflowsOf = ({ jobs }: Failure): (string | undefined)[] => jobs.map((job) => job.workflowPath);

/** The job's workflow, and the other files that may set the job up. */
export function textsOfCi(facts: RepositoryFacts, failure: Failure): Map<string, string> {
  const { project } = facts;
  const workflows = workflowsOf(failure);
  const isOwn = (path: string): boolean =>
    workflows.length === 0 || workflows.includes(undefined) || workflows.includes(path);
  return facts.memo(textsOfCi, workflows.join(), () =>
    project.texts(
      'head',
      [...project.snapshots.head.files.keys()].filter(
        (path) => roleOf(path) === 'ci' && (!WORKFLOW.test(path) || isOwn(path)),
      ),
    ),
  );
}

/** The job may prepare the build from any file that its workflow or scripts name. They name source folders for other ends. */
export function reachThroughCi(facts: RepositoryFacts, { failure }: Step, file: ChangedFile): Reach | undefined {
  const { project } = facts;
  const mentions = facts.memo(reachThroughCi, workflowsOf(failure).join(), () => {
    const direct = [...textsOfCi(facts, failure)].flatMap(([path, text]) =>
      mentionsIn(text.replace(PATH_FILTER, ''), path),
    );
    const scripts = direct.flatMap(({ path }) => project.includes.index.looselyEndingIn(path));
    const all = mentionsAmong(
      facts,
      scripts.filter((path) => roleOf(path) === 'other'),
    );
    all.add(direct);
    return all;
  });
  return reachByMention(facts, mentions, file, facts.roleOf(file) === 'docs');
}

/** A test's programs may open any file that their strings name. Only a test's own code opens source files. */
export function reachThroughPrograms(
  facts: RepositoryFacts,
  step: Step,
  build: Build,
  file: ChangedFile,
): Reach | undefined {
  const { kind, programs = [] } = step;
  if (kind !== 'test' || facts.roleOf(file) === 'cmake') return undefined;
  const isOwnCodeEnough = isCode(file.path) || file.path.endsWith('.td') || step.isOtherTest?.(file.path) === true;
  const mentions = facts.memo(build.head, `strings of ${programs.join()} ${isOwnCodeEnough}`, () => {
    const paths = isOwnCodeEnough
      ? programs
          .flatMap((name) => build.head.find(name) ?? [])
          .flatMap(({ sources }) => sources.map(({ path }) => path))
      : [...partsOf(facts, { kind, failure: step.failure, programs }, build)].flatMap((part) => [
          ...part.compiled.keys(),
        ]);
    return mentionsAmong(facts, paths.filter(isCode));
  });
  return reachByMention(facts, mentions, file, step.isOtherTest?.(file.path) !== true);
}
