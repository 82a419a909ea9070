import type { Hint } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { citeEdit, citeFile, editWithin } from '../facts/evidence.ts';
import { type EditedLine, type Facts, mentions } from '../facts/facts.ts';
import { filesIn, filesInScript, mentionOf } from '../reach/from-log.ts';
import { rule } from '../rule.ts';
import { isManifestOf } from './dependency/manifests.ts';

const WEIGHTS = { writtenLine: 2, removedName: 1.5, namedFile: 1.2, inScript: 1 };
/** A file and line, as compilers, shells and Python print them. */
const PLACE = /([^\s"'`<>()[\]:,]{1,500})(?::|: line |", line )(\d{1,9})\b/g;
const OTHER_LANGUAGE = /\.(?:go|rs|[cm]?tsx?|java|kt|scala)$/;
const NAME = /(?<=['`‘"]|undefined: (?:\w{1,99}\.)?)\w{3,99}(?=['`’"]|$)/g;
const ONLY_ADVISES = /warning|\bnote:/i;

/** For output that no other rule understands. */
export const namedPlace = rule({
  id: 'named-place',
  stage: 'lean',
  appliesTo: ['unrecognised', 'missing-tool', 'dependency', 'compile-error'],
  claims(failure, facts): Hint[] {
    const { detail, locations } = failure;
    if (detail.type === 'compile-error') {
      const isOtherLanguage = OTHER_LANGUAGE.test(locations[0]?.file ?? '');
      const lost = isOtherLanguage ? removedName(facts, failure) : undefined;
      return lost ? [{ type: 'hint', weight: WEIGHTS.removedName, evidence: [lost] }] : [];
    }
    const written = writtenLine(facts, failure);
    if (written) return [{ type: 'hint', weight: WEIGHTS.writtenLine, evidence: [written] }];
    const [named] = failure.isOwnMessage ? [] : filesIn(facts, failure.message);
    if (named) {
      const evidence = [citeFile(named, mentionOf(named))];
      return [{ type: 'hint', weight: WEIGHTS.namedFile, evidence }];
    }
    // The rules for dependencies have weighed the package manager's own files.
    const run = filesInScript(facts, failure).find(
      (file) => detail.type !== 'dependency' || !isManifestOf(detail.manager, file),
    );
    if (!run) return [];
    const evidence = [citeFile(run, say`${TheChange} changes ${run.path}, which the step's commands name.`)];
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
        edit &&
        citeEdit(edit, say`The error points to line ${edit.line.newLine} of ${file.path}, which ${theChange} wrote.`)
      );
    },
  );
}

function removedName(facts: Facts, { message }: Failure): Evidence | undefined {
  return firstOf(message.match(NAME) ?? [], (name) => {
    const editOf = (kind: '+' | '-'): EditedLine | undefined =>
      facts.findEdit(kind, ['other'], (text) => mentions(text, name));
    const edit = editOf('+') ? undefined : editOf('-');
    return (
      edit &&
      citeEdit(edit, say`The error is about ${name}, and ${theChange} removes that name from ${edit.file.oldPath}.`)
    );
  });
}
