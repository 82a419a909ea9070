// Traces builds and runs of the base, for what they take that no switch of the work tree puts right.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { type ChangedFile, editedLines } from '../../model/change.ts';
import { groupBy, unique } from '../../model/collections.ts';
import type { CarryOver } from '../../model/observation.ts';
import { networkNow } from '../network.ts';
import type { Outcome } from '../outcome.ts';
import { saidBy, type Series } from '../series.ts';
import { MOST_TRACES, type Trace } from '../trace.ts';
import type { Trials } from '../trials.ts';
import { earlierFilesIn, lookLikeATool, mayHold } from './earlier-files.ts';
import { TOOL_CACHE } from './file-kinds.ts';
import { isInside } from './outside.ts';
import { serviceAmong } from './services.ts';
import { stateIn } from './state.ts';

/** Tests that run in parallel may end in another way only now and then. */
const MOST_DISTURBED = 3;
const MOST_SOURCES_READ = 30;
const LEAK = /LeakSanitizer|\bleak(?:ed| of)\b/;

export interface Suspects {
  /** The changed files that the commands may read. */
  ordinary: ChangedFile[];
  documents: ChangedFile[];
  /** Only documents count, and they reach a run only through what is made of them. */
  areOnlyDocuments: boolean;
  /** The outputs of earlier steps that have been set aside. */
  takenAway: string[];
}

export interface Watched {
  traces: Trace[];
  /** The last traced run of each series. */
  runs: Map<Series, Outcome>;
  /** What each series reached that may hold the change. */
  reached: Map<Series, CarryOver[]>;
}

/** Leaks are not looked for under the tracer, and the test has done all its work before that. */
const isDisturbed = (series: Series, traced: Outcome | undefined): boolean =>
  series.isUnlikeBase(traced) && !(traced?.type === 'passed' && LEAK.test(saidBy([series])));

/** Even a change to documents has a commit, with a message and a diff. */
const readsClone = ({ asksGit, files }: Trace, { job }: Trials): boolean =>
  asksGit && files.has(path.join(job.checkout.source.gitDirectory, 'HEAD'));

export async function watch(all: Series[], suspects: Suspects, trials: Trials): Promise<Watched> {
  const { traces, runs, reached }: Watched = { traces: [], runs: new Map(), reached: new Map() };
  const needsTrace = !suspects.areOnlyDocuments;
  for (let [left, run] = [all, 0]; run < MOST_TRACES && left.length > 0; run++) {
    // The build may reset a file that each run adds to.
    const aside = run === 0 || left.some((series) => series.isBrokenAtBase) ? [] : undefined;
    const outcomes = await trials.run(trials.job.base, left, { aside, trace: 'build and run' });
    for (const [fullTrace, together] of groupBy(left, (series) => outcomes.get(series)?.fullTrace)) {
      const { trace } = outcomes.get(together[0] as Series) ?? {};
      if (!trace || !fullTrace) {
        for (const series of together) reached.set(series, needsTrace ? [{ route: 'untraced' }] : []);
        continue;
      }
      traces.push(fullTrace);
      const found = [
        ...(needsTrace ? await reachedBy(trace, together, suspects.ordinary, trials) : []),
        ...(readsClone(trace, trials) ? [{ route: 'git' as const }] : []),
        ...earlierFileIn(fullTrace, suspects, trials),
      ];
      for (const series of together) {
        const outcome = outcomes.get(series);
        if (outcome) runs.set(series, outcome);
        if (found.length > 0) reached.set(series, found);
        else if (needsTrace && isDisturbed(series, outcome)) {
          if (run + 1 >= MOST_DISTURBED) reached.set(series, [{ route: 'disturbed' }]);
        } else if (outcome?.type !== 'passed' || series.isBrokenAtBase) reached.set(series, []);
      }
    }
    left = left.filter((series) => !reached.has(series));
  }
  return { traces, runs, reached };
}

function earlierFileIn(trace: Trace, { ordinary, documents, takenAway }: Suspects, trials: Trials): CarryOver[] {
  const { top } = trials.job.checkout;
  // A test may fail for want of a file just as it does for what is in it.
  const missed = takenAway
    .flatMap((name) => (TOOL_CACHE.test(name) ? [] : path.join(top, name)))
    .filter((file) => trace.files.get(file) === 'missed' && !existsSync(file));
  const files = unique([...ordinary, ...documents]);
  const earlier = [...earlierFilesIn(trace, trials), ...missed].filter((each) =>
    files.some((file) => mayHold(each, file, trace, top)),
  );
  const route = lookLikeATool(earlier, files, top) ? 'tool' : 'earlier';
  return earlier.slice(0, 1).map((file) => ({ route, file: isInside(file, top) ? path.relative(top, file) : file }));
}

/** `together` are the series that the traced command ran. */
async function reachedBy(trace: Trace, together: Series[], files: ChangedFile[], trials: Trials): Promise<CarryOver[]> {
  const { checkout, first } = trials.job;
  const near = [saidBy(together), ...files.flatMap(editedLines).map(({ text }) => text)].join('\n');
  const sources = files.slice(0, MOST_SOURCES_READ).map((file) => checkout.contentOf(checkout.head, file.path) ?? '');
  const alwaysFails = together.some((series) => series.isBrokenAtBase);
  return [
    ...serviceAmong(trace.calls, first.network, await networkNow()),
    ...stateIn(trace, { near, wide: [near, ...sources].join('\n'), alwaysFails }, trials),
  ];
}
