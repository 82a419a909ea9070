import type { Remark } from '../../../model/claim.ts';
import type { CMakeProblem } from '../../../model/failure.ts';
import type { Evidence } from '../../../model/finding.ts';
import { listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import type { Facts } from '../../../triage/facts/facts.ts';
import type { FailureOf } from '../../../triage/rule.ts';
import { fileOfError, separateBuildAdvice, describeMissingTarget } from '../../changes/missing-targets.ts';

const WORDING: Record<CMakeProblem, (subjects: string[], message: string) => [problem: Prose, nextStep: Prose]> = {
  'missing-target': ([name = '']) => [
    say`CMake has no target ${name}`,
    say`Define ${name} or import it with ${'find_package()'}, or remove the reference to it.`,
  ],
  'missing-source': ([name = '']) => [
    say`CMake cannot find ${name}, or its list of sources lacks that file`,
    say`Correct the list of sources in CMake, so that it matches the files that exist.`,
  ],
  'missing-package': ([name = '']) => [
    say`CMake cannot find the package ${name}`,
    say`Install ${name} on the runner, or make it optional.`,
  ],
  cycle: (names) => [
    say`${listOf(names)} depend on each other`,
    say`Remove one of these dependencies. Only static libraries may depend on each other.`,
  ],
  other: (_, message) => [say`CMake stopped with ${message}`, say`Fix the CMake error.`],
};

/** The error's call stack, with the repository's paths. */
export const sitesOf = (facts: Facts, failure: FailureOf<'cmake-error'>): { file: string; line?: number }[] =>
  failure.locations.slice(0, 4).map(({ file, line }) => ({ file: fileOfError(facts, failure, file), line }));

export function describeError(facts: Facts, failure: FailureOf<'cmake-error'>): Remark & { nextStep: Prose } {
  const { problem: kind, subjects } = failure.detail;
  const [problem, nextStep] = WORDING[kind](subjects, failure.message);
  const sites = sitesOf(facts, failure);
  const isInRepository = (file: string): boolean => facts.repository?.snapshots.head.files.has(file) ?? true;
  // The calls between CMake's own modules tell an author nothing.
  const shown = sites.filter(({ file }, index) => index === 0 || isInRepository(file));
  const evidence = shown.slice(0, 3).map((site, index): Evidence => ({
    text: index === 0 ? say`CMake stops in ${site.file}.` : say`That code was called from ${site.file}.`,
    ...(isInRepository(site.file) ? site : {}),
  }));
  if (kind !== 'missing-target') return { type: 'remark', problem, evidence, nextStep };
  const [name = ''] = subjects;
  evidence.push(...describeMissingTarget(facts, name, sites.length > 0));
  const separate = separateBuildAdvice(name, [...sites.map((site) => site.file), failure.target ?? ''].join(''));
  return separate
    ? {
        type: 'remark',
        problem,
        evidence: [...evidence, { text: separate.why }],
        nextStep: say`${trusted(nextStep)} ${trusted(separate.advice)}`,
      }
    : { type: 'remark', problem, evidence, nextStep };
}
