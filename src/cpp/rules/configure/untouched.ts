import { editedLines } from '../../../model/change.ts';
import type { Claim, Hint } from '../../../model/claim.ts';
import { firstOf } from '../../../model/collections.ts';
import type { Feature } from '../../../model/lean-weights.ts';
import { stemOf } from '../../../model/text/paths.ts';
import { identifiersIn } from '../../../model/text/plain.ts';
import { say } from '../../../model/text/prose.ts';
import { theBase, theChange, TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../../triage/facts/facts.ts';
import { reachOf } from '../../../triage/reach/reach.ts';
import { type FailureOf, rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { commandAround } from '../../changes/missing-targets.ts';
import { projectOf } from '../../project/project.ts';
import { configureStep } from '../../project/steps.ts';
import { sitesOf } from './wording.ts';

/** How far above a failing command its conditions are looked for. */
const LINES_ABOVE = 3;

const TRY_THE_BASE = say`Check whether CMake fails in the same way on ${theBase}.`;

export const untouchedConfigure = rule({
  id: 'configure/untouched',
  stage: 'change',
  appliesTo: ['cmake-error'],
  claims(failure, facts): Claim[] {
    const excuse = outOfReach(facts, configureStep(facts, failure));
    const { problem, subjects } = failure.detail;
    // These depend on the repository alone. A package, or a target that one brings, depends on the runner too.
    const isOfTheBase =
      problem === 'cycle' ||
      problem === 'missing-source' ||
      (problem === 'missing-target' && !subjects[0]?.includes('::'));
    return [
      isOfTheBase ? { ...excuse, cause: 'broken-base' } : excuse,
      ...(facts.change.gap ? [] : hintsFor(facts, failure)),
    ];
  },
});

function hintsFor(facts: Facts, failure: FailureOf<'cmake-error'>): Hint[] {
  const hint = (feature: Feature, evidence: Hint['evidence'][number]): Hint[] => [
    { type: 'hint', feature, evidence: [evidence], nextStep: feature === 'outOfReach' ? TRY_THE_BASE : undefined },
  ];
  const sites = sitesOf(facts, failure);
  const commands = sites.flatMap(({ file, line = 1 }) => {
    const { endLine } = commandAround(facts, file, line);
    return (
      facts.repository
        ?.text('head', file)
        ?.split('\n')
        .slice(Math.max(0, line - 1 - LINES_ABOVE), endLine) ?? []
    );
  });
  const variables = commands.flatMap((text) =>
    [...text.matchAll(/\$\{(\w+)\}|\bif\s?\((?:NOT )?(\w+)/g)].map((match) => match[1] ?? match[2] ?? ''),
  );
  // A source's name may be put together from a word in a list.
  const stems = failure.detail.subjects.map(stemOf);
  const names = [...variables, ...stems, ...identifiersIn(failure.message).filter((word) => word.includes('_'))].filter(
    (name) => !/^(?:CMAKE_(?:CURRENT_)?|PROJECT_)(?:SOURCE|BINARY|LIST)_DIR$/.test(name),
  );
  const shared = firstOf(names, (name) => {
    const edit = firstOf(['+', '-'] as const, (kind) =>
      facts.findEdit(kind, ['cmake', 'ci'], (text) => mentions(text, name)),
    );
    return (
      edit &&
      citeEdit(edit, say`The failing command uses ${name}, and ${theChange} changes a line that contains that name.`)
    );
  });
  if (shared) return hint('editsInput', shared);

  const reach = reachOf(facts, configureStep(facts, failure));
  const input = facts.filesThatAre('docs', 'other', 'header').find((file) => reach(file).answer === 'reaches');
  if (input) return hint('editsInput', reach(input).why);
  const above = firstOf(sites, ({ file: path, line = 0 }) => {
    const file = facts.changedFile(path);
    return file && editedLines(file).some(({ newLine }) => newLine <= line) ? file : undefined;
  });
  if (above) return [];
  return projectOf(facts) && facts.filesThatAre('cmake').length > 0 && facts.filesThatAre('ci').length === 0
    ? hint('outOfReach', {
        text: say`${TheChange} changes neither the command that fails nor a variable that it uses.`,
      })
    : [];
}
