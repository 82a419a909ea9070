import { groupBy } from '../model/collections.ts';
import type { Failure } from '../model/failure.ts';
import { commandKeyOf } from './narrow/narrow.ts';

const MOST_FAILURES = 50;
const MOST_COMMANDS = 8;

/** Failures in one place usually have one cause, so each place gets a turn before any gets a second. */
export function sampleOf(failures: Failure[], canNarrow: (failure: Failure) => boolean): Failure[] {
  const places = groupBy(failures, ({ locations, message }) => `${locations[0]?.file} ${message.replace(/\d+/g, '')}`);
  const inTurns = [...places.values()]
    .flatMap((alike) => alike.map((failure, turn) => ({ failure, turn })))
    .sort((a, b) => a.turn - b.turn);
  const [commands, chosen] = [new Set<string>(), new Set<Failure>()];
  for (const { failure } of inTurns) {
    if (chosen.size === MOST_FAILURES) break;
    const key = canNarrow(failure) ? commandKeyOf(failure) : '';
    if (commands.size < MOST_COMMANDS) commands.add(key);
    if (commands.has(key)) chosen.add(failure);
  }
  return failures.filter((failure) => chosen.has(failure));
}
