import { editedLines, textsOfKind } from '../../model/change.ts';
import type { Claim, Hint } from '../../model/claim.ts';
import { shownMessage } from '../../model/failure.ts';
import { RERUN } from '../../model/finding.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { RunAgain, theChange, TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { filesInScript } from '../reach/from-log.ts';
import type { ReachOf } from '../reach/reach.ts';
import { complaintsAbout, namesSubject, reachOfFault } from '../reach/runner.ts';
import { type FailureOf, rule } from '../rule.ts';
import { filesThatMayAsk } from './dependency/manifests.ts';

type Fault = FailureOf<'runner-fault'>;

const SERVER_ERROR = /(?:^|[\s("])E?(?:50[0234]|429)\b(?![./-]\w)/;
const HOST = /:\/\/[\w.-]{1,200}/g;

export const runnerFault = rule({
  id: 'runner-fault',
  stage: 'change',
  appliesTo: ['runner-fault'],
  claims(failure, facts): Claim[] {
    const { fault, subjects = [] } = failure.detail;
    // The names of the built-in faults are ours; a project's own is shown as text.
    const isOwnName = /^[\w ,'-]+$/.test(fault.name) && !/\w-\d|[\da-f]{7}|_/.test(fault.name);
    const basis = reachOfFault(facts, failure, fault, subjects);
    const cure = fault.curedByRerun
      ? RERUN
      : (fault.advice ?? say`Tell the people who maintain the runner. A re-run will not help.`);
    return [
      {
        type: 'remark',
        problem: isOwnName ? say`${trusted(fault.name)}` : say`${fault.name}`,
        evidence: [{ text: say`The step printed ${shownMessage(failure)}.` }],
        nextStep: fault.curedByRerun
          ? say`${RunAgain} If it fails in the same way, ${theChange} may be the cause.`
          : cure,
      },
      {
        type: 'excuse',
        cause: 'runner-fault',
        basis,
        evidence: [{ text: say`Nothing that ${theChange} changes could have caused that.` }],
        nextStep: cure,
      },
      ...hintsOn(facts, failure, basis),
    ];
  },
});

function hintsOn(facts: Facts, failure: Fault, reach: ReachOf): Hint[] {
  const { fault, subjects = [] } = failure.detail;
  const { sensitiveTo } = fault;
  const away = (text: Prose): Hint[] =>
    facts.change.gap ? [] : [{ type: 'hint', feature: 'machineFault', evidence: [{ text }] }];
  const complaints = complaintsAbout(facts, failure);
  // Most warnings fail nothing, so they only prevent an excuse.
  const [suspect] = [...complaints].find(([, line]) => !/warning/i.test(line)) ?? [];
  if (suspect) {
    const nextStep = say`Check whether that earlier message is an error. If it is, fix it before you re-run the job.`;
    return [{ type: 'hint', feature: 'editsInput', evidence: [reach(suspect).why], nextStep }];
  }
  const reached = facts.files
    .filter((file) => !complaints.has(file))
    .map(reach)
    .find(({ answer }) => answer === 'reaches');
  if (sensitiveTo === 'downloads' && !addsAHost(facts)) {
    if (reached && SERVER_ERROR.test(failure.message))
      return away(say`The server says that it is down or busy. A wrong name or version gives a different error.`);
    const name = subjects.find((subject) => !subject.includes('://'));
    if (name && fault.curedByRerun && !facts.files.some((file) => namesSubject(file, failure.message, subjects)))
      return away(say`The download concerns ${name}, which ${theChange} does not name.`);
  }
  if (reached) return [{ type: 'hint', feature: 'editsInput', evidence: [reached.why] }];
  // Of the project's programs, only pip's `setup.py` lists what to download.
  const mayBeSettings =
    sensitiveTo === 'downloads'
      ? [
          ...filesThatMayAsk(facts, 'pip'),
          ...filesInScript(facts, failure).filter((file) => facts.roleOf(file) === 'other'),
        ]
      : facts.filesThatAre('cmake', 'ci', 'other');
  return mayBeSettings.length === 0 && sensitiveTo !== 'workload'
    ? away(say`${TheChange} changes no build flags or job settings.`)
    : [];
}

function addsAHost({ files }: Facts): boolean {
  const lines = files.flatMap(editedLines);
  const hostsIn = (kind: '+' | '-'): string[] => textsOfKind(lines, kind).flatMap((text) => text.match(HOST) ?? []);
  const before = new Set(hostsIn('-'));
  return hostsIn('+').some((host) => !before.has(host));
}
