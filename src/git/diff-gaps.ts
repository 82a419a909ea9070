// The parser reads hunks, and skips every other line in silence. This finds what those lines say is missing.
import { firstOf } from '../model/collections.ts';
import { type Prose, say } from '../model/text/prose.ts';

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const FILE_START = /^(?:diff -|Index: |--- \S)/;
/** The lines of a file's header, the table of `--stat`, and what surrounds a paste. */
const UNDERSTOOD =
  /^(?:diff (?!--c(?:c|ombined) )|Index: |={10}|--- |\+\+\+ |index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) |\\ |```|~~~|<\/details>$|https?:\/\/\S+$|---$| \S.{0,1000} \| | (?:create mode|delete mode|rename|mode change) )/;
/** Free text follows: the message of a mail or commit, a signature, or binary data. */
const TEXT_START =
  /^(?:>?From:? |_{20}|Subject: |Date: |commit [\da-f]{7}|[\da-f]{7,64} |# HG changeset|-- ?$|literal \d|delta \d)/;
/** These tell of a change that is not shown, and may directly follow a commit's message. */
const OMISSION =
  /^(?:Submodule .{1,1000} (?:[\da-f]{4,64}\.\.|contains \w+ content$)|Only in .{1,1000}: |(?:Binary files|Files) .{1,2000} differ$|diff --c(?:c|ombined) |\* Unmerged path |Patch is .{1,30}, truncated |Merge: [\da-f]{7})/;
/** A line of a file's header, and what must come after it. The ids are those of no file and of an empty one. */
const MUST_FOLLOW: [line: RegExp, next: RegExp][] = [
  [
    /^diff --git /,
    /^(?:--- |Binary files |index |old mode |(?:new|deleted) file mode |(?:dis)?similarity |rename |copy )/,
  ],
  [/^diff /, /^--- /],
  [/^index (?!(?:0+|e69de29\w*|473a0f4\w*)\.\.(?:0+|e69de29\w*|473a0f4\w*)$)/, /^(?:--- |Binary files )/],
  [/^\+\+\+ /, /^@@ /],
];

export const tellsOfOmission = (diff: string): boolean => diff.split('\n').some((line) => OMISSION.test(line));

/** Why these diffs are not a whole change, if they are not. */
export function gapIn(diffs: string[]): Prose | undefined {
  const outlines = diffs.map(outlineOf);
  const lines = outlines.flat();
  return firstOf(outlines, unreadIn) ?? missingPatch(lines) ?? missingFiles(lines);
}

/** The diff without the bodies of its hunks, which may hold any text. */
function outlineOf(diff: string): string[] {
  const [lines, outline]: [string[], string[]] = [diff.split('\n'), []];
  for (let at = 0; at < lines.length;) {
    const line = lines[at++] ?? '';
    const [isHunk, oldCount = 1, newCount = 1] = HUNK.exec(line) ?? [];
    const first = at;
    let [left, hasEdit] = [isHunk ? Number(oldCount) + Number(newCount) : 0, false];
    for (; left > 0 && at < lines.length; at++) {
      const kind = lines[at]?.[0];
      const isEdit = kind === '+' || kind === '-';
      hasEdit ||= isEdit;
      if (kind !== '\\') left -= isEdit ? 1 : 2;
    }
    // A hunk of `--word-diff` seems to edit nothing, so its first line stands for it as one that is not understood.
    if (line !== '') outline.push(isHunk && !hasEdit ? (lines[first] ?? '') : line);
  }
  return outline;
}

function unreadIn(outline: string[]): Prose | undefined {
  // Any text may introduce a diff of git's, because all the ways in which git leaves something out are known.
  let [isInText, header] = [outline.find((line) => FILE_START.test(line))?.startsWith('diff --git '), ''];
  for (const [at, line] of outline.entries()) {
    const isOfGitHeader = line.startsWith('Binary files ') && /^(?:index|diff --git) /.test(outline[at - 1] ?? '');
    if (isOfGitHeader) continue;
    if (OMISSION.test(line)) return say`the diff says ${line} and does not show those edits`;
    if (FILE_START.test(line)) [isInText, header] = [false, line];
    isInText ||= TEXT_START.test(line);
    if (isInText || HUNK.test(line) || announcedBy(line) > 0) continue;
    if (!UNDERSTOOD.test(line)) return say`the diff has a line that we do not understand, ${line}`;
    if (MUST_FOLLOW.find(([form]) => form.test(line))?.[1].test(outline[at + 1] ?? '') === false)
      return say`the diff shows no edits after ${header}`;
  }
  return undefined;
}

function missingPatch(lines: string[]): Prose | undefined {
  const parts = lines.flatMap((line) => {
    const [, number, total] = /^Subject: .{0,200}?\[[^\]]{0,100}?\b(\d{1,4})\/(\d{1,4})\]/.exec(line) ?? [];
    return total ? [{ number: Number(number), total: Number(total) }] : [];
  });
  const present = new Set(parts.map(({ number, total }) => `${number}/${total}`));
  for (const total of new Set(parts.map((part) => part.total)))
    for (let number = 1; number <= total; number++)
      if (!present.has(`${number}/${total}`)) return say`patch ${number} of a series of ${total} is missing`;
  return undefined;
}

const announcedBy = (line: string): number => Number(/^ (\d+) files? changed/.exec(line)?.[1] ?? 0);

/** A cover letter counts the files of all the patches that follow it. */
function missingFiles(lines: string[]): Prose | undefined {
  const start = lines.some((line) => line.startsWith('diff --git ')) ? 'diff --git ' : '+++ ';
  let following = lines.filter((line) => line.startsWith(start)).length;
  for (const line of lines) {
    if (announcedBy(line) > following) return say`the diff announces ${announcedBy(line)} files and holds ${following}`;
    if (line.startsWith(start)) following--;
  }
  return undefined;
}
