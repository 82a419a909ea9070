// A comment changes no code, but it moves the lines below it, and code can use its own line numbers.
import type { Step } from '../build/step.ts';
import type { Facts } from '../facts/facts.ts';
import type { Project } from '../facts/project.ts';
import { type ChangedFile, editedLines } from '../model/change.ts';
import { identifiersIn } from '../text/plain.ts';

/** When the number would have to make a difference. */
type Stage = 'building' | 'running';

const READS_ITS_LINE = ['__LINE__', '__builtin_LINE', 'source_location'];
const MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
/** Such a macro ends the program, and its message then names the file, which the log shows. */
const ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;
/** Beside the file's name, the number is only handed to something that prints it. */
const PRINTED_PLACE = /__FILE__[\s,\\]{1,200}__LINE__/g;

export function movesLineFor(facts: Facts, { kind, failure }: Step, file: ChangedFile): boolean {
  if (failure.detail.type === 'missing-file') return false;
  return movesRecordedLine(facts, file, kind === 'compile' || kind === 'link' ? 'building' : 'running');
}

export function movesRecordedLine({ project }: Facts, file: ChangedFile, stage: Stage): boolean {
  const shown = (file.hunks ?? []).flatMap(({ lines }) => lines);
  const moved = shown.filter((line) => line.kind === ' ' && line.oldLine !== line.newLine);
  const edits = editedLines(file);
  if (moved.length === 0 && 2 * edits.filter(({ kind }) => kind === '+').length === edits.length) return false;

  const wordsIn = (text: string): string[] =>
    identifiersIn(stage === 'building' ? text.replace(PRINTED_PLACE, '') : text);
  const lines = project?.text('head', file.path)?.split('\n');
  const below = lines?.slice((edits[0]?.newLine ?? 1) - 1) ?? [...moved, ...edits].map(({ text }) => text);
  const recording = new Set(READS_ITS_LINE);
  const macros = (project ? macrosSeenBy(project, file.path) : [])
    .filter(({ name }) => stage === 'building' || !ENDS_THE_PROGRAM.test(name))
    .map(({ name, body }) => ({ name, words: wordsIn(body) }));
  for (const word of recording) for (const { name, words } of macros) if (words.includes(word)) recording.add(name);
  return wordsIn(below.join('\n')).some((word) => recording.has(word));
}

function macrosSeenBy(project: Project, path: string): { name: string; body: string }[] {
  const texts = project.texts('head', [...project.includes.reach([path]).keys()]);
  return [...texts.values()].flatMap((text) =>
    [...text.matchAll(MACRO)].map((match) => ({ name: match[1] as string, body: match[2] as string })),
  );
}
