import { withoutEscapes } from '../../text/plain.ts';

const STAMP = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const PREFIX = new RegExp(
  [
    // A quoted or indented paste, and BitBake's and act's bars.
    String.raw`^(?:[ \t]{0,16}(?:>{1,2}(?: |$)){1,8})?(?:\|(?: |$))?`,
    // A time stamp, with the job and step that `gh run view --log` puts before it.
    String.raw`(?:(?:[^\t]{1,300}\t[^\t]{1,300}\t|[ \t]{0,16})(?:${STAMP}|\[${STAMP}\])(?: |$)|\[?\d\d:\d\d:\d\d\]? )?`,
    // Docker's step and seconds, an editor's channel, and MSBuild's project number.
    String.raw`(?:\[(?:build|cmake)\] |#\d{1,4} \d{1,6}\.\d{1,3} |[ ]{0,8}\d{1,4}(?::\d{1,4})?>)?`,
  ].join(''),
);
const LEADING_STAMP = new RegExp(`^\\ufeff?(${STAMP}) `);
const STRAY = /[\x00-\x08\x0b-\x1f\ufeff\ufffd]/g;

/** A log's line as the program printed it, without what the runner or a paste put around it. */
export function cleanLine(line: string): string {
  const plain = withoutEscapes(line).replace(STRAY, '').replaceAll('\u00a0', ' ');
  // Twice, because a job may print a log that has prefixes of its own.
  return plain.replace(PREFIX, '').replace(PREFIX, '').trimEnd();
}

export const stampOf = (line: string): string | undefined => LEADING_STAMP.exec(line)?.[1];
