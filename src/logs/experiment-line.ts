// The line of JSON in which a `run` step tells the triage action what it saw. Every later release must read version 1.
import * as z from 'zod/mini';
import { type Failure, isUnrecognised, type JobStep, kindOf } from '../model/failure.ts';
import { CARRY_ROUTES, type Commits, COMPARISONS, type Observation, type Tally } from '../model/observation.ts';
import { printable, shorten } from '../model/text/plain.ts';
import { masked } from './redact.ts';

const VERSION = 1;
const LONGEST_LINE = 16_000;
const LONGEST_TEXT = 300;
const LONGEST_DIFF = 1500;
const MOST_ITEMS = 10;
/** What is hidden behind these may differ between the job and its log. */
const LEFT_OUT = /\*{3}|…$/;

const text = (most: number): z.ZodMiniType<string> =>
  z.pipe(
    z.string().check(z.maxLength(most)),
    z.transform((value) => masked(printable(value))),
  );
const file = z.string().check(z.maxLength(1000), z.regex(/^[^\x00-\x1f/][^\x00-\x1f]*$/));
const whole = (least: number): z.ZodMiniType<number> => z.int().check(z.gte(least), z.lte(10_000_000));
const commit = z.string().check(z.regex(/^(?:[\da-f]{40}|[\da-f]{64})$/));
const tally = z.object({ runs: whole(0), failed: whole(0) }).check(z.refine(({ runs, failed }) => failed <= runs));
const hunk = z
  .object({ file, line: whole(1), endLine: whole(1), diff: z.optional(text(LONGEST_DIFF)) })
  .check(z.refine(({ line, endLine }) => line <= endLine));

/** A route that this release does not know still keeps the change from being excused. */
const route = z.catch(z.enum(CARRY_ROUTES), 'untraced');

const OBSERVATION = z.object({
  kind: z.string().check(z.maxLength(20)),
  target: z.nullable(text(1000)),
  message: text(LONGEST_TEXT),
  comparison: z.enum(COMPARISONS),
  isWhole: z.boolean(),
  head: tally,
  base: tally,
  baseMessage: z.optional(text(LONGEST_TEXT)),
  newLine: z.optional(text(LONGEST_TEXT)),
  passesAlone: z.optional(whole(1)),
  carryOver: z.optional(
    z
      .array(z.object({ route, file: z.optional(text(LONGEST_TEXT)), found: z.optional(text(LONGEST_TEXT)) }))
      .check(z.maxLength(MOST_ITEMS)),
  ),
  unreached: z.optional(file),
  guilty: z.optional(z.array(hunk).check(z.maxLength(MOST_ITEMS))),
  culprit: z.optional(z.object({ commit, subject: text(LONGEST_TEXT) })),
  alsoFailsAt: z.optional(commit),
  withoutCulprit: z.optional(tally),
});

const LINE = z.object({ version: z.literal(VERSION), base: commit, head: commit, observations: z.array(z.unknown()) });

/** If they do not all fit, those that blame the change go first, and hunks lose their text. */
export function experimentLine({ base, head }: Commits, observations: Observation[]): string {
  const sorted = observations.toSorted((a, b) => Number(isBlame(b)) - Number(isBlame(a)));
  const lineOf = (some: Observation[]): string =>
    // The runner obeys `##[` anywhere in a line, and a log keeps ASCII best.
    JSON.stringify({ version: VERSION, base, head, observations: some }).replace(
      /#(?=#)|[^ -~]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  const kept: Observation[] = [];
  const shown = new Set<string | undefined>();
  for (const observation of sorted.map(bounded)) {
    const guilty = observation.guilty?.map((each) => (shown.has(each.diff) ? { ...each, diff: undefined } : each));
    const bare = guilty?.map((each) => ({ ...each, diff: undefined }));
    const forms = [guilty, bare].map((hunks) => ({ ...observation, guilty: hunks }));
    const fitting = forms.find((form) => lineOf([...kept, form]).length <= LONGEST_LINE);
    if (!fitting) continue;
    kept.push(fitting);
    for (const { diff } of fitting.guilty ?? []) shown.add(diff);
  }
  return lineOf(kept);
}

const isBlame = ({ comparison }: Observation): boolean => comparison === 'more-often';

function bounded(observation: Observation): Observation {
  const { message, baseMessage, newLine, carryOver, guilty, culprit } = observation;
  const short = (value: string): string => shorten(value, LONGEST_TEXT);
  return {
    ...observation,
    message: short(message),
    baseMessage: baseMessage && short(baseMessage),
    newLine: newLine && short(newLine),
    carryOver: carryOver
      ?.slice(0, MOST_ITEMS)
      .map(({ route, file, found }) => ({ route, file: file && short(file), found: found && short(found) })),
    guilty:
      guilty && guilty.length <= MOST_ITEMS
        ? guilty.map((each) => ({ ...each, diff: each.diff && shorten(each.diff, LONGEST_DIFF) }))
        : undefined,
    culprit: culprit && { ...culprit, subject: short(culprit.subject) },
  };
}

/** Gives each failure what the line of its step says of it. What is not valid is passed over. */
export function withObservations(failures: Failure[], lines: Map<JobStep | undefined, string>): Failure[] {
  const observed = new Map<Failure, Failure>();
  for (const [step, line] of lines) {
    const { base, head, observations = [] } = parsed(line) ?? {};
    const valid = observations
      .flatMap((each) => (OBSERVATION.safeParse(each).data as Observation | undefined) ?? [])
      .filter(fitsItsCounts);
    const hunks = valid.flatMap(({ guilty = [] }) => guilty);
    const ofStep = failures.filter((failure) => failure.step?.ordinal === step?.ordinal);
    for (const failure of ofStep) {
      const seen = observationOf(failure, ofStep, valid);
      if (!seen || !base || !head) continue;
      // A hunk's text is given only once.
      const guilty = seen.guilty?.map(
        (each) => hunks.find(({ file, line, diff }) => diff && file === each.file && line === each.line) ?? each,
      );
      observed.set(failure, { ...failure, observation: { ...seen, guilty }, observedAt: { base, head } });
    }
  }
  return failures.map((failure) => observed.get(failure) ?? failure);
}

function parsed(line: string): z.infer<typeof LINE> | undefined {
  try {
    return line.length > LONGEST_LINE ? undefined : LINE.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** The comment shows the counts, so a conclusion must not contradict them. */
function fitsItsCounts({ comparison, head, base }: Observation): boolean {
  const rate = ({ runs, failed }: Tally): number => failed / runs;
  if (comparison === 'more-often') return rate(head) > rate(base);
  if (comparison === 'as-often') return base.failed > 0;
  return comparison !== 'never-again' || head.failed === 0;
}

function observationOf(failure: Failure, all: Failure[], observations: Observation[]): Observation | undefined {
  const [kind, { target }] = [kindOf(failure), failure];
  const named = observations.filter((each) => each.kind === kind && each.target === target);
  if (named.length === 0) return undefined;
  const isOnlyOne = all.filter((each) => kindOf(each) === kind && each.target === target).length === 1;
  // A failure that no reader knows stands for the whole step. Its words depend on what else the job's log holds.
  const mayReadOtherwise = target !== null || isUnrecognised(failure) || LEFT_OUT.test(failure.message);
  const isSame = ({ message }: Observation): boolean =>
    message === shorten(failure.message, LONGEST_TEXT) || (isOnlyOne && named.length === 1 && mayReadOtherwise);
  return named.find(isSame);
}
