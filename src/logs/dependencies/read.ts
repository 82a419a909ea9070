// A package manager stops at what it cannot get, so its complaint is looked for only at the end of a failed step.
import { firstOf, unique } from '../../model/collections.ts';
import { type DependencyDetail, type Failure, newFailure } from '../../model/failure.ts';
import { downloadsNamedIn } from '../faults/subjects.ts';
import { excerptOf, messageFrom } from '../quote.ts';
import { DOWNLOAD, type Manager, MANAGERS, PIP } from './managers.ts';

const MOST_SUBJECTS = 40;
/** The complaints of one command lie no further apart than this. */
const SPREAD = 25;

interface Complaint {
  manager: Manager;
  problem: DependencyDetail['problem'];
}

function complaintIn(line: string): Complaint | undefined {
  return firstOf(MANAGERS, (manager) => {
    const problem = manager.complaints.find(([, pattern]) => pattern.test(line))?.[0];
    return problem && { manager, problem };
  });
}

/** The last dependency in these lines that could not be installed, and the index of the last line that says so. */
export function missingDependency(
  lines: readonly string[],
  script: readonly string[],
): { failure: Failure; index: number } | undefined {
  const index = lines.findLastIndex(complaintIn);
  const manager = complaintIn(lines[index] ?? '')?.manager;
  if (!manager) return undefined;
  const around = lines.slice(Math.max(0, index - SPREAD), index + SPREAD);
  const first = around.findIndex((line) => complaintIn(line)?.manager === manager);
  const message = around[first] ?? '';
  const patterns = [...manager.complaints.map(([, pattern]) => pattern), ...(manager.mentions ?? [])];
  const named = around.flatMap((line) => patterns.map((pattern) => pattern.exec(line)?.groups));
  const all = (group: string): string[] =>
    unique(named.flatMap((groups) => groups?.[group] ?? []))
      .slice(0, MOST_SUBJECTS)
      .map(messageFrom);
  // curl does not say what it failed to get.
  const isUnnamed = manager.name === DOWNLOAD && all('name').length === 0;
  // pip found no release at all, so the version that was asked for is not at fault.
  const lacksName = manager.name === PIP && around.some((line) => line.endsWith('(from versions: none)'));
  const detail: DependencyDetail = {
    type: 'dependency',
    manager: manager.name,
    problem: lacksName ? 'not-found' : (complaintIn(message)?.problem ?? 'not-found'),
    subjects: isUnnamed ? downloadsNamedIn(script).filter((name) => name.includes('://')) : all('name'),
    versions: lacksName ? [] : all('version'),
  };
  const excerpt = excerptOf(around.slice(Math.max(0, first - 10), first + 20));
  return { failure: newFailure(detail, messageFrom(message), { excerpt }), index };
}
