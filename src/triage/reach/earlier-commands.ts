// A step that goes on after a failed command may have failed for more reasons than its last lines give.
import { goesOnAfterFailure, scriptsCalledIn } from '../../logs/shell.ts';
import type { Reach } from '../../model/claim.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { say, trusted } from '../../model/text/prose.ts';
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

function reachOfEarlierCommands(facts: Facts, { step, isOnlyLast }: Failure): Reach | undefined {
  const script = step?.script ?? [];
  const { goesOn, unread } = scriptsOf(facts, script, isOnlyLast ?? false);
  const who = goesOnAfterFailure(script) ? trusted("the step's script") : goesOn;
  if (who !== undefined)
    return probablyCannot(
      'script-goes-on',
      say`${TheChange} probably cannot cause that, but ${who} goes on after a command fails, so an earlier command may have failed too.`,
    );
  if (unread === undefined || !(isOnlyLast ?? facts.isRepositoryLost)) return undefined;
  return probablyCannot(
    'script-unread',
    say`${TheChange} probably cannot cause that, but we could not read ${unread} to check that no earlier command failed.`,
  );
}

/** Of the scripts that a step calls, and if `isDeep` those that they call: one that goes on after a failure, and one that we lack. */
const scriptsOf = memoize(
  ({ repository }: Facts, script: string[], isDeep: boolean): { goesOn?: string; unread?: string } => {
    const named = pathLikeWords(script.join('\n')).filter((word) => SHELL_SCRIPT.test(word));
    const called = new Set(scriptsCalledIn(script));
    const words = new Set([...called, ...named]);
    let unread: string | undefined;
    for (const word of words) {
      const path = words.size > MOST_SCRIPTS ? undefined : repository?.fileNamed(word);
      const lines = path === undefined ? undefined : repository?.text('head', path)?.split('\n');
      if (lines && goesOnAfterFailure(lines)) return { goesOn: path };
      if (!lines && called.has(word)) unread ??= word;
      for (const inner of scriptsCalledIn((isDeep && lines) || [])) for (const set of [called, words]) set.add(inner);
    }
    return { unread };
  },
  (script, isDeep) => [`${isDeep} ${script.join('\n')}`],
);
