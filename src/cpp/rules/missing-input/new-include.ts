import { editedLines } from '../../../model/change.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { addedLineAt, citeEdit } from '../../../triage/facts/evidence.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import type { FailureOf } from '../../../triage/rule.ts';
import { projectOf } from '../../project/project.ts';
import { compileStep } from '../../project/steps.ts';
import { includeChain, includesIn } from '../../source/includes.ts';
import { includedAtBase } from '../compile/edits.ts';

/** The added `#include` by which a compile now asks for a file that it did not ask for at the base. */
export function newInclude(facts: Facts, failure: FailureOf<'missing-file'>): Evidence | undefined {
  const project = projectOf(facts);
  const { file } = failure.detail;
  const { sources } = compileStep(facts, failure);
  const cite = (edit: EditedLine | undefined): Evidence | undefined =>
    edit && citeEdit(edit, say`${TheChange} adds an include that needs ${baseName(file)}.`);
  const inLog = firstOf(failure.locations, (place) => addedLineAt(facts, place));
  if (!project || !sources) return cite(inLog);

  const asksForIt = (graph: typeof project.includes, path: string): boolean =>
    graph.includesOf(path).some(({ name }) => name === file);
  const before = includedAtBase(facts, failure);
  if ([...before.keys()].some((path) => asksForIt(project.baseIncludes, path))) return undefined;
  const now = project.includes.reach(sources);
  const asker = [...now.keys()].find((path) => asksForIt(project.includes, path));
  const chain = asker === undefined ? [] : [...includeChain(now, asker), file];
  const added = firstOf(chain.entries(), ([index, path]) => {
    const changed = facts.changedAt(path);
    const next = baseName(chain[index + 1] ?? '');
    const line =
      changed &&
      editedLines(changed).find(
        ({ kind, text }) => kind === '+' && includesIn(text).some((name) => baseName(name) === next),
      );
    return changed && line && { file: changed, line };
  });
  return cite(added ?? inLog);
}
