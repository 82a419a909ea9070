import { raceFor } from '../../build/ordering.ts';
import { compileStep } from '../../build/step.ts';
import type { CodeEdit } from '../../change/code-edits.ts';
import type { Claim } from '../../model/claim.ts';
import { baseName } from '../../text/paths.ts';
import { say } from '../../text/prose.ts';
import { outOfReach } from '../out-of-reach.ts';
import { rule } from '../rule.ts';

const LOOKS_GENERATED = /\.(?:inc|gen|pb\.h|moc)$|generated/i;

/** Only a directive can change which files a compile asks for. */
const changesDirectives = ({ lines }: CodeEdit): boolean => lines.some(({ text }) => text.startsWith('#'));

export const untouchedInput = rule({
  id: 'missing-input/untouched',
  stage: 'change',
  appliesTo: ['missing-file'],
  claims(failure, facts): Claim[] {
    const { file } = failure.detail;
    if (raceFor(facts, failure, file)) return [];
    const excuse = outOfReach(facts, { ...compileStep(facts, failure), matters: changesDirectives });
    if (!LOOKS_GENERATED.test(file) && failure.locations.length > 0) return [excuse];
    const nextStep = say`If ${baseName(file)} is generated, make the failing target depend on the target that generates it.`;
    return [
      { ...excuse, nextStep },
      { type: 'remark', evidence: [], nextStep },
    ];
  },
});
