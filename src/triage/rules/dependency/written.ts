import { type ChangedFile, type DiffLine, editedLines } from '../../../model/change.ts';
import type { Claim } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { DependencyDetail } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../facts/evidence.ts';
import { rule } from '../../rule.ts';
import { filesThatMayAsk, isManifestOf } from './manifests.ts';
import { howToMend, mayBeAnOutage, problemOf } from './wording.ts';

const VERSION_IN_ADDRESS = /\d{1,9}(?:\.\d{1,9}){1,3}|\b[\da-f]{12,64}\b/g;
/** A hash or a commit is its own proof. A version number could be any package's. */
const IS_HASH = /^[\da-f]{7,128}$|^sha\d{1,3}-/i;
/** A version, a place to get a package from, or a package's name alone in a list. */
const REQUIREMENT =
  /["'=^~<>@ ]v?\d{1,9}(?:\.[\dx*]|["'])|\b(?:git|path|workspace|file|npm)\b ?[=:+]|"(?:\*|latest)"|^\s*"[\w.[\]-]{1,200}",?\s*$/;

/** Package managers ignore case, and the difference between a hyphen and an underscore. */
const plain = (text: string): string => text.toLowerCase().replaceAll('_', '-');

/** Whether a line has a name or a version whole: not `zlib` in `zlib-ng`, nor `2.1` in `2.1.3`. */
function spells(line: string, word: string): boolean {
  const [text, wanted] = [plain(line), plain(word)];
  const mayPrecede = /^\d/.test(wanted) ? /^[^\d.]?$/ : /^[^\w-]?$/;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
    const after = text.slice(at + wanted.length, at + wanted.length + 2);
    if (mayPrecede.test(text.charAt(at - 1)) && !/^(?:[a-z\d]|-[a-z]|\.\d)/.test(after)) return true;
  }
  return false;
}

const asks = ({ text }: DiffLine): boolean => !/^\s*(?:#|\/\/)/.test(text);

/** The added lines that spell a word, unless the change only moves or rewrites lines that spelled it already. */
function newLinesWith(files: ChangedFile[], word: string): { file: ChangedFile; line: DiffLine }[] {
  const edits = files.flatMap((file) =>
    editedLines(file)
      .filter((line) => asks(line) && spells(line.text, word))
      .map((line) => ({ file, line })),
  );
  const added = edits.filter(({ line }) => line.kind === '+');
  return added.length > edits.length - added.length ? added : [];
}

/** Whether the edit's hunk or its file says which dependency it is about. */
function isAbout({ file, line }: { file: ChangedFile; line: DiffLine }, subjects: string[]): boolean {
  const hunk = file.hunks?.find(({ lines }) => lines.includes(line));
  const near = hunk?.lines.filter(({ newLine }) => Math.abs(newLine - line.newLine) <= 3).map(({ text }) => text) ?? [];
  const around = plain([file.path, hunk?.heading, ...near].join('\n'));
  const stems = subjects.flatMap((subject) =>
    subject.includes('://')
      ? subject
          .split('/')
          .slice(3)
          .flatMap((part) => /^[a-z]{3,}/i.exec(part) ?? [])
      : [baseName(subject)],
  );
  return subjects.length === 0 || stems.some((stem) => around.includes(plain(stem)));
}

function tieOf(files: ChangedFile[], { manager, problem, subjects, versions }: DependencyDetail): Evidence | undefined {
  const inAddresses = subjects.flatMap(
    (subject) =>
      subject
        .split('://')[1]
        ?.replace(/^[^/]*/, '')
        .match(VERSION_IN_ADDRESS) ?? [],
  );
  const byVersion = firstOf([...versions, ...inAddresses], (version) => {
    const edit = newLinesWith(files, version).find((each) => IS_HASH.test(version) || isAbout(each, subjects));
    return edit && citeEdit(edit, say`${TheChange} asks for ${version} in ${edit.file.path}.`);
  });
  const byName = firstOf(subjects, (subject) => {
    const [edit] = newLinesWith(files, subject);
    return edit && citeEdit(edit, say`${TheChange} asks for ${subject} in ${edit.file.path}.`);
  });
  if (byVersion ?? byName) return byVersion ?? byName;
  // A manifest also holds scripts and descriptions, which the lock file does not record.
  const isLocked = ({ text }: DiffLine): boolean =>
    subjects.length > 0 ? subjects.some((subject) => spells(text, subject)) : REQUIREMENT.test(text);
  const manifest =
    problem === 'stale-lock-file'
      ? files.find((file) => isManifestOf(manager, file) && (!file.hunks || editedLines(file).some(isLocked)))
      : undefined;
  return manifest && citeFile(manifest, say`${TheChange} changes ${manifest.path}.`);
}

export const writtenDependency = rule({
  id: 'dependency/written',
  stage: 'change',
  appliesTo: ['dependency'],
  claims({ detail, message }, facts): Claim[] {
    const tie = tieOf(filesThatMayAsk(facts, detail.manager), detail);
    const nextStep = howToMend(detail);
    const remark: Claim = {
      type: 'remark',
      problem: problemOf(detail),
      evidence: [],
      nextStep,
      advisesFix: !mayBeAnOutage(detail),
    };
    if (!tie) return [remark];
    if (!mayBeAnOutage(detail) || message.includes('was not found in the'))
      return [remark, { type: 'blame', cause: 'dependency-error', evidence: [tie], nextStep }];
    const text = say`pip prints the same error for a package that does not exist as for an index that is down.`;
    return [remark, { type: 'hint', feature: 'editsInput', evidence: [tie, { text }], nextStep }];
  },
});
