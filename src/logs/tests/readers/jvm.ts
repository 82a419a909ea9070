// Maven's Surefire and Gradle.
import { LIMITS } from '../../../model/limits.ts';
import { firstGroup } from '../../../model/text/plain.ts';
import { say } from '../../../model/text/prose.ts';
import { firstPlaceIn } from '../../places.ts';
import { explainThrown } from '../explain/exceptions.ts';
import {
  type Block,
  collectBlock,
  isOutdented,
  partsAfter,
  type Section,
  startedAt,
  type TestReader,
} from '../reader.ts';

/** Surefire 2 writes `method(Class)`, and Surefire 3 `Class.method`. */
const NAME = String.raw`(?:(?<method>[^\s(.]{1,300})\((?<holder>[\w$]{1,100}\.[\w.$]{1,500})\)|(?<whole>\S.{0,1000}?))`;
const MAVEN_RESULT = new RegExp(
  String.raw`^(?:\[ERROR\] )?(?!Tests run:)${NAME} {1,2}(?:-- )?Time elapsed: [\d.,]{1,12} ?s(?:ec)? {1,2}<<< (?<status>FAILURE|ERROR)!$`,
);
const FLAKE = /^\[WARNING\] (?:[\w.$]{1,500}\.)?([^\s(.]{1,300})\(([\w.$]{1,500})\)$|^\[WARNING\] (\S{1,1000})$/;

const mavenFailure: TestReader = {
  framework: 'maven',
  explain: explainThrown,
  words: ['<<< FAILURE!', '<<< ERROR!'],
  starts: MAVEN_RESULT,
  endsBefore: /^\[(?:INFO|WARNING|ERROR)\]|^Results ?:|^Running |<<< (?:FAILURE|ERROR)!$/,
  read: ({ text, groups: { method, holder, whole } }) => ({ name: whole ?? `${holder}.${method}`, resultLine: text }),
};

const mavenFlakes: TestReader = {
  framework: 'maven',
  words: ['] Flakes:'],
  starts: /^\[WARNING\] Flakes:$/,
  endsBefore: /^(?!\[)|Tests run:/,
  read({ lines, results }) {
    for (const [[method, holder, whole]] of partsAfter(lines, FLAKE)) results.forget(whole ?? `${holder}.${method}`);
  },
};

const GRADLE_RESULT =
  /^(?:Gradle Test (?:Run|Executor) [^>]{1,200}> ){0,2}(\w[^>]{0,500} > .{1,1000})(?<! -) (FAILED|PASSED)$/;
const TASK = /^(?:> )?Task (:\S{1,500})(?: FAILED)?$/;
const FAILED_TASK = /^(?:> )?Task (:\S{1,500}) FAILED$|^Execution failed for task '(:[^']{1,500})'/;
const END_OF_TASK = /^\d{1,9} tests? completed/;
const FAILED_LESS_OFTEN = say`Another test failed more often than this one, so this one may have passed on a retry.`;
const OTHER_TASK_FAILED = say`Gradle failed in another task, so this test may have passed on a retry, or be allowed to fail.`;

/** One run of a task, and how many times each of its tests failed. Old versions of Gradle do not show its name. */
type Task = { name?: string; failures: Map<string, number> };

/**
 * Follows a build from its first failed test. The retry plugin prints a failed try like any other failure, and by default
 * no pass. So a test has surely passed only if the log says so, or if the build succeeds.
 */
class Build implements Section {
  isOver = false;
  isIdle = false;
  readonly #tasks: Task[] = [];
  readonly #failedTasks: string[];
  #task: Task;
  #report: Section | undefined;

  constructor(private readonly start: Block) {
    this.#task = { name: start.before.map((line) => TASK.exec(line)?.[1]).findLast(Boolean), failures: new Map() };
    this.#failedTasks = start.before.slice(-3).flatMap((line) => firstGroup(FAILED_TASK, line) ?? []);
  }

  take(line: string, text: string): boolean {
    if (this.#report?.take(line, text)) return true;
    this.#closeReport();
    const [, name, outcome] = (text.endsWith('ED') && GRADLE_RESULT.exec(text)) || [];
    if (name && outcome === 'FAILED') this.#readFailure(name, line, text);
    else if (name && this.#task.failures.delete(name)) this.start.results.forget(name);
    const [task = this.#task.name, failedTask] = [TASK.exec(text)?.[1], firstGroup(FAILED_TASK, text)];
    if (failedTask && this.#failedTasks.length < LIMITS.failures) this.#failedTasks.push(failedTask);
    if (task !== this.#task.name || END_OF_TASK.test(text))
      [this.#task, this.isIdle] = [{ name: task, failures: new Map() }, true];
    if (text.startsWith('BUILD SUCCESSFUL'))
      for (const { failures } of this.#tasks) for (const each of failures.keys()) this.start.results.forget(each);
    this.isOver = /^BUILD (?:SUCCESSFUL|FAILED)/.test(text);
    return name !== undefined;
  }

  close(): void {
    this.#closeReport();
    for (const { name, failures } of this.#tasks) {
      const hasFailed = this.#failedTasks.some((failed) => (name ? failed === name : /test/i.test(failed)));
      const hasPassed = this.isOver && this.#failedTasks.length > 0 && !hasFailed;
      // Each round tries again all the tests that failed in the last.
      const rounds = Math.max(...failures.values());
      for (const [test, count] of failures) {
        const doubt = hasPassed ? OTHER_TASK_FAILED : count < rounds ? FAILED_LESS_OFTEN : undefined;
        for (const failure of this.start.results.mentionOf(test)?.failures ?? []) failure.mayNotCount = doubt;
      }
    }
  }

  #closeReport(): void {
    this.#report?.close();
    this.#report = undefined;
  }

  #readFailure(name: string, line: string, resultLine: string): void {
    const { failures } = this.#task;
    this.isIdle = false;
    if (this.#tasks.at(-1) !== this.#task) this.#tasks.push(this.#task);
    // A failure of that name in an earlier task or build stands, whatever happens now.
    if (failures.has(name) || !this.start.results.mentionOf(name)) failures.set(name, (failures.get(name) ?? 0) + 1);
    this.#report = collectBlock({ ...gradle, resultLine }, { ...this.start, line, groups: { name } });
  }
}

const gradle: TestReader = {
  framework: 'gradle',
  status: 'FAILED',
  words: ['FAILED', 'BUILD SUCCESSFUL', 'Execution failed for task'],
  starts: GRADLE_RESULT,
  when: ({ text }) => text.endsWith(' FAILED'),
  follow: (start) => startedAt(start, new Build(start)),
  endsBefore: isOutdented,
  explain(output) {
    const thrown = explainThrown(output);
    // By default Gradle prints no frames, and gives the place after the exception's name.
    return thrown.locations?.length ? thrown : { ...thrown, locations: firstPlaceIn(thrown.message) };
  },
};

export const JVM = [mavenFlakes, mavenFailure, gradle];
