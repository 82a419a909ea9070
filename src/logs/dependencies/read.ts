// A package manager stops at what it cannot get, so its complaint is looked for only at the end of a failed step.
import { unique } from '../../model/collections.ts';
import type { DependencyDetail, Detail, Failure } from '../../model/failure.ts';
import { downloadsNamedIn } from '../faults/outage.ts';
import { messageFrom, quotedFailure } from '../quote.ts';
import { MANAGERS } from './managers.ts';

const MOST_SUBJECTS = 40;
/** The complaints of one command lie no further apart than this. */
const SPREAD = 25;

const PATTERNS = Object.entries(MANAGERS).flatMap(([manager, kinds]) =>
  Object.entries(kinds).flatMap(([kind, some]) => [some].flat().map((pattern) => ({ manager, kind, pattern }))),
);

const complaintIn = (line = ''): (typeof PATTERNS)[number] | undefined =>
  PATTERNS.find(({ kind, pattern }) => kind !== 'mentions' && pattern.test(line));

type Missing = { failure: Failure; index: number };

/** The last dependency in these lines that could not be installed, and the index of the last line that says so. */
export function missingDependency(lines: readonly string[], script: readonly string[]): Missing | undefined {
  const index = lines.findLastIndex(complaintIn);
  const manager = complaintIn(lines[index])?.manager;
  if (!manager) return undefined;
  const around = lines.slice(Math.max(0, index - SPREAD), index + SPREAD);
  const first = around.findIndex((line) => complaintIn(line)?.manager === manager);
  const own = PATTERNS.filter((each) => each.manager === manager);
  const named = around.flatMap((line) => own.map(({ pattern }) => pattern.exec(line)?.groups ?? {}));
  const [names = [], versions = []] = ['name', 'version']
    .map((group) => unique(named.flatMap((groups) => groups[group] ?? [])))
    .map((values) => values.slice(0, MOST_SUBJECTS).map(messageFrom));
  // curl does not say what it failed to get.
  const isUnnamed = manager === 'a download' && names.length === 0;
  const subjects = isUnnamed ? downloadsNamedIn(script).filter((name) => name.includes('://')) : names;
  // pip found no release at all, so the version that was asked for is not at fault.
  const lacksName = manager === 'pip' && around.some((line) => line.endsWith('(from versions: none)'));
  const problem = lacksName ? 'not-found' : (complaintIn(around[first])?.kind as DependencyDetail['problem']);
  const detail: Detail = { type: 'dependency', manager, problem, subjects, versions: lacksName ? [] : versions };
  return {
    failure: quotedFailure(detail, around[first] ?? '', around.slice(Math.max(0, first - 10), first + 20)),
    index,
  };
}
