// The experiment that would settle a failure which reading has left open.
import { type Failure, kindOf } from '../model/failure.ts';
import type { Facts } from './facts/facts.ts';
import type { FailureOf } from './rule.ts';
import { LocalPaths } from './tests/local-paths.ts';
import { type Call, callOfTest, isSafeWord, lineOf } from './tests/reproduce.ts';

const MOST_SCRIPT_LINES = 5;
/** A script that needs the job's variables, secrets or rights, or that sends something away, is not for a reader to run. */
const ONLY_FOR_CI = /[$%`…]|\*{3}|\b(?:sudo|deploy|publish|release|upload|push|rm)\b/;

/** A command line for the top of the reader's clone. */
export function settleCommand(facts: Facts, failure: Failure): string | undefined {
  const call = failure.observation ? undefined : callOf(facts, failure);
  if (!call) return undefined;
  const words = call.folder ? ['sh', '-c', `${lineOf(['cd', call.folder])} && ${lineOf(call.words)}`] : call.words;
  return lineOf(['premerge-triage', 'run', ...(call.build ? ['--build', lineOf(call.build)] : []), '--', ...words]);
}

function callOf(facts: Facts, failure: Failure): Call | undefined {
  const kind = kindOf(failure);
  // Another machine cannot repeat what went wrong with the runner, or what was not read.
  if (kind === 'environment' || failure.detail.type === 'unread') return undefined;
  if (kind === 'test') return callOfTest(facts, failure as FailureOf<'test'>) ?? callOfStep(failure);
  const { build } = new LocalPaths(facts, failure);
  const isBuiltByCMake =
    facts.repository?.index.endingIn('CMakeLists.txt').length || failure.target?.includes('CMakeFiles/');
  const isOfBuild = ['compile', 'link', 'missing-input', 'configure'].includes(kind);
  // The build configures again whenever a CMake file changes.
  return isOfBuild && isBuiltByCMake && isSafeWord(build)
    ? { words: ['cmake', '--build', build] }
    : callOfStep(failure);
}

function callOfStep({ step, platform }: Failure): Call | undefined {
  const lines =
    step?.runs === 'script' && platform !== 'windows' ? step.script.filter((line) => /^\s*[^\s#]/.test(line)) : [];
  if (lines.length === 0 || lines.length > MOST_SCRIPT_LINES) return undefined;
  if (lines.some((line) => ONLY_FOR_CI.test(line) || !isSafeWord(line))) return undefined;
  const script = lines.join('\n');
  return { words: /^[\w./][\w./+:,-]*(?: [\w./=+:,-]+)*$/.test(script) ? script.split(' ') : ['bash', '-ec', script] };
}
