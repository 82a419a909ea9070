// Maven's Surefire and Gradle.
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
  /^(?:Gradle Test (?:Run|Executor) [^>]{1,200}> ){0,2}(\w[^>]{0,500} > .{1,1000}) (FAILED|PASSED)$/;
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

  constructor(private readonly start: Block) {
    this.#task = start.before.map((line) => TASK.exec(line)?.[1]).findLast(Boolean);
  }

  take(line: string, text: string): boolean {
    if (this.#report?.take(line, text)) return true;
    this.close();
    const { results } = this.start;
    const [, name, outcome] = (text.endsWith('ED') && GRADLE_RESULT.exec(text)) || [];
    if (name && outcome === 'FAILED') this.#readFailure(name, line, text);
    else if (name && this.#failedInThisTask.delete(name)) results.forget(name);
    const task = TASK.exec(text)?.[1] ?? this.#task;
    if (task !== this.#task || END_OF_TASK.test(text)) {
      this.#failedInThisTask.clear();
      [this.#task, this.isIdle] = [task, true];
    }
    if (text.startsWith('BUILD SUCCESSFUL')) for (const each of this.#failed) results.forget(each);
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
    if (!this.start.results.mentionOf(name))
      for (const names of [this.#failed, this.#failedInThisTask]) names.add(name);
    this.#report = collectBlock({ ...gradle, resultLine }, { ...this.start, line, groups: { name } });
  }
}

const gradle: TestReader = {
  framework: 'gradle',
  status: 'FAILED',
  words: ['FAILED', 'BUILD SUCCESSFUL'],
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
