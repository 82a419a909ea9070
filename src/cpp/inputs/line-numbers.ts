// A comment changes no code, but it moves the lines below it, and code can use its own line numbers.
import type { ChangedFile } from '../../model/change.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import type { Revision } from '../../model/tree.ts';
import type { Build } from '../project/build.ts';

const READS_ITS_LINE = ['__LINE__', '__builtin_LINE', 'source_location'];
const MACRO = /^[ \t]{0,80}#[ \t]{0,80}define[ \t]{1,80}(\w{1,200})((?:.{0,2000}\\\n){0,200}.{0,2000})/gm;
/** Such a macro ends the program, and its message then names the file, which the log shows. */
const ENDS_THE_PROGRAM = /assert|unreachable|fatal|abort|panic/i;
/** Beside the file's name, the number is only handed to something that prints it. */
const PRINTED_PLACE = /__FILE__[\s,\\]{1,200}__LINE__/g;

/** `isBuilding` says that the line number would have to break a compile or a link, and not a running program. */
export function movesRecordedLine(
  build: Build,
  file: ChangedFile,
  isBuilding: boolean,
  includers: string[] = [],
): boolean {
  const { repository, project } = build;
  const linesAt = (side: Revision): string[] => repository.text(side, file.path)?.split('\n') ?? [];
  const before = linesAt('base');
  const moved = linesAt('head').filter((line, index) => line !== before[index]);
  const wordsIn = (text: string): string[] => identifiersIn(isBuilding ? text.replace(PRINTED_PLACE, '') : text);
  const seen = repository.texts('head', [...project.includes.reach([file.path, ...includers]).keys()]);
  const macros = [...seen.values()]
    .flatMap((text) => [...text.matchAll(MACRO)].map(([, name = '', body = '']) => ({ name, words: wordsIn(body) })))
    .filter(({ name }) => isBuilding || !ENDS_THE_PROGRAM.test(name));
  const recording = new Set(READS_ITS_LINE);
  for (const word of recording) for (const { name, words } of macros) if (words.includes(word)) recording.add(name);
  return wordsIn(moved.join('\n')).some((word) => recording.has(word));
}
