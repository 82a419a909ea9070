import type { Rule } from '../../triage/rule.ts';
import { advisor } from './advisor.ts';
import { changedFlags } from './compile/changed-flags.ts';
import { changedName } from './compile/changed-name.ts';
import { editedLine } from './compile/edited-line.ts';
import { goneAtBase } from './compile/gone-at-base.ts';
import { lostInclude } from './compile/lost-include.ts';
import { untouchedCompile } from './compile/untouched.ts';
import { editedCMake, untouchedConfigure } from './configure.ts';
import { editedEntry } from './edited-test-entry.ts';
import { duplicateSymbols, missingLibrary, otherLinkError } from './link/other-errors.ts';
import { undefinedSymbols } from './link/undefined-symbols.ts';
import { race, takenAway, untouchedInput } from './missing-input.ts';
import { missingTool } from './missing-tool.ts';
import { untouchedTest } from './untouched-test.ts';

export const CPP_RULES: readonly Rule[] = [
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

  race,
  takenAway,
  untouchedInput,
  missingTool,

  editedCMake,
  untouchedConfigure,

  editedEntry,
  untouchedTest,
];
