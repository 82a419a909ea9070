// Finds a job's entry in its workflow file, by the name that GitHub shows for it.
import type { Job } from '../../model/failure.ts';
import { isRunStep } from '../../model/run-step.ts';
import type { Tree } from '../../model/tree.ts';
import { documentAt, type Fields, fieldsOf, listOf, type UsedParts, without, wordOf } from './documents.ts';
import { filledIn, mayBeNamed, rowsOf } from './matrix.ts';
import { areStepsUnderstood, filesUsedBy, isJobUnderstood, localPath, stepsOf } from './steps.ts';

/** As deep as GitHub lets workflows call each other. */
const MOST_LEVELS = 10;
const MOST_ENTRIES = 20;
/** These decide only whether a workflow starts. */
const FILTERS = ['paths', 'paths-ignore', 'branches', 'branches-ignore', 'tags', 'tags-ignore', 'types'];

export interface Entry {
  path: string;
  workflow: Fields;
  job: Fields;
  /** The rows of its matrix that may have this name. Undefined where they cannot be listed. */
  rows: Fields[] | undefined;
  /** For a job that calls a workflow of the same repository, the entries there. */
  called: Entry[];
}

function entriesNamed(tree: Tree, path: string, name: string, level: number, budget: { left: number }): Entry[] {
  const workflow = (level < MOST_LEVELS && budget.left-- > 0 && documentAt(tree, path)) || {};
  return Object.entries(fieldsOf(workflow.jobs)).flatMap(([id, fields]) => {
    const job = fieldsOf(fields);
    const rows = rowsOf(fieldsOf(job.strategy).matrix);
    // A job of a called workflow is shown as "caller / called".
    const parts = name.split(' / ', MOST_LEVELS);
    const splits = job.uses ? parts.slice(1).map((_, at) => parts.slice(0, at + 1).join(' / ')) : [name];
    return splits.flatMap((own): Entry[] => {
      const fits = (row?: Fields): boolean => mayBeNamed(wordOf(job.name ?? id), row, own);
      const named = rows?.filter(fits);
      if (named ? named.length === 0 : !fits()) return [];
      const callee = localPath(job.uses);
      const called = callee ? entriesNamed(tree, callee, name.slice(own.length + 3), level + 1, budget) : [];
      return [{ path, workflow, job, rows: named, called }];
    });
  });
}

/** Every entry that may be the job's. There are none where its workflow is not known. */
export function entriesOf(tree: Tree, { name, workflowPath }: Job): Entry[] {
  return workflowPath === undefined ? [] : entriesNamed(tree, workflowPath, name, 0, { left: MOST_ENTRIES });
}

/** All that a job's run is made from: its entry, its workflow's settings, the jobs that it needs, and what they use. */
export function partsUsedBy(tree: Tree, entries: Entry[]): { parts: UsedParts; isUnderstood: boolean } {
  const parts: UsedParts = new Map();
  let isUnderstood = true;
  const wholeFiles = new Set<string>();
  const pending = [...entries];
  for (const { path, workflow, job, rows, called } of pending) {
    const needed = new Set(listOf(job.needs).map(wordOf));
    const jobNamed = (id: string): Fields => fieldsOf(fieldsOf(workflow.jobs)[id]);
    for (const id of needed) for (const other of listOf(jobNamed(id).needs)) needed.add(wordOf(other));
    const others = [...needed].map(jobNamed);
    const triggers = Object.entries(fieldsOf(workflow.on))
      .filter(([event]) => event !== 'schedule')
      .map(([event, settings]) => [event, without(fieldsOf(settings), ...FILTERS)]);
    const own = rows ? { ...job, strategy: rows } : job;
    const used = [without(workflow, 'name', 'run-name', 'on', 'jobs'), triggers, own, others];
    parts.set(path, (parts.get(path) ?? '') + JSON.stringify(used));
    pending.push(...called);
    for (const user of called.length > 0 ? others : [job, ...others])
      for (const file of filesUsedBy(tree, user)) wholeFiles.add(file);
    // A run that another workflow starts works on what that one made.
    isUnderstood &&=
      !JSON.stringify(workflow.on ?? '').includes('"workflow_run"') &&
      [job, ...others].every((each) => isJobUnderstood(tree, workflow, each));
  }
  for (const file of wholeFiles) {
    const document = documentAt(tree, file);
    parts.set(file, document ? JSON.stringify(document) : (tree.files.get(file) ?? ''));
    const jobs = Object.values(fieldsOf(document?.jobs));
    for (const user of [document?.runs, ...jobs]) for (const inner of filesUsedBy(tree, user)) wholeFiles.add(inner);
    isUnderstood &&=
      document !== undefined &&
      areStepsUnderstood(tree, document.runs) &&
      jobs.every((job) => isJobUnderstood(tree, document, job));
  }
  return { parts, isUnderstood };
}

/** The lines of a job's scripts, with the values of its row filled in. An unknown value becomes a shell variable. */
export function scriptOf({ workflow, job, rows, called }: Entry): { line: string; isConditional: boolean }[] {
  if (called.length > 0) return called.flatMap(scriptOf);
  const matrix = rows?.length === 1 ? rows[0] : undefined;
  return stepsOf(job)
    .map(fieldsOf)
    .flatMap((step) => {
      const env = { ...fieldsOf(workflow.env), ...fieldsOf(job.env), ...fieldsOf(step.env) };
      const { build, run } = isRunStep(wordOf(step.uses)) ? fieldsOf(step.with) : step;
      const written = build ? `${wordOf(build)}\n${wordOf(run)}` : wordOf(run);
      const script = filledIn(written, { matrix, env, github: { workspace: '.' } }, '$unknown');
      return script.split('\n').map((line) => ({ line, isConditional: step.if !== undefined }));
    });
}
