import { advisor } from '../../cpp/rules/advisor.ts';
import { changedFlags } from '../../cpp/rules/compile/changed-flags.ts';
import { changedName } from '../../cpp/rules/compile/changed-name.ts';
import { editedLine } from '../../cpp/rules/compile/edited-line.ts';
import { goneAtBase } from '../../cpp/rules/compile/gone-at-base.ts';
import { lostInclude } from '../../cpp/rules/compile/lost-include.ts';
import { nearbyCode } from '../../cpp/rules/compile/nearby-code.ts';
import { untouchedCompile } from '../../cpp/rules/compile/untouched.ts';
import { editedCMake } from '../../cpp/rules/configure/edited-cmake.ts';
import { untouchedConfigure } from '../../cpp/rules/configure/untouched.ts';
import { editedEntry } from '../../cpp/rules/edited-test-entry.ts';
import { duplicateSymbols } from '../../cpp/rules/link/duplicate-symbols.ts';
import { missingLibrary } from '../../cpp/rules/link/missing-library.ts';
import { otherLinkError } from '../../cpp/rules/link/other-error.ts';
import { undefinedSymbols } from '../../cpp/rules/link/undefined-symbols.ts';
import { race } from '../../cpp/rules/missing-input/race.ts';
import { takenAway } from '../../cpp/rules/missing-input/taken-away.ts';
import { untouchedInput } from '../../cpp/rules/missing-input/untouched.ts';
import { missingTool } from '../../cpp/rules/missing-tool.ts';
import { nearness } from '../../cpp/rules/nearness.ts';
import { untouchedTest } from '../../cpp/rules/untouched-test.ts';
import { culpritRule } from '../culprit/rule.ts';
import { testHints } from '../lean/rule.ts';
import { untouchedDependency } from './dependency/untouched.ts';
import { writtenDependency } from './dependency/written.ts';
import { describe } from './describe.ts';
import { editedScript } from './edited-build-script.ts';
import { experiment } from './experiment/rule.ts';
import { failsEveryTime } from './history/fails-every-time.ts';
import { failsOnBase } from './history/fails-on-base.ts';
import { passedBefore } from './history/passed-before.ts';
import { passedOnAnotherAttempt } from './history/passed-on-another-attempt.ts';
import { seenByOthers } from './history/seen-by-others.ts';
import { lintOnEditedLine } from './lint/edited-line.ts';
import { mendLint } from './lint/mend.ts';
import { lintNearby } from './lint/nearby.ts';
import { lintSettings } from './lint/settings.ts';
import { namedPlace } from './named-place.ts';
import { notTheEnding } from './not-the-ending.ts';
import type { Rule } from './rule.ts';
import { runnerFault } from './runner-fault.ts';
import { submodule } from './submodule.ts';
import { crashOnAddedLine } from './test/crash-on-added-line.ts';
import { describeTest } from './test/describe.ts';
import { editedCase } from './test/edited-case.ts';
import { editedInput } from './test/edited-input.ts';
import { rewordedMessage } from './test/reworded-message.ts';

/** Where two rules make the same kind of claim, the earlier one's words are used. */
export const RULES: readonly Rule[] = [
  experiment,
  advisor,

  undefinedSymbols,
  duplicateSymbols,
  missingLibrary,
  otherLinkError,

  editedLine,
  changedName,
  lostInclude,
  changedFlags,
  goneAtBase,
  untouchedCompile,
  nearbyCode,

  race,
  takenAway,
  untouchedInput,

  editedCMake,
  untouchedConfigure,
  editedScript,

  lintOnEditedLine,
  lintSettings,
  mendLint,
  lintNearby,

  writtenDependency,
  untouchedDependency,

  crashOnAddedLine,
  editedCase,
  rewordedMessage,
  editedInput,
  editedEntry,
  untouchedTest,
  describeTest,

  missingTool,
  runnerFault,
  notTheEnding,

  submodule,
  testHints,
  nearness,
  namedPlace,

  failsOnBase,
  passedOnAnotherAttempt,
  seenByOthers,
  passedBefore,
  failsEveryTime,

  culpritRule(() => RULES),
  describe,
];
