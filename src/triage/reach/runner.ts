// Whether a changed file can be behind a fault that looks like the machine's.
import { type ChangedFile, editedLines } from '../../model/change.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure, RunnerFault } from '../../model/failure.ts';
import { isSettingsFile } from '../../model/file-roles.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName } from '../../model/text/paths.ts';
import { identifiersIn } from '../../model/text/plain.ts';
import { say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import type { StepInputs } from '../facts/build.ts';
import { compiledSource } from '../facts/compiled-source.ts';
import { type Facts, mentions } from '../facts/facts.ts';
import { cannot, probablyCannot, reaches, unknown } from './answers.ts';
import { unlessStepWentOn } from './earlier-commands.ts';
import { filesIn, reachInLog } from './from-log.ts';
import { reachOf, type ReachOf } from './reach.ts';

const NAMES_A_DOWNLOAD =
  /:\/\/|\b(?:URL|GIT_REPOSITORY|GIT_TAG|Subproject commit)\b|FetchContent|ExternalProject|CPMAddPackage|\b(?:apt|apt-get|pip3?|brew|choco|conda|curl|wget)\b/;
/** A host or a version. */
const DOTTED_WORD = /[\w-]{1,100}(?:\.[\w-]{1,100}){1,9}/g;
const SHORTEST_NAME = 4;
const NO_CAUSE = cannot('cannot-cause-fault', say`This file cannot cause such a fault.`);

export function reachOfFault(facts: Facts, failure: Failure, fault: RunnerFault, subjects: string[]): ReachOf {
  return unlessStepWentOn(facts, failure, reachOfFaultAlone(facts, failure, fault, subjects));
}

function reachOfFaultAlone(facts: Facts, failure: Failure, fault: RunnerFault, subjects: string[]): ReachOf {
  const built = facts.build.stepOf(failure);
  const inputs = built && facts.build.inputsOf(built);
  return (file) => {
    if (facts.isIgnored(file)) return NO_CAUSE;
    const complaint = complaintsAbout(facts, failure).get(file);
    if (complaint)
      return reaches(
        'named-before-fault',
        file,
        say`Before that, the step printed ${complaint}, and ${theChange} changes ${file.path}.`,
      );
    const role = facts.roleOf(file);
    if (fault.sensitiveTo === 'downloads' && namesDownload(facts, file, failure.message, subjects))
      return reaches(
        'decides-downloads',
        file,
        say`${TheChange} changes ${file.path}, which may decide what the job downloads.`,
      );
    if (fault.sensitiveTo === 'code' && built && inputs) return reachOf(facts, built)(file);
    if (role === 'docs') return reachInLog(facts, { kind: 'other', failure }, file) ?? NO_CAUSE;
    const hasKnownRole = inputs?.roleOf(file) === 'input';
    if (
      isSettingsFile(file.path) ||
      !file.hunks ||
      file.newMode ||
      (role === 'other' && !hasKnownRole && !isInert(facts, fault, file))
    )
      return unknown(
        'controls-job',
        file,
        say`${TheChange} changes ${file.path}, which may control what the job does.`,
      );
    if (fault.sensitiveTo === 'nothing' || fault.sensitiveTo === 'downloads') return NO_CAUSE;
    return reachOfWorkload(facts, failure, fault, inputs, file);
  };
}

/** The changed files that the step complained of before the fault ended it. A check may have failed on one of them. */
export const complaintsAbout = memoize((facts: Facts, failure: Failure): Map<ChangedFile, string> => {
  const lines = failure.detail.type === 'runner-fault' ? (failure.detail.complaints ?? []) : [];
  const pairs = lines.flatMap((line) => filesIn(facts, line).map((file) => [file, line] as const));
  return new Map(pairs.filter(([file]) => !facts.isIgnored(file)));
});

/** Test inputs and the inputs of generators ask for no download and start no service. */
const isInert = ({ build }: Facts, { sensitiveTo }: RunnerFault, { path }: ChangedFile): boolean =>
  (sensitiveTo === 'nothing' || sensitiveTo === 'downloads') &&
  (/\.(?:ll|mir|mlir|s|test|f90|expected)$/.test(path) || build.isOwnLanguage(path));

/** Whether an edited line has the host, package or version that the log names. */
export function namesSubject(file: ChangedFile, message: string, subjects: string[]): boolean {
  const logged = [message, ...subjects];
  const names = subjects.filter((subject) => subject.length >= SHORTEST_NAME);
  return editedLines(file).some(
    ({ text }) =>
      names.some((name) => text.includes(name)) ||
      [...text.matchAll(DOTTED_WORD)].some(([word]) => logged.some((each) => each.includes(word))),
  );
}

function namesDownload(facts: Facts, file: ChangedFile, message: string, subjects: string[]): boolean {
  // Build code puts an address together from variables.
  const parts = subjects.flatMap(identifiersIn).filter((part) => part.length >= SHORTEST_NAME);
  const buildsIt = (text: string): boolean => NAMES_A_DOWNLOAD.test(text) || parts.some((part) => mentions(text, part));
  const isProse = ['docs', 'source', 'header'].includes(facts.roleOf(file));
  return namesSubject(file, message, subjects) || (!isProse && editedLines(file).some(({ text }) => buildsIt(text)));
}

/** Code can use up time, memory or disk when it runs, and memory when it is compiled. Flags can use up any of them. */
function reachOfWorkload(
  facts: Facts,
  failure: Failure,
  fault: RunnerFault,
  inputs: StepInputs | undefined,
  file: ChangedFile,
): Reach {
  const role = facts.roleOf(file);
  const source = compiledSource(failure);
  const isOtherSource = role === 'source' && source !== undefined && baseName(source) !== baseName(file.path);
  if (fault.sensitiveTo === 'code' && isOtherSource && !facts.repository)
    return probablyCannot(
      'other-source',
      say`${TheChange} changes ${file.path}. The failing compile probably does not use it, but we cannot check that without the repository.`,
    );
  const onlyBuilds = fault.sensitiveTo === 'resources' && role !== 'cmake';
  if (onlyBuilds && inputs && !inputs.isInGenerator(file)) return NO_CAUSE;
  return unknown(
    'uses-resources',
    file,
    say`${TheChange} changes ${file.path}, which may make the job need more time, memory or disk space.`,
  );
}
