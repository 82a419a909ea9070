// A step that goes on after a failed command may have failed for more reasons than its last lines give.
import { goesOnAfterFailure, programStartedIn, scriptsCalledIn } from '../../logs/shell.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { type Prose, say, trusted } from '../../model/text/prose.ts';
import { TheChange } from '../../model/text/subject.ts';
import type { Facts } from '../facts/facts.ts';
import { probablyCannot } from './answers.ts';
import { pathLikeWords } from './from-log.ts';
import type { ReachOf } from './reach.ts';

const SHELL_SCRIPT = /\.(?:ba)?sh$|\/[\w-]+$/;
const MOST_SCRIPTS = 50;

/** No file is harmless then, because a check can fail in any words, or in none. */
export const unlessStepWentOn =
  (facts: Facts, failure: Failure, reach: ReachOf): ReachOf =>
  (file) => {
    const alone = reach(file);
    return alone.answer !== 'cannot' || facts.isIgnored(file)
      ? alone
      : (reachOfEarlierCommands(facts, failure) ?? alone);
  };

const notShown = (reason: string, text: Prose): Reach =>
  probablyCannot(reason, say`${TheChange} probably cannot cause that, but ${trusted(text)}.`);

function reachOfEarlierCommands(facts: Facts, { step, lastCommands }: Failure): Reach | undefined {
  const script = step?.script ?? [];
  const direct = scriptsOf(facts, script, false);
  const last = lastCommands && scriptsOf(facts, lastCommands, true);
  const goesOn = goesOnAfterFailure(script) ? trusted("the step's script") : (direct.goesOn ?? last?.goesOn);
  if (goesOn !== undefined)
    return notShown(
      'script-goes-on',
      say`${goesOn} goes on after a command fails, so an earlier command may have failed too`,
    );
  const unread = last?.unread ?? (facts.isRepositoryLost ? direct.unread : undefined);
  if (unread !== undefined)
    return notShown('script-unread', say`we could not read ${unread} to check that no earlier command failed`);
  return last?.program === undefined
    ? undefined
    : notShown('program-may-go-on', say`${last.program} may have gone on after an earlier check failed`);
}

interface Scripts {
  /** One that goes on after a failure. */
  goesOn?: string;
  /** One that we lack. */
  unread?: string;
  /** One that is no shell script. */
  program?: string;
}

/** Looks at the scripts that these commands call, and if `isDeep`, at those that they call. */
const scriptsOf = memoize(
  ({ repository }: Facts, script: string[], isDeep: boolean): Scripts => {
    const named = pathLikeWords(script.join('\n')).filter((word) => SHELL_SCRIPT.test(word));
    const called = new Set(scriptsCalledIn(script));
    const words = new Set([...called, ...named]);
    const found: Scripts = { program: programStartedIn(script) };
    for (const word of words) {
      const path = words.size > MOST_SCRIPTS ? undefined : repository?.fileNamed(word);
      const lines = path === undefined ? undefined : repository?.text('head', path)?.split('\n');
      if (lines && goesOnAfterFailure(lines)) return { goesOn: path };
      if (!lines && called.has(word)) found.unread ??= word;
      if (lines && programStartedIn(lines)) found.program ??= path;
      for (const inner of scriptsCalledIn((isDeep && lines) || [])) for (const set of [called, words]) set.add(inner);
    }
    return found;
  },
  (script, isDeep) => [`${isDeep} ${script.join('\n')}`],
);
