import { firstPlaceIn } from '../../places.ts';
import { explainThrown } from '../explain/thrown.ts';
import { block, outdented, type Section, type TestReader } from '../reader.ts';
import type { TestResults } from '../results.ts';

const RESULT = /^(?:Gradle Test (?:Run|Executor) [^>]{1,200}> ){0,2}(\w[^>]{0,500} > .{1,1000}) (FAILED|PASSED)$/;
const TASK = /^(?:> )?Task (:\S{1,500})(?: FAILED)?$/;
const END_OF_TASK = /^\d{1,9} tests? completed/;

/**
 * Follows a build from its first failed test. The retry plugin prints a failed try like any other failure, so only a
 * later pass in the same task, or the success of the build, tells them apart.
 */
class Build implements Section {
  isOver = false;
  isIdle = false;
  readonly #failed = new Set<string>();
  readonly #failedInThisTask = new Set<string>();
  #task: string | undefined;
  #report: Section | undefined;

  constructor(
    private readonly results: TestResults,
    before: readonly string[],
  ) {
    this.#task = before.map((line) => TASK.exec(line)?.[1]).findLast(Boolean);
  }

  take(line: string, text: string): boolean {
    if (this.#report?.take(line, text)) return true;
    this.close();
    const [, name, outcome] = (text.endsWith('ED') && RESULT.exec(text)) || [];
    if (name && outcome === 'FAILED') this.#readFailure(name, line, text);
    else if (name && this.#failedInThisTask.delete(name)) this.results.forget(name);
    const task = TASK.exec(text)?.[1] ?? this.#task;
    if (task !== this.#task || END_OF_TASK.test(text)) {
      this.#failedInThisTask.clear();
      [this.#task, this.isIdle] = [task, true];
    }
    if (text.startsWith('BUILD SUCCESSFUL')) for (const each of this.#failed) this.results.forget(each);
    this.isOver = /^BUILD (?:SUCCESSFUL|FAILED)/.test(text);
    return name !== undefined;
  }

  close(): void {
    this.#report?.close();
    this.#report = undefined;
  }

  #readFailure(name: string, line: string, resultLine: string): void {
    this.isIdle = false;
    // A failure of that name in an earlier task or build stands, whatever happens now.
    if (!this.results.mentionOf(name)) for (const names of [this.#failed, this.#failedInThisTask]) names.add(name);
    this.#report = block({ endsBefore: outdented(line) }, (output) => {
      const thrown = explainThrown(output);
      // By default Gradle prints no frames, and gives the place after the exception's name.
      const locations = thrown.locations?.length ? thrown.locations : firstPlaceIn(thrown.message);
      const explanation = { ...thrown, locations };
      this.results.add({ framework: 'gradle', name, status: 'FAILED', output, resultLine, explanation });
    });
  }
}

export const gradle: TestReader = {
  words: ['FAILED', 'BUILD SUCCESSFUL'],
  open(text, { line, before, results }) {
    if (!text.endsWith(' FAILED') || !RESULT.test(text)) return undefined;
    const build = new Build(results, before);
    build.take(line, text);
    return build;
  },
};
