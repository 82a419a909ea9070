import type { ChangedFile } from '../../model/change.ts';
import type { Hint } from '../../model/claim.ts';
import { firstOf } from '../../model/collections.ts';
import { type Failure, kindOf } from '../../model/failure.ts';
import { isSettingsFile } from '../../model/file-roles.ts';
import type { Evidence } from '../../model/finding.ts';
import { say } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { citeEdit, citeFile } from '../../triage/facts/evidence.ts';
import { type Facts, mentions } from '../../triage/facts/facts.ts';
import { reachOf } from '../../triage/reach/reach.ts';
import { rule } from '../../triage/rule.ts';
import { reachByHiding } from '../inputs/hidden-headers.ts';
import { type CMakeStep, compileStep, configureStep, linkStep } from '../project/steps.ts';
import { codeEditsIn } from '../source/changed-code.ts';
import { topicOf } from './compile/topic.ts';

const WEIGHTS = { hidingHeader: 2.5, usedInput: 1.2, settings: 1.2, nothingUsed: -1.2 };

function stepOf(facts: Facts, failure: Failure): CMakeStep {
  const kind = kindOf(failure);
  if (kind === 'link') return linkStep(facts, failure);
  return kind === 'configure' ? configureStep(facts, failure) : compileStep(facts, failure);
}

/** In code that the compile may take in by a way that we could not follow. */
function editOfNameInError(facts: Facts, step: CMakeStep): Evidence | undefined {
  const unsure = codeEditsIn(facts, 'source', 'header').filter(
    ({ file }) => reachOf(facts, step)(file).answer === 'unknown',
  );
  return firstOf(topicOf(facts, step.failure).names, (name) =>
    firstOf(unsure, ({ file, lines }) => {
      const line = lines.find(({ text }) => mentions(text, name));
      const text = say`The error is about ${name}, and ${theChange} changes a line that contains that name.`;
      return line && citeEdit({ file, line }, text);
    }),
  );
}

/** Weighs the changed files that are not code. The rules for each kind of error weigh the code. */
export const nearness = rule({
  id: 'nearness',
  stage: 'lean',
  appliesTo: ['compile-error', 'missing-file', 'link-error', 'library-not-found', 'duplicate-symbols', 'cmake-error'],
  claims(failure, facts): Hint[] {
    if (facts.change.gap) return [];
    const step = stepOf(facts, failure);
    const reach = reachOf(facts, step);
    const settings = facts
      .filesThatAre('ci', 'other')
      .find((file) => isSettingsFile(file.path) && reach(file).answer !== 'cannot');
    if (settings) {
      const evidence = [
        citeFile(settings, say`${TheChange} changes ${settings.path}, which may change how the job is set up.`),
      ];
      return [{ type: 'hint', weight: WEIGHTS.settings, evidence }];
    }
    const { build } = step;
    const hiding = firstOf(facts.files, (file) => {
      const found = build && reach(file).answer === 'reaches' ? reachByHiding(facts, step, build, file) : undefined;
      const weight = file.status === 'modified' ? WEIGHTS.usedInput : WEIGHTS.hidingHeader;
      return found?.answer === 'reaches' ? { weight, evidence: [found.why] } : undefined;
    });
    if (hiding) return [{ type: 'hint', ...hiding }];
    const isWeighedElsewhere = (file: ChangedFile): boolean =>
      file.path.endsWith('.td') || ['source', 'header'].includes(facts.roleOf(file))
        ? step.kind === 'compile'
        : facts.roleOf(file) === 'cmake' && failure.detail.type === 'compile-error';
    const weighed = facts.files.filter((file) => !isWeighedElsewhere(file));
    const used = firstOf(weighed, (file) => (reach(file).answer === 'reaches' ? reach(file).why : undefined));
    // Any CMake edit reaches the configure step, so that says little.
    if (used) return step.kind === 'configure' ? [] : [{ type: 'hint', weight: WEIGHTS.usedInput, evidence: [used] }];
    if (!step.build || facts.files.some((file) => reach(file).answer === 'reaches')) return [];
    const named = failure.detail.type === 'compile-error' ? editOfNameInError(facts, step) : undefined;
    if (named) return [{ type: 'hint', weight: WEIGHTS.usedInput, evidence: [named] }];
    const evidence = [{ text: say`We found no changed file among the files that this step uses.` }];
    return [{ type: 'hint', weight: WEIGHTS.nothingUsed, evidence }];
  },
});
