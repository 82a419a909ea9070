// Output with no `FAILED:` line above it: Make's, MSBuild's and Bazel's, and fragments with no driver at all.
import { groupBy } from '../../model/collections.ts';
import type { Faults } from '../../model/config.ts';
import { type Failure, KIND_OF, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { baseName, stemOf, targetNameInObjectPath } from '../../model/text/paths.ts';
import { failuresOfCommand, type Quoted, quoted } from '../diagnostics/assemble.ts';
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
const C_SOURCE = /\.(?:c|cc|cpp|cxx|cu|mm?)$/i;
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

  constructor(private readonly extraFaults: Faults) {}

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
    const target = messageFrom(bracket.replace(/^(?:.{1,1000}:\d{1,9}|<builtin>): /, ''));
    const recent = this.#lines.slice(-30).map(trimmed);
    this.flush();
    const isBookkeeping = OUTER_TARGET.test(target);
    const own = isBookkeeping ? [] : this.#claim(target);
    const command = this.#linkCommands.find((each) => baseName(/ -o (\S+)/.exec(each)?.[1] ?? '') === baseName(target));
    // Make reports the failure of a make below it as Error 2.
    const level = Number(/\[(\d+)\]: \*/.exec(line)?.[1] ?? 0);
    const isOuter = isBookkeeping || (level < this.#lastErrorLevel && line.endsWith('Error 2'));
    this.#lastErrorLevel = level;
    const explained = failuresOfCommand(own, { target, command });
    for (const { excerpt } of explained) excerpt.push(...excerptOf([line]));
    if (explained.length > 0) return { failures: explained, isOuter: false };
    const known = { target, command, excerpt: excerptOf([...recent.slice(-12), line]) };
    const ending = faultAtEnd([...recent, line], this.extraFaults);
    if (!ending) return { failures: [unexplained(output, known)], isOuter };
    return { failures: [newFailure(ending.detail, messageFrom(recent[ending.index] ?? line), known)], isOuter: false };
  }

  /** Failures for the diagnostics that no error line claimed. */
  unclaimed(): Failure[] {
    this.flush();
    return [...groupBy(this.#waiting.splice(0), likelyCommandOf).values()].flatMap((group) => {
      const first = group[0] as Waiting;
      const [project, target] = [projectOf(first), first.bazelTarget];
      const isOfOnlyLink = KIND_OF[first.detail.type] === 'link' && this.#linkCommands.length === 1;
      const command = isOfOnlyLink ? this.#linkCommands[0] : undefined;
      return failuresOfCommand(group, { target: target || (project && stemOf(project)), command });
    });
  }

  #claim(target: string): Quoted[] {
    const scores = this.#waiting.map((diagnostic) => affinity(diagnostic, target));
    const least = scores.includes(2) && OBJECT.test(target) ? 2 : 1;
    const isClaimed = (_: Quoted, index: number): boolean => (scores[index] ?? 0) >= least;
    const claimed = this.#waiting.filter(isClaimed);
    this.#waiting = this.#waiting.filter((diagnostic, index) => !isClaimed(diagnostic, index));
    return claimed;
  }
}

/** The same for diagnostics that one command probably printed. */
function likelyCommandOf(diagnostic: Waiting): string {
  const { detail, locations, message, bazelTarget } = diagnostic;
  const kind = KIND_OF[detail.type];
  const isOfOneFile = kind !== 'link' && kind !== 'configure' && kind !== 'lint';
  const subject = isOfOneFile ? (locations[0]?.file ?? (kind === 'compile' ? '' : message)) : '';
  return [projectOf(diagnostic) ?? bazelTarget, kind, subject].join(' ');
}

/** 2 where a diagnostic names the target's own files, 1 where it could be the target's, 0 where it is another's. */
function affinity({ detail, locations, references = [] }: Quoted, target: string): number {
  const kind = KIND_OF[detail.type];
  if (kind === 'link') {
    const folders = references.flatMap((object) => targetNameInObjectPath(object) ?? []);
    const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
    if (OBJECT.test(target)) return 0;
    return folders.some((name) => plain(baseName(target)).includes(plain(name))) ? 2 : 1;
  }
  const sources = locations.map(({ file }) => baseName(file)).filter((name) => C_SOURCE.test(name));
  if (sources.some((name) => baseName(target).startsWith(`${stemOf(name)}.`))) return 2;
  if (detail.type === 'missing-file' && detail.neededBy) return 0;
  if (sources.length > 0 && target.includes('CMakeFiles/')) return 0;
  return Number(kind !== 'compile' || OBJECT.test(target) || !/\.(?:so|a)\b|bin\//.test(target));
}
