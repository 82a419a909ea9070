import type { Claim } from '../../../model/claim.ts';
import { baseName } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { rule } from '../../../triage/rule.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { compileStep } from '../../project/steps.ts';
import type { CodeEdit } from '../../source/code-edits.ts';
import { raceFor } from './race.ts';

const LOOKS_GENERATED = /\.(?:inc|gen|pb\.h|moc)$|generated/i;

/** Only a directive can change which files a compile asks for. */
const changesDirectives = ({ lines }: CodeEdit): boolean => lines.some(({ text }) => text.startsWith('#'));

export const untouchedInput = rule({
  id: 'missing-input/untouched',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const { file } = failure.detail;
    if (raceFor(facts, failure)) return [];
    const excuse = outOfReach(facts, { ...compileStep(facts, failure), matters: changesDirectives });
    if (!LOOKS_GENERATED.test(file) && failure.locations.length > 0) return [excuse];
    const nextStep = say`If ${baseName(file)} is generated, make the failing target depend on the target that generates it.`;
    const remark: Claim = { type: 'remark', evidence: [], nextStep };
    return [{ ...excuse, nextStep }, remark];
  },
});
