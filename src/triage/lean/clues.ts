// What a failure of any kind offers for a comparison with a change: files, lines, names and words.
import type { ChangedFile } from '../../model/change.ts';
import { OUTAGE } from '../../logs/faults/outage.ts';
import { once, unique } from '../../model/collections.ts';
import { type Failure, type FailureKind, kindOf } from '../../model/failure.ts';
import { type KnownTest, NOTHING_KNOWN } from '../../model/known-test.ts';
import { holds } from '../../model/test-cases.ts';
import { artifactStem } from '../../model/text/paths.ts';
import type { Facts } from '../facts/facts.ts';
import { reachOfWorkflow } from '../reach/workflow.ts';
import { knownTest } from '../tests/known-test.ts';
import { isOnlyComment, kindOfFile } from './file-kinds.ts';
import { mayBeTest, nameOf, outputOf, type Place, placesOf, testFilesOf } from './places.ts';
import {
  bareName,
  differenceOf,
  isCompound,
  literalPartsOf,
  namesIn,
  partsOfPath,
  phrasesIn,
  QUOTED,
  type Terms,
  termsOf,
  termsOfNames,
  withoutPaths,
} from './terms.ts';

interface WordClues {
  /** Each run of words in the test's name, as a bare name. */
  inTestName: string[];
  namesInMessage: string[];
  namesInOutput: string[];
  /** Every word of the output, by its bare name. */
  words: Map<string, string>;
  /** The terms of the test's name, path and options. */
  topic: Terms;
  /** The lines of the check that failed, or else the message. */
  checkLines: string[];
  check: string[];
  /** The terms that were expected and did not come, and the reverse. */
  missing: string[];
  extra: string[];
  difference: string[];
  /** The words that speak of timing, ports or the network. */
  markOfFlake?: string;
}

export interface Clues extends WordClues {
  failure: Failure;
  kind: FailureKind;
  mayBeTest: boolean;
  places: Place[];
  testFiles: string[];
  /** The files that set up the test's whole folder, where the build says which. */
  configs: string[];
  /** The code around the check that failed, or the line with the error. */
  sourceLines: string[];
  source: string[];
  namesInSource: string[];
  /** The change edits this workflow only where the failing job does not use it. */
  isOfOtherJobs(file: ChangedFile): boolean;
}

const MOST_LINES = 20;
/** So many lines of a test are read: before and after the check that failed, or else from its start. */
const [AROUND_A_CHECK, START_OF_A_TEST] = [[24, 12], 120] as const;
const WHOLE_FILE = { first: 1, last: Infinity };
const MARK_OF_FLAKE = new RegExp(
  [
    /\btime(?:d[ -]?)?out(?:Error|Exception)?\b|deadline exceeded|did not (?:complete|receive)|too (?:slow|late)\b/,
    /(?:after|within|took) \d[\d.]{0,9} ?(?:ms|milliseconds|seconds)\b|no output (?:has been|was) received|without output/,
    /(?:address|port \d{1,5}) (?:is )?already in use|\bEADDRINUSE|broken pipe|temporarily unavailable/,
    OUTAGE,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);

const literalTerms = (lines: string[]): string[] => [...termsOf(lines.flatMap(literalPartsOf)).keys()];
const linesOf = (text = ''): string[] => (text === '' ? [] : text.split('\n', MOST_LINES));

/** The files are read for all the failures at once, because each read may be a download. */
export function cluesOf(facts: Facts): Map<Failure, () => Clues> {
  const found = facts.failures.map((failure) => {
    const known = failure.detail.type === 'test' ? knownTest(facts, failure) : NOTHING_KNOWN;
    const places = placesOf(facts, failure, known);
    const testFiles = testFilesOf(facts, failure, known, places);
    // A test program's main file says less than the file with the check that failed.
    const check = places.find(({ path, line }) => line && testFiles.length > 0 && kindOfFile(path) === 'test');
    const hasOwnLines = known.places[0]?.lines || places.some(({ path, line }) => line && path === testFiles[0]);
    const path = (hasOwnLines ? undefined : check?.path) ?? testFiles[0] ?? places[0]?.path ?? '';
    return { failure, known, places, testFiles, path };
  });
  const texts = [...(facts.repository?.texts('head', unique(found.flatMap(({ path }) => path || []))) ?? [])];
  const sources = new Map(texts.map(([path, text]) => [path, text.split('\n')]));
  const complete = ({ failure, known, places, testFiles, path }: (typeof found)[number]): Clues => {
    const lines = sources.get(path) ?? [];
    const own = places.filter((place) => place.path === path && place.line);
    for (const place of own) place.text = lines[(place.line ?? 0) - 1];
    const line = own[0]?.line;
    const span = known.places[0]?.lines ?? WHOLE_FILE;
    const { first, last } = line && !holds(span, line) ? WHOLE_FILE : span;
    const [before, after] = testFiles.length === 0 ? [0, 0] : line ? AROUND_A_CHECK : [0, START_OF_A_TEST];
    const around = lines.slice(Math.max((line ?? first) - before, first) - 1, Math.min((line ?? first) + after, last));
    const kindOfSource = kindOfFile(path);
    const sourceLines = (line || after ? around : []).filter(
      (text) => !isOnlyComment(text, path, kindOfSource) && !/SPDX/.test(text),
    );
    return {
      ...wordsOf(failure, known, testFiles),
      failure,
      kind: kindOf(failure),
      mayBeTest: mayBeTest(failure),
      configs: known.configs,
      places,
      testFiles,
      sourceLines,
      source: literalTerms(sourceLines),
      namesInSource: unique(sourceLines.flatMap(namesIn)),
      isOfOtherJobs: (file) =>
        !!facts.repository &&
        facts.changedAt(file.path) === file &&
        reachOfWorkflow(failure, file, facts.repository.snapshots)?.answer === 'cannot',
    };
  };
  return new Map(found.map((each) => [each.failure, once(() => complete(each))]));
}

/** The names that a failure is about. */
export function namesInMessageOf(failure: Failure): string[] {
  const { detail, symbols, target } = failure;
  const message = withoutPaths(outputOf(failure)[0] ?? '');
  const quoted = [...message.matchAll(QUOTED)].map(([, text = '']) => text);
  // Compilers of other languages name what they miss without quotes.
  const missed = detail.type === 'compile-error' ? /(?:undefined:|symbol:) .{0,99}?(\w{4,80})$/.exec(message)?.[1] : '';
  const linked = kindOf(failure) === 'link' ? artifactStem(target ?? '') : '';
  const named = [...quoted, ...symbols.slice(0, 10).map(({ name }) => name), missed ?? '', linked];
  return unique([
    // In `Json::version(Style)`, only `version` is what the message is about.
    ...named.flatMap((text) => namesIn(text.slice(0, 200).replace(/\b\w+::|[(<].*/g, ''))),
    ...(symbols.length > 0 ? [] : namesIn(message).filter(isCompound)),
  ]);
}

function wordsOf(failure: Failure, known: KnownTest, [file = '']: string[]): WordClues {
  const { detail } = failure;
  const test = detail.type === 'test' ? detail : undefined;
  const output = outputOf(failure).map(withoutPaths);
  const [message = ''] = output;
  const names = test ? [nameOf(failure), ...test.cases.slice(0, 5)] : [];
  // An assertion or a crash has no two sides to compare, but its message names what went wrong.
  const expected = linesOf(test?.expected ?? (test?.actual === undefined ? message : ''));
  const actual = linesOf(test?.actual);
  const [wanted, got] = [literalTerms(expected), literalTerms(actual)];
  const at = failure.excerpt.findIndex((line) => line.includes(failure.message.slice(0, 40)));
  const nearMessage = [test?.status ?? '', ...names, message, ...failure.excerpt.slice(Math.max(at - 2, 0), at + 10)];
  const words = [...names, ...output].flatMap((line) => line.match(/[A-Za-z][\w-]{2,}/g) ?? []);
  // A module is often named by its path, without the extension of its file.
  const inMessage = (outputOf(failure)[0] ?? '').replace(/[^\s/\\]{0,200}[/\\]/g, '').match(/[A-Za-z\d]{4,}/g) ?? [];
  return {
    inTestName: unique(names.flatMap(phrasesIn)),
    namesInMessage: namesInMessageOf(failure),
    namesInOutput: unique(output.slice(1).flatMap(namesIn).filter(isCompound)),
    words: new Map([...inMessage, ...words].map((word) => [bareName(word), word])),
    topic: termsOfNames([
      ...names.flatMap((name) => (name.includes('/') ? partsOfPath(name).slice(-4) : [name])),
      ...partsOfPath(file).slice(-5),
      ...(test?.commands ?? (known.isDeclared ? known.commands.map((words) => words.join(' ')) : []))
        .slice(-5)
        .flatMap(optionsOf),
    ]),
    checkLines: [...expected, ...actual],
    check: literalTerms([...expected, ...actual]),
    missing: got.length > 0 ? wanted.filter((term) => !got.includes(term)) : [],
    extra: got.filter((term) => !wanted.includes(term)),
    difference: expected.length > 0 && actual.length > 0 ? differenceOf(expected, actual) : [],
    markOfFlake: ['compile', 'link', 'lint'].includes(kindOf(failure))
      ? undefined
      : MARK_OF_FLAKE.exec(nearMessage.map(withoutPaths).join('\n'))?.[0],
  };
}

/** Options and their values. Most tests run the same few programs, and paths say only where the job ran. */
const optionsOf = (command: string): string[] =>
  command
    .split('|')
    .filter((part) => !part.includes('FileCheck'))
    .flatMap((part) => part.trim().split(/\s+/).slice(1))
    .filter((word) => !/[\\/]/.test(word));
