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
