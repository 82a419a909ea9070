import { advisor } from './advisor.ts';
import { changedFlags } from './compile/changed-flags.ts';
import { changedName } from './compile/changed-name.ts';
import { editedLine } from './compile/edited-line.ts';
import { goneAtBase } from './compile/gone-at-base.ts';
import { lostInclude } from './compile/lost-include.ts';
import { nearbyCode } from './compile/nearby-code.ts';
import { untouchedCompile } from './compile/untouched.ts';
import { editedCMake } from './configure/edited-cmake.ts';
import { untouchedConfigure } from './configure/untouched.ts';
import { culpritRule } from './culprit/rule.ts';
import { editedScript } from './configure/edited-script.ts';
import { untouchedDependency } from './dependency/untouched.ts';
import { writtenDependency } from './dependency/written.ts';
import { lintOnEditedLine } from './lint/edited-line.ts';
import { mendLint } from './lint/mend.ts';
import { lintNearby } from './lint/nearby.ts';
import { lintSettings } from './lint/settings.ts';
import { experiment } from './experiment/rule.ts';
import { describe } from './describe.ts';
import { failsEveryTime } from './history/fails-every-time.ts';
import { failsOnBase } from './history/fails-on-base.ts';
import { passedBefore } from './history/passed-before.ts';
import { passedOnAnotherAttempt } from './history/passed-on-another-attempt.ts';
import { seenByOthers } from './history/seen-by-others.ts';
import { duplicateSymbols } from './link/duplicate-symbols.ts';
import { missingLibrary } from './link/missing-library.ts';
import { otherLinkError } from './link/other-error.ts';
import { undefinedSymbols } from './link/undefined-symbols.ts';
import { race } from './missing-input/race.ts';
import { takenAway } from './missing-input/taken-away.ts';
import { untouchedInput } from './missing-input/untouched.ts';
import { missingTool } from './missing-tool.ts';
import { namedPlace } from './named-place.ts';
import { nearness } from './nearness.ts';
import type { Rule } from './rule.ts';
import { notTheEnding } from './not-the-ending.ts';
import { runnerFault } from './runner-fault.ts';
import { submodule } from './submodule.ts';
import { testHints } from './test-hints/rule.ts';
import { crashOnAddedLine } from './test/crash-on-added-line.ts';
import { describeTest } from './test/describe.ts';
import { editedCase } from './test/edited-case.ts';
import { editedEntry } from './test/edited-entry.ts';
import { editedInput } from './test/edited-input.ts';
import { rewordedMessage } from './test/reworded-message.ts';
import { untouchedTest } from './test/untouched.ts';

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
