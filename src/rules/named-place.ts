import { citeEdit, citeFile, editWithin } from '../facts/evidence.ts';
import type { Facts } from '../facts/facts.ts';
import type { Hint } from '../model/claim.ts';
import type { Failure } from '../model/failure.ts';
import type { Evidence } from '../model/finding.ts';
import { filesIn, filesInScript } from '../reach/from-log.ts';
import { firstOf } from '../text/collections.ts';
import { say } from '../text/prose.ts';
import { isManifestOf } from './dependency/manifests.ts';
import { rule } from './rule.ts';

const WEIGHTS = { writtenLine: 2, namedFile: 1.2, inScript: 1 };
/** As compilers, shells and Python write a place. */
const PLACE = /([^\s"'`<>()[\]:,]{1,500})(?::|: line |", line )(\d{1,9})\b/g;
const ONLY_ADVISES = /warning|\bnote:/i;

/** For output that no other rule understands. */
export const namedPlace = rule({
  id: 'named-place',
  stage: 'lean',
  appliesTo: ['unrecognised', 'missing-tool', 'dependency'],
  claims(failure, facts): Hint[] {
    const written = writtenLine(facts, failure);
    if (written) return [{ type: 'hint', weight: WEIGHTS.writtenLine, evidence: [written] }];
    const [named] = failure.isOwnMessage ? [] : filesIn(facts, failure.message);
    if (named) {
      const evidence = [citeFile(named, say`This PR changes ${named.path}, which is mentioned in the log.`)];
      return [{ type: 'hint', weight: WEIGHTS.namedFile, evidence }];
    }
    const { detail } = failure;
    // The rules for dependencies have weighed the package manager's own files.
    const run = filesInScript(facts, failure).find(
      (file) => detail.type !== 'dependency' || !isManifestOf(detail.manager, file),
    );
    if (!run) return [];
    const evidence = [citeFile(run, say`This PR changes ${run.path}, which the step's commands name.`)];
    return [{ type: 'hint', weight: WEIGHTS.inScript, evidence }];
  },
});

function writtenLine(facts: Facts, { message, excerpt }: Failure): Evidence | undefined {
  const lines = [message, ...excerpt.filter((line) => !ONLY_ADVISES.test(line))];
  return firstOf(
    lines.flatMap((line) => [...line.matchAll(PLACE)]),
    ([, path = '', line]) => {
      const file = facts.changedFile(path);
      const edit = file && editWithin(facts, 'head', file.path, Number(line));
      return (
        edit && citeEdit(edit, say`The error points to line ${edit.line.newLine} of ${file.path}, which this PR wrote.`)
      );
    },
  );
}
