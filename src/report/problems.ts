// Groups findings into distinct problems, for every format.
import { groupBy, unique, uniqueBy } from '../model/collections.ts';
import { kindOf } from '../model/failure.ts';
import { type Evidence, type Finding, type Report, verdictOf } from '../model/finding.ts';
import type { GuiltyHunk } from '../model/observation.ts';
import { listOf, type Phrase, type Prose, say, trusted } from '../model/text/prose.ts';

/** A verdict, or where it is unknown the way that it leans. What the author must look at comes first. */
const STATUSES = {
  related: (name: Phrase) => say`Caused by ${name}`,
  'leans-related': (name: Phrase) => say`Probably ${name}`,
  unknown: () => say`Not known`,
  'leans-infrastructure': (name: Phrase) => say`Probably not ${name}`,
  infrastructure: (name: Phrase) => say`Not ${name}`,
};
export type Standing = keyof typeof STATUSES;

/** Findings with one root: forty targets that lack one library are one problem. */
export interface Problem {
  standing: Standing;
  /** The standing in a few words. */
  status: Prose;
  first: Finding;
  findings: Finding[];
  evidence: Evidence[];
  nextStep: Prose;
}

const MOST_EVIDENCE = 7;
const MOST_HUNKS = 5;
const MOST_HINTS_FOR_A_FILE = 2;

/** "this PR", or what stands in its place for a push. */
export const nameOf = ({ subject }: Report): Phrase => trusted(subject?.name ?? 'this PR');

function standingOf(finding: Finding): Standing {
  const verdict = verdictOf(finding);
  return verdict === 'unknown' && finding.leans ? `leans-${finding.leans}` : verdict;
}

export function problemsOf(report: Report): Problem[] {
  const groups = [...groupBy(report.findings, rootOf).values()];
  const problems = groups.map((findings): Problem => {
    const first = findings[0] as Finding;
    const [standing, users] = [standingOf(first), severalUsers(findings)];
    const isOneFix = users && first.cause !== 'broken-base';
    const nextStep = isOneFix ? say`Link ${first.fix?.library ?? ''} to ${users}.` : first.nextStep;
    const evidence = standing.startsWith('leans') ? withoutRepeats(evidenceOf(findings)) : evidenceOf(findings);
    return { standing, status: STATUSES[standing](nameOf(report)), first, findings, nextStep, evidence };
  });
  const order = Object.keys(STATUSES);
  return problems.sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing));
}

/** All that is known about the first, and of the others only the lines to blame and the links to other runs. */
function evidenceOf(findings: Finding[]): Evidence[] {
  const [first, ...others] = findings.slice(0, MOST_EVIDENCE).map(({ evidence }) => evidence);
  const all = [...(first ?? []), ...others.flat().filter((each) => each.guiltyLine !== undefined || each.url)];
  return uniqueBy(all, ({ text, file, line }) => `${text} ${file} ${line}`).slice(0, MOST_EVIDENCE);
}

/** Many hints point at the same edit. Those that name a line are the easiest to check. */
function withoutRepeats(evidence: Evidence[]): Evidence[] {
  const kept = [...groupBy(evidence, (each) => each.file ?? each).values()].flatMap((same) =>
    same.sort((a, b) => Number(!a.line) - Number(!b.line)).slice(0, MOST_HINTS_FOR_A_FILE),
  );
  return evidence.filter((each) => kept.includes(each));
}

/** A link fix names the library and its user. A source's names one target as both. */
function lackedLibrary({ cause, fix }: Finding): string | undefined {
  const mayLackOne = cause === 'missing-link-dependency' || cause === 'broken-base';
  return mayLackOne && fix?.target && fix.library !== fix.target ? fix.library : undefined;
}

/** The targets that lack a problem's library, where they are more than one. */
export function severalUsers(findings: Finding[]): Phrase | undefined {
  const users = unique(findings.filter(lackedLibrary).map(({ fix }) => fix?.target ?? ''));
  return users.length > 1 ? listOf(users, 2) : undefined;
}

function rootOf(finding: Finding): string {
  const { cause, failure, culprit, issue } = finding;
  return [standingOf(finding), cause, kindOf(failure), culprit?.commit, issue?.number, originOf(finding)].join('\n');
}

/** What tells apart two findings that have the same kind, cause and culprit. */
function originOf(finding: Finding): string | undefined {
  const { cause, failure, group, rule, culprit, problem, evidence, nextStep } = finding;
  const named = lackedLibrary(finding) ?? group;
  if (named) return named;
  // Every test fails in its own words, so tests are told apart by the reason for their verdict.
  if (kindOf(failure) === 'test') return cause === 'undetermined' ? undefined : rule;
  if (culprit) return undefined;
  // One edit can cause many different compile errors.
  const guiltyFile = cause === 'compile-error' ? evidence.at(-1)?.file : undefined;
  return `${guiltyFile ?? problem}\n${nextStep}`;
}

/** The patch for a problem, and for how many of its findings it is. */
export function patchOf({ findings }: Problem): { patch: string; fixed: number } | undefined {
  const patch = findings.find(({ fix }) => fix?.patch)?.fix?.patch;
  return patch ? { patch, fixed: findings.filter(({ fix }) => fix?.patch === patch).length } : undefined;
}

/** The lines of the change that cause a failure: those that an experiment found, or else those that a rule cites. */
export function guiltyOf(finding: Finding): GuiltyHunk[] | undefined {
  if (verdictOf(finding) !== 'related') return undefined;
  const cited = finding.evidence.flatMap(({ file, guiltyLine: line }) =>
    file && line ? [{ file, line, endLine: line }] : [],
  );
  const hunks = finding.failure.observation?.guilty ?? uniqueBy(cited, ({ file, line }) => `${file}:${line}`);
  return hunks.length > 0 ? hunks : undefined;
}

/** What an experiment found, as the lines of a diff. */
export function guiltyDiffOf(finding: Finding): string | undefined {
  const hunks = (guiltyOf(finding) ?? []).filter(({ diff }) => diff).slice(0, MOST_HUNKS);
  return (
    hunks.map(({ file, line, diff }) => `@@ ${file.replaceAll('\n', ' ')}:${line} @@\n${diff}`).join('\n') || undefined
  );
}
