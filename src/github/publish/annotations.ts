import type { Change } from '../../model/change.ts';
import { uniqueBy } from '../../model/collections.ts';
import { type Report, verdictOf } from '../../model/finding.ts';
import { printable, shorten } from '../../model/text/plain.ts';
import { lineInDiff } from './suggestions.ts';

const LONGEST_MESSAGE = 2000;

export interface Annotation {
  file: string;
  line: number;
  title: string;
  message: string;
}

/** One for each line of the change that is to blame. A lean gets none. */
export function annotationsOf({ findings }: Report, change: Change): Annotation[] {
  const all = findings
    .filter((finding) => verdictOf(finding) === 'related')
    .flatMap(({ evidence, nextStep, cause }) =>
      evidence.flatMap(({ file, guiltyLine, quote, text }) =>
        file && guiltyLine
          ? {
              // A removed line is cited under the name that its file had before a rename.
              file: change.files.find(({ oldPath }) => oldPath === file)?.path ?? file,
              line: lineInDiff(change, file, guiltyLine, quote ?? '\n') ?? guiltyLine,
              title: `premerge-triage: ${cause}`,
              message: shorten(printable(`${text} ${nextStep}`), LONGEST_MESSAGE),
            }
          : [],
      ),
    );
  return uniqueBy(all, ({ file, line }) => `${file}:${line}`);
}
