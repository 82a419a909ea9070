// A comment changes no code, but it moves the lines below it, and a program can print or test its own line numbers.
import type { Project } from '../facts/project.ts';
import { type ChangedFile, editedLines } from '../model/change.ts';
import { identifiersIn } from '../text/plain.ts';

const READS_ITS_LINE = new Set(['__LINE__', '__builtin_LINE', 'source_location']);
const MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
/** Such a macro ends the program, and its message then names the file, which the log shows. */
const ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;

export function movesRecordedLine(project: Project, file: ChangedFile): boolean {
  const hunks = file.hunks ?? [];
  const isShifted = hunks.some(({ lines }) => lines.some((line) => line.kind === ' ' && line.oldLine !== line.newLine));
  const edits = editedLines(file);
  if (!isShifted && 2 * edits.filter(({ kind }) => kind === '+').length === edits.length) return false;

  const texts = project.texts('head', [...project.includes.reach([file.path]).keys()]);
  const macros = [...texts.values()].flatMap((text) => [...text.matchAll(MACRO)]);
  const recording = new Set(READS_ITS_LINE);
  for (let size = 0; size < recording.size;) {
    size = recording.size;
    for (const [, name = '', body = ''] of macros)
      if (!ENDS_THE_PROGRAM.test(name) && identifiersIn(body).some((word) => recording.has(word))) recording.add(name);
  }
  const below = (texts.get(file.path) ?? '').split('\n').slice((edits[0]?.newLine ?? 1) - 1);
  return identifiersIn(below.join('\n')).some((word) => recording.has(word));
}
