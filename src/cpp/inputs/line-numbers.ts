// A comment changes no code, but it moves the lines below it, and code can use its own line numbers.
import type { ChangedFile } from '../../model/change.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import type { Revision } from '../../triage/facts/repository.ts';
import type { Project } from '../project/project.ts';
import type { CMakeStep } from '../project/steps.ts';

/** When a changed line number could cause the failure. */
type Stage = 'building' | 'running';

const READS_ITS_LINE = ['__LINE__', '__builtin_LINE', 'source_location'];
const MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
/** Such a macro ends the program, and its message then names the file, which the log shows. */
const ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;
/** Beside the file's name, the number is only handed to something that prints it. */
const PRINTED_PLACE = /__FILE__[\s,\\]{1,200}__LINE__/g;

export function movesLineFor(
  project: Project,
  { kind, failure }: CMakeStep,
  file: ChangedFile,
  includers: string[],
): boolean {
  if (failure.detail.type === 'missing-file') return false;
  return movesRecordedLine(project, file, kind === 'compile' || kind === 'link' ? 'building' : 'running', includers);
}

export function movesRecordedLine(
  project: Project,
  file: ChangedFile,
  stage: Stage,
  includers: string[] = [],
): boolean {
  const linesAt = (side: Revision): string[] => project.repository.text(side, file.path)?.split('\n') ?? [];
  const before = linesAt('base');
  const moved = linesAt('head')
    .filter((line, index) => line !== before[index])
    .join('\n');
  const wordsIn = (text: string): string[] =>
    identifiersIn(stage === 'building' ? text.replace(PRINTED_PLACE, '') : text);
  const recording = new Set(READS_ITS_LINE);
  const macros = macrosSeenBy(project, [file.path, ...includers])
    .filter(({ name }) => stage === 'building' || !ENDS_THE_PROGRAM.test(name))
    .map(({ name, body }) => ({ name, words: wordsIn(body) }));
  for (const word of recording) for (const { name, words } of macros) if (words.includes(word)) recording.add(name);
  return wordsIn(moved).some((word) => recording.has(word));
}

function macrosSeenBy(project: Project, paths: string[]): { name: string; body: string }[] {
  const texts = project.repository.texts('head', [...project.includes.reach(paths).keys()]);
  return [...texts.values()].flatMap((text) =>
    [...text.matchAll(MACRO)].map((match) => ({ name: match[1] as string, body: match[2] as string })),
  );
}
