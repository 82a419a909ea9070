import { LimitError, reasonOf } from '../model/errors.ts';
import { type Failure, kindOf, shownMessage } from '../model/failure.ts';
import { type Judgement, RERUN, UPDATE_THE_BRANCH } from '../model/finding.ts';
import { say } from '../text/prose.ts';
import { judgeCompileError } from './compile.ts';
import { judgeCMakeError } from './configure.ts';
import type { Context } from './context.ts';
import { undetermined } from './evidence.ts';
import { judgeAnyLinkError, judgeDuplicateSymbols, judgeMissingLibrary } from './link/other-errors.ts';
import { judgeUndefinedSymbols } from './link/undefined-symbols.ts';
import { judgeMissingFile } from './missing-file.ts';
import { judgeMissingTool } from './missing-tool.ts';
import { judgeRunnerFault } from './runner-fault.ts';
import { judgeTest } from './test.ts';

export function classify(context: Context, failure: Failure): Judgement {
  try {
    return withAdvisor(context, failure, judge(context, failure));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return undetermined(say`${failure.message}`, [
      { text: say`The build could not be worked out: ${reasonOf(error)}.` },
    ]);
  }
}

function judge(context: Context, failure: Failure): Judgement {
  const { detail } = failure;
  switch (detail.type) {
    case 'undefined-symbols':
      return judgeUndefinedSymbols(context, failure);
    case 'duplicate-symbols':
      return judgeDuplicateSymbols(context, failure);
    case 'library-not-found':
      return judgeMissingLibrary(context, failure, detail.library);
    case 'link-error':
      return judgeAnyLinkError(context, failure);
    case 'compile-error':
      return judgeCompileError(context, failure);
    case 'missing-file':
      return judgeMissingFile(context, failure, detail.file);
    case 'missing-tool':
      return judgeMissingTool(context, failure, detail.program);
    case 'cmake-error':
      return judgeCMakeError(context, failure, detail.problem, detail.subjects);
    case 'test':
      return judgeTest(context, failure, detail);
    case 'runner-fault':
      return judgeRunnerFault(context, failure, detail.fault);
    case 'lint':
    case 'dependency':
    case 'unrecognised':
      return undetermined(say`a step failed: ${shownMessage(failure)}`, [
        { text: say`Nothing in its output is a build, test or runner failure of a known form.` },
      ]);
    case 'unread':
      return undetermined(say`part of the input was not read`, [{ text: say`${shownMessage(failure)}.` }], {
        nextStep: say`Read the log yourself, or run the triage again: what was not read may hold a real failure.`,
      });
  }
}

/** The advisor has seen the main branch. That settles a failure in doubt, unless something points at the change. */
function withAdvisor(context: Context, failure: Failure, judgement: Judgement): Judgement {
  if (!failure.advisor || judgement.cause !== 'undetermined' || judgement.suspect || context.change.gap)
    return judgement;
  const { problem } = judgement;
  const untouched = judgement.evidence.filter((evidence) => kindOf(failure) === 'test' && evidence.file);
  if (failure.advisor === 'failing-at-base') {
    return {
      cause: 'broken-base',
      problem,
      evidence: [{ text: say`LLVM's advisor saw the same failure at the base commit.` }, ...untouched],
      nextStep: UPDATE_THE_BRANCH,
    };
  }
  return {
    cause: kindOf(failure) === 'link' ? 'link-flake' : 'flaky-test',
    problem,
    evidence: [{ text: say`LLVM's advisor knows this failure as flaky on main.` }, ...untouched],
    nextStep: RERUN,
  };
}

/** Whether the repository could change the answer. It is fetched only then. */
export function needsRepository(failure: Failure, fromDiff: Judgement): boolean {
  const kind = kindOf(failure);
  if (kind === 'other') return false;
  if (kind === 'test' || kind === 'environment') return fromDiff.cause === 'undetermined';
  // For a link, the graph also gives the proof and the patch.
  return kind !== 'compile' || fromDiff.cause !== 'compile-error';
}
