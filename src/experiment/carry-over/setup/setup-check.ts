// No switch undoes what earlier steps did with a changed file. A trace of the base can show that it takes none of that.
import type { ChangedFile } from '../../../model/change.ts';
import { cached } from '../../../model/collections.ts';
import type { CarryOver } from '../../../model/observation.ts';
import { baseName } from '../../../model/text/paths.ts';
import { earliestTimeOf } from '../change-time.ts';
import { BUILD_SCRIPTS, hasKnownUse, isBuildScript } from '../file-kinds.ts';
import { isInCI } from '../settings.ts';
import { untrustedOutputs } from '../old-outputs.ts';
import { type Series, saidBy } from '../../series.ts';
import { MOST_TRACES, type Trace } from '../../trace.ts';
import { textOfCommands, type Trials } from '../../trials.ts';
import { setupEditOf } from './edit.ts';
import { type Inputs, inputsOf } from './inputs.ts';
import { reachOf } from './reach.ts';

export interface Doubt extends CarryOver {
  /** The changed file, where a trace would show all that an earlier step can have done with it. */
  source?: ChangedFile;
}

const MOST_FILES = 200;
const NAME_THEIR_INPUTS = [...BUILD_SCRIPTS, '*Dockerfile*', '*package.json', '*.sh'];

/** For each series, the doubts that a trace of the base's build and run leaves. `began` is when the experiment did. */
export async function doubtsAfterTrace(
  doubts: Map<Series, Doubt[]>,
  trials: Trials,
  began: number,
): Promise<Map<Series, Doubt[]>> {
  const { job } = trials;
  const { checkout, base, env } = job;
  const left = new Map(doubts);
  const files = new Set([...doubts.values()].flat().flatMap(({ source }) => source ?? []));
  if (files.size === 0 || files.size > MOST_FILES) return left;
  const editOf = new Map(
    [...files].map((file) => [
      file,
      setupEditOf(file, [checkout.textOf(base, file.oldPath), checkout.textOf(checkout.head, file.path)]),
    ]),
  );
  const changedAt = earliestTimeOf(job);
  const named = checkout.wordsIn(
    NAME_THEIR_INPUTS,
    [...files].map(({ path }) => baseName(path)),
  );
  const isNamed = (file: string): boolean => named.has(baseName(file));
  const known = { isNamed, changedAt, began, commands: textOfCommands(job), env };

  let open = [...doubts.keys()].filter((series) => doubts.get(series)?.some(({ source }) => source));
  for (let run = 0; run < MOST_TRACES && open.length > 0; run++) {
    // A build reads its inputs only if it has something to do.
    const outcomes = await trials.run(base, open, {
      aside: untrustedOutputs(trials, job.files),
      trace: 'build and run',
    });
    const inputsByTrace = new Map<Trace, Inputs>();
    for (const [series, outcome] of outcomes) {
      const trace = outcome.fullTrace;
      if (!trace || !series.isSameAsHead(outcome)) continue;
      const inputs = cached(inputsByTrace, trace, () => inputsOf(trace, changedAt, trials));
      const scene = { ...known, inputs, said: saidBy([series]) };
      const after = (given: Doubt): Doubt[] => {
        const edit = given.source && editOf.get(given.source);
        if (!edit || (given.route === 'cache' && inputs.usesCacheOf(edit.path))) return [given];
        // Many projects offer a second build system, which this job does not use.
        const doubt: Doubt = given.route === 'cache' ? { ...given, route: 'unused', found: undefined } : given;
        // A step of this job that runs or names the file may have done anything with it.
        if (isInCI(env) && !edit.isList && (isBuildScript(edit.path) || isNamed(edit.path))) return [doubt];
        const reach = reachOf(edit, scene);
        if (reach) return [doubt.found ? doubt : { ...doubt, ...reach }];
        return doubt.route === 'unused' && !edit.isList && !hasKnownUse(edit.path) ? [doubt] : [];
      };
      left.set(series, (doubts.get(series) ?? []).flatMap(after));
    }
    open = open.filter((series) => outcomes.get(series)?.type === 'passed' && !series.isBrokenAtBase);
  }
  return left;
}
