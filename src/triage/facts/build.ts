// What the core asks about the build. A build model answers, and without one every answer is "not known".
import type { ChangedFile, DiffLine } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import type { KnownTest } from '../../model/known-test.ts';
import type { Prose } from '../../model/text/prose.ts';

/** The compile, link, test or other piece of work that failed. A build model adds what it needs to find its inputs. */
export interface BuildStep {
  kind: 'configure' | 'compile' | 'link' | 'test' | 'other';
  failure: Failure;
  /** Whether a file is only another test, which this one does not use. */
  isOtherTest?: (path: string) => boolean;
}

/** What a step is made from. No method says that a file is harmless: reach concludes that when none of them objects. */
export interface StepInputs {
  /** How the step uses the file, if it is among the inputs and its edit can matter. */
  useOf(file: ChangedFile): Reach | undefined;
  /** Why the list of inputs is not complete, if it is not. */
  gap(): Prose | undefined;
  /** How the file makes the base and the head build the step differently, if it does. */
  differenceBy(file: ChangedFile): Reach | undefined;
  /** Why the step may use the file although it is not among the inputs. */
  doubtAbout(file: ChangedFile): Reach | undefined;
  /** What the build as a whole does with the file, if that is known. */
  roleOf(file: ChangedFile): 'input' | 'build code' | undefined;
  /** Whether the file may be part of a program that the build itself runs. */
  isInGenerator(file: ChangedFile): boolean;
  /** The folders in which the step's targets are declared. */
  folders(): string[];
}

export interface BuildFacts {
  /** The step behind a failure, where the log shows one. */
  stepOf(failure: Failure): BuildStep | undefined;
  /** Undefined for a step that was not found in the build. */
  inputsOf(step: BuildStep): StepInputs | undefined;
  /** For a build file whose edit speaks for itself, such as one that only reorders commands or edits an unused preset. */
  reachOfBuildFile(step: BuildStep, file: ChangedFile): Reach | undefined;
  /** Whether an edit to a source changes nothing that the step compiles, such as an edit to a comment. */
  isHarmlessEdit(step: BuildStep, file: ChangedFile): boolean;
  /** The edited lines that hold code, in those of the files whose comments the model can read. Ask for many at once. */
  editedCode(files: ChangedFile[]): Map<ChangedFile, DiffLine[]>;
  /** Whether a file is in a language that only this model knows, and whose comments and strings are those of C. */
  isOwnLanguage(path: string): boolean;
  /** What the build's own declarations say of a failing test. */
  testOf(failure: Failure): KnownTest | undefined;
  /** Whether a folder below the root holds a whole project. */
  holdsProject(folder: string): boolean;
}
