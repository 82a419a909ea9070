// A step that goes on after a failed command may have failed for more reasons than its last lines give.
import { goesOnAfterFailure } from '../../logs/shell.ts';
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

/** No file is harmless then, because a check can fail in any words, or in none. */
export const unlessStepWentOn =
  (facts: Facts, failure: Failure, reach: ReachOf): ReachOf =>
  (file) => {
    const alone = reach(file);
    return alone.answer !== 'cannot' || facts.isIgnored(file)
      ? alone
      : (reachOfEarlierCommands(facts, failure.step?.script ?? []) ?? alone);
  };

const reachOfEarlierCommands = memoize(
  (facts: Facts, script: string[]): Reach | undefined => {
    const { repository } = facts;
    const words = pathLikeWords(script.join('\n')).filter((word) => SHELL_SCRIPT.test(word));
    const called =
      repository?.texts(
        'head',
        words.flatMap((word) => repository.fileNamed(word) ?? []),
      ) ?? [];
    const [path] = [...called].find(([, text]) => goesOnAfterFailure(text.split('\n'))) ?? [];
    const who = goesOnAfterFailure(script) ? trusted("The step's script") : path;
    if (who === undefined)
      return facts.isRepositoryLost && words[0]
        ? probablyCannot(
            'script-unread',
            say`${TheChange} probably cannot cause that, but we could not read ${words[0]} to check that no earlier command failed.`,
          )
        : undefined;
    const text = say`${who} goes on after a command fails, so an earlier command may have failed too.`;
    return { answer: 'unknown', reason: 'script-goes-on', why: { text, file: path } };
  },
  (script) => [script.join('\n')],
);
