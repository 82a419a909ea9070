// Removes what a terminal, a CI system or a wrapper adds to the lines that a program printed.
import { withoutEscapes } from '../../model/text/plain.ts';
import { masked } from '../redact.ts';

const STAMP = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const PREFIX = new RegExp(
  [
    // A quoted or indented paste, and BitBake's and act's bars.
    String.raw`^(?:[ \t]{0,16}(?:>{1,2}(?: |$)){1,8})?(?:(?:\[[^\]/]{1,100}/[^\]]{1,100}\] {3})?\|(?: |$))?`,
    // A time stamp, with the job and step that `gh run view --log` puts before it.
    String.raw`(?:(?:(?=[^\t]*\t)[^\t]{1,300}\t[^\t]{1,300}\t|[ \t]{0,16})(?:${STAMP}|\[${STAMP}\])(?: |$)|\[?\d\d:\d\d:\d\d\]? )?`,
    // Docker's step and seconds, an editor's channel, and MSBuild's project number.
    String.raw`(?:\[(?:build|cmake)\] |#\d{1,4} \d{1,6}\.\d{1,3} |[ ]{0,8}\d{1,4}(?::\d{1,4})?>)?`,
    // Nix's package, which is not the end of a wrapped C++ type, and Docker Compose's service.
    String.raw`(?:(?!(?:char|int|long|short|bool|float|double|void|const)>)[a-z][\w.+-]{1,80}>(?: |$)|[a-z][\w.-]{0,80}[-_]\d{1,3} {1,40}\|(?: |$))?`,
  ].join(''),
);
/** Every form of `PREFIX` passes this test, which is much quicker. */
const mayHavePrefix = (line: string): boolean =>
  ' [#0123456789'.includes(line.charAt(0)) || line.includes('\t') || line.includes('>') || line.includes('|');
const LEADING_STAMP = new RegExp(`^\\ufeff?(${STAMP}) `);
const STRAY = /[\x00-\x08\x0b-\x1f\ufeff\ufffd]/g;

/** Keypad modes, colours as `gh run view` spells them, and Buildkite's time stamps. */
const OTHER_ESCAPES = /\x1b[=>]|\^\[\[[\d;]{0,30}[mK]|\x1b_bk;t=\d{1,20}\x07/g;

const UNUSUAL = /[\x00-\x08\x0b-\x1f^\xa0\ufeff\ufffd]/;

/** Long enough for any diagnostic's first line; the patterns never see more. */
const EXAMINED_LENGTH = 16_000;

/** The runner marks an error with `##[error]`, which GitHub's page shows as `Error: `. A tool asks for it with `::error`. */
const MARKED_ERROR = /^##\[error\] {0,9}|^Error: (?=fatal|error|The )|^::error(?: [^:]{1,2000})?::(.*?)(?:%0A.*)?$/;

export function trimmed(line: string): string {
  const text = line.slice(0, EXAMINED_LENGTH).trim();
  // This runs on every line, and `replace` is slow even where it finds nothing.
  return '#E:'.includes(text.charAt(0)) ? text.replace(MARKED_ERROR, '$1') : text;
}

export interface LogLine {
  /** Without colours, secrets and the runner's time stamp, and with all of its spacing. */
  exact: string;
  /** As the program printed it, without what the runner, a wrapper or a paste put around it. */
  line: string;
  /** The same, trimmed and of bounded length. */
  text: string;
  /** The job marked it with `##[error]`. */
  isAnnotation: boolean;
}

/** Twice, because a job may print a log that has prefixes of its own. */
function withoutPrefixes(line: string): string {
  if (!mayHavePrefix(line)) return line;
  const rest = line.slice(PREFIX.exec(line)?.[0].length);
  return rest.length === line.length ? line : rest.slice(PREFIX.exec(rest)?.[0].length);
}

export function logLine(raw: string): LogLine {
  const isPlain = !UNUSUAL.test(raw);
  const plain = masked(isPlain ? raw : withoutEscapes(raw.replace(OTHER_ESCAPES, '')).replace(STRAY, ''));
  const exact = plain.slice(LEADING_STAMP.exec(plain)?.[0].length);
  const marked = withoutPrefixes(isPlain ? exact : exact.replaceAll('\u00a0', ' ')).trimEnd();
  const isAnnotation = marked.trimStart().startsWith('##[error]');
  const line = isAnnotation ? marked.replace('##[error]', '') : marked;
  return { exact, line, text: trimmed(line), isAnnotation };
}

export const stampOf = (line: string): string | undefined => LEADING_STAMP.exec(line)?.[1];

const PLAIN_PROGRESS = /^#\d{1,4} \d{1,6}\.\d{1,3} /;
const HEADING = /^ > \[.{1,2000}:$/;
const SECONDS = /^\d{1,6}\.\d{1,3}(?: |$)/;
const RULE = '------';

/** After a failure, Docker repeats the last lines of the command between two rules, each with its seconds. */
export class DockerRecap {
  #hasShownOutput = false;
  #isAfterRule = false;
  #isInside = false;

  /** Whether the latest line was in the log before. */
  get isRepeat(): boolean {
    return this.#isInside && this.#hasShownOutput;
  }

  /** The line as the command printed it. */
  original(line: string): string {
    const isHeading = this.#isAfterRule && HEADING.test(line);
    this.#isAfterRule = line === RULE;
    this.#hasShownOutput ||= line.startsWith('#') && PLAIN_PROGRESS.test(line);
    this.#isInside = isHeading || (this.#isInside && SECONDS.test(line));
    if (!this.#isInside) return line;
    return isHeading ? '' : line.replace(SECONDS, '');
  }
}
