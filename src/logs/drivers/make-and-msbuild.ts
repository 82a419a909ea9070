// Output with no `FAILED:` line above it: Make's, MSBuild's and Bazel's, and fragments with no driver at all.
import { groupBy } from '../../model/collections.ts';
import type { FaultPattern } from '../../model/config.ts';
import { type Failure, KIND_OF, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { baseName, stemOf, targetNameInObjectPath } from '../../model/text/paths.ts';
import { failuresOfCommand, quoted, type Quoted } from '../diagnostics/assemble.ts';
import { failedBazelTarget } from '../diagnostics/build-systems.ts';
import { readDiagnostics } from '../diagnostics/read.ts';
import { faultAtEnd } from '../faults/ending.ts';
import { trimmed } from '../input/clean-line.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import type { Line } from '../ranking/transcript.ts';
import { unexplained } from './ninja.ts';

export const MAKE_ERROR =
  /^(?:\S{0,300}[/\\-])?g?make(?:\.exe)?(?:\[\d{1,3}\])?: \*\*\* \[(.{1,2000})\] (?!Deleting)(?:Error \d+$|[A-Z][a-z]+)/;
const MSBUILD_PROJECT = / \[([^[\]]{1,500}\.(?:vcx|cs)proj)\]$/;
const OBJECT = /\.(?:o|obj|lo)$/;
/** Make's own bookkeeping targets, which fail only because one below them did. */
const OUTER_TARGET = /(?:^|\/)(?:all|rule|build|default_target|install|all-recursive)$/;
const BATCH_LINES = 2000;
const LINES_OF_CONTEXT = 30;

type Waiting = Quoted & { bazelTarget?: string };

const projectOf = ({ message }: Quoted): string | undefined => MSBUILD_PROJECT.exec(message.slice(-600))?.[1];

/** Parallel jobs interleave their output, so each diagnostic waits here for the error line of its own target. */
export class UnclaimedOutput {
  #lines: string[] = [];
  #characters = 0;
  #waiting: Waiting[] = [];
  /** Bazel names a failed target above its output. */
  #bazelTarget: string | undefined;
  #linkCommands: string[] = [];
  /** How deeply nested the make was that last reported an error. */
  #lastErrorLevel = -1;
  isOverLimit = false;

  constructor(private readonly extraFaults: readonly FaultPattern[]) {}

  add(line: string): void {
    if (line.startsWith('ERROR: ')) {
      const target = failedBazelTarget(line);
      if (target !== undefined || this.#bazelTarget) this.flush();
      this.#bazelTarget = target && messageFrom(target);
    }
    this.#lines.push(line);
    this.#characters += line.length;
    const isLink = / -o \S/.test(line) && / \S{1,1000}\.o(?:bj)?(?: |$)/.test(line) && !line.includes(' -c ');
    if (isLink) this.#linkCommands = [line.trim(), ...this.#linkCommands.slice(0, 15)];
    const size = Math.max(this.#lines.length / BATCH_LINES, this.#characters / LIMITS.lineLength);
    // Preferably between diagnostics, so that none loses its notes.
    if (size > 2 || (size > 1 && line === '')) this.flush();
  }

  /** Whether one of the latest lines is part of a diagnostic that there is still room for. */
  hasDiagnosticInLast(count: number): boolean {
    if (this.isOverLimit) return false;
    // Lines that have just been flushed cannot be looked at again.
    if (this.#lines.length <= count) return true;
    if (this.#lines.slice(-count).some((line) => failedBazelTarget(line) !== undefined)) return true;
    const lines = this.#lines.slice(-count - LINES_OF_CONTEXT);
    return readDiagnostics(lines, this.extraFaults).some(({ last }) => last >= lines.length - count);
  }

  flush(): void {
    const room = LIMITS.blockLines - this.#waiting.length;
    const found = room > 0 ? readDiagnostics(this.#lines, this.extraFaults) : [];
    this.isOverLimit ||= room <= 0;
    for (const diagnostic of quoted(found, this.#lines))
      this.#waiting.push({ ...diagnostic, bazelTarget: this.#bazelTarget });
    [this.#lines, this.#characters] = [[], 0];
  }

  /** Reads `make: *** [file:line: target] Error 1`. `output` is what was printed since the last such line. */
  makeFailed(line: string, bracket: string, output: readonly Line[]): { failures: Failure[]; isOuter: boolean } {
    const target = messageFrom(bracket.replace(/^.{1,1000}:\d{1,9}: /, ''));
    const recent = this.#lines.slice(-30).map(trimmed);
    this.flush();
    const isBookkeeping = OUTER_TARGET.test(target);
    const own = isBookkeeping ? [] : this.#claim(target);
    const command = this.#linkCommands.find(
      (candidate) => baseName(/ -o (\S+)/.exec(candidate)?.[1] ?? '') === baseName(target),
    );
    const known = { target, command };
    const explained = failuresOfCommand(own, known).map((failure) => ({
      ...failure,
      excerpt: [...failure.excerpt, ...excerptOf([line])],
    }));
    const ending = explained.length > 0 ? undefined : faultAtEnd([...recent, line], this.extraFaults);
    const excerpt = excerptOf([...recent.slice(-12), line]);
    // Make reports the failure of a make below it as Error 2.
    const level = Number(/\[(\d+)\]: \*/.exec(line)?.[1] ?? 0);
    const isOuter =
      explained.length === 0 &&
      !ending &&
      (isBookkeeping || (level < this.#lastErrorLevel && line.endsWith('Error 2')));
    this.#lastErrorLevel = level;
    if (explained.length > 0) return { failures: explained, isOuter };
    if (ending)
      return {
        failures: [
          newFailure({ type: 'runner-fault', fault: ending.fault }, messageFrom(recent[ending.index] ?? line), {
            ...known,
            excerpt,
          }),
        ],
        isOuter,
      };
    return { failures: [unexplained(output, { ...known, excerpt })], isOuter };
  }

  /** Failures for the diagnostics that no error line claimed. */
  unclaimed(): Failure[] {
    this.flush();
    const groups = groupBy(this.#waiting.splice(0), (diagnostic) => {
      const kind = KIND_OF[diagnostic.detail.type];
      return [
        projectOf(diagnostic) ?? diagnostic.bazelTarget,
        kind,
        kind === 'link' || kind === 'configure' || kind === 'lint'
          ? ''
          : (diagnostic.locations?.[0]?.file ?? (kind === 'compile' ? '' : diagnostic.message)),
      ].join(' ');
    });

    return [...groups.values()].flatMap((group) => {
      const project = group[0] && projectOf(group[0]);
      const isLink = group[0] && KIND_OF[group[0].detail.type] === 'link';
      const failures = failuresOfCommand(group, {
        target: project ? stemOf(project) : undefined,
        command: isLink && this.#linkCommands.length === 1 ? this.#linkCommands[0] : undefined,
      });
      const target = group[0]?.bazelTarget;
      return failures.map((failure) => (target ? { ...failure, target } : failure));
    });
  }

  #claim(target: string): Quoted[] {
    const scores = this.#waiting.map((diagnostic) => affinity(diagnostic, target));
    const hasSure = scores.includes(2);
    const isClaimed = (_: Quoted, index: number): boolean =>
      (scores[index] ?? 0) >= (hasSure && OBJECT.test(target) ? 2 : 1);
    const claimed = this.#waiting.filter(isClaimed);
    this.#waiting = this.#waiting.filter((diagnostic, index) => !isClaimed(diagnostic, index));
    return claimed;
  }
}

/** 2 where a diagnostic names the target's own files, 1 where it could be the target's, 0 where it is another's. */
function affinity({ detail, locations = [], references = [] }: Quoted, target: string): number {
  const kind = KIND_OF[detail.type];
  if (kind === 'link') {
    const folders = references.flatMap((object) => targetNameInObjectPath(object) ?? []);
    const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
    if (OBJECT.test(target)) return 0;
    return folders.some((name) => plain(baseName(target)).includes(plain(name))) ? 2 : 1;
  }
  const sources = locations
    .map(({ file }) => baseName(file))
    .filter((name) => /\.(?:c|cc|cpp|cxx|cu|mm?)$/i.test(name));
  if (sources.some((name) => baseName(target).startsWith(`${stemOf(name)}.`))) return 2;
  if (detail.type === 'missing-file' && detail.neededBy) return 0;
  return sources.length > 0 && /CMakeFiles\//.test(target)
    ? 0
    : Number(kind !== 'compile' || OBJECT.test(target) || !/\.(?:so|a)\b|bin\//.test(target));
}
