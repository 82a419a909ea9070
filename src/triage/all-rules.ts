import type { BuildModel } from './build-model.ts';
import { culpritRule } from './culprit/rule.ts';
import { lean } from './lean/rule.ts';
import type { Rule } from './rule.ts';
import { compileOnEditedLine } from './rules/compile-error.ts';
import { untouchedDependency } from './rules/dependency/untouched.ts';
import { writtenDependency } from './rules/dependency/written.ts';
import { describe } from './rules/describe.ts';
import { editedScript } from './rules/edited-build-script.ts';
import { experiment } from './rules/experiment/rule.ts';
import { failsEveryTime } from './rules/history/fails-every-time.ts';
import { failsOnBase } from './rules/history/fails-on-base.ts';
import { newVersion } from './rules/history/new-version.ts';
import { passedOnBase } from './rules/history/passed-on-base.ts';
import { passedBefore } from './rules/history/passed-before.ts';
import { passedOnAnotherAttempt } from './rules/history/passed-on-another-attempt.ts';
import { seenByOthers } from './rules/history/seen-by-others.ts';
import { lintOnEditedLine } from './rules/lint/edited-line.ts';
import { mendLint } from './rules/lint/mend.ts';
import { lintSettings } from './rules/lint/settings.ts';
import { notTheEnding } from './rules/not-the-ending.ts';
import { runnerFault } from './rules/runner-fault.ts';
import { submodule } from './rules/submodule.ts';
import { crashOnAddedLine } from './rules/test/crash-on-added-line.ts';
import { describeTest } from './rules/test/describe.ts';
import { editedCase } from './rules/test/edited-case.ts';
import { editedInput } from './rules/test/edited-input.ts';
import { rewordedMessage } from './rules/test/reworded-message.ts';

/** The rules that hold for any language, with a build model's. Where two make the same kind of claim, the earlier one's words are used. */
export function rulesWith(model: BuildModel): readonly Rule[] {
  const isReplaced = (rule: Rule): boolean => model.rules.some((own) => own !== rule && own.id === rule.id);
  const rules: readonly Rule[] = [
    experiment,

    editedScript,
    compileOnEditedLine,

    lintOnEditedLine,
    lintSettings,
    mendLint,

    writtenDependency,
    untouchedDependency,

    crashOnAddedLine,
    editedCase,
    rewordedMessage,
    editedInput,
    describeTest,

    ...model.rules,

    runnerFault,
    notTheEnding,

    submodule,
    lean,

    failsOnBase,
    newVersion,
    passedOnBase,
    passedOnAnotherAttempt,
    seenByOthers,
    passedBefore,
    failsEveryTime,

    culpritRule(() => rules),
    describe,
  ].filter((rule) => !isReplaced(rule));
  return rules;
}
