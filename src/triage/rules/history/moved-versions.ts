// The versions that differ between the base's log and ours: how likely each is to matter, and who asked for it.
import { stepOf } from '../../../logs/compare/printout.ts';
import { keyOfName, type VersionChange, versionChanges } from '../../../logs/compare/versions.ts';
import type { ChangedFile, DiffLine } from '../../../model/change.ts';
import { firstOf } from '../../../model/collections.ts';
import { type Failure, kindOf } from '../../../model/failure.ts';
import { isPlainDocument, isSettingsFile } from '../../../model/file-roles.ts';
import { memoize } from '../../../model/memoize.ts';
import type { EditedLine, Facts } from '../../facts/facts.ts';
import type { History } from '../../history/history.ts';
import { occurrencesOf, outputOf } from '../../history/other-jobs.ts';
import { whyNotTheBase } from './reservations.ts';

export interface MovedVersion extends VersionChange {
  /** From 0 to 1: how likely it is to be behind the failure. */
  suspicion: number;
  /** The edit that asks for it. */
  asked?: EditedLine;
  /** A changed file that chooses versions, and so may have brought this one without naming it. */
  mayAsk?: ChangedFile;
}

const MOST_TRACED = 30;
/** A new minor version of a test's runtime is just enough. */
const MAY_EXPLAIN = 0.27;
/** How closely it is tied to the failure. */
const TIES = { named: 1, runsTheStep: 0.6, runtime: 0.4, image: 0.15, none: 0.15 };
/** By the number that changed. A version that starts with 0 has its major number second. */
const LEVELS = [1, 0.7, 0.4];
/** A log of another commit differs in many versions, because the project changed. */
const OF_ANOTHER_COMMIT = 0.25;

/** A failure seldom names its compiler or interpreter, and a runner reports those of every language. */
const TOOLCHAINS: [name: RegExp, files: RegExp][] = [
  [/^(?:g(?:cc|\+\+)|(?:apple)?clang|llvm|msvc|xcode|binutils)$/, /\.(?:[ch](?:c|h|pp|xx)?|mm?|cu|o|obj)\b/],
  [/^cmake$/, /CMake/],
  [/^rustc?$/, /\.rs\b/],
  [/^go$/, /\.go\b/],
  [/^(?:(?:open)?jdk|javac?|scala|kotlin)$/, /\.(?:java|kt|scala|clj|groovy)\b/],
  [/^(?:c?python|pypy)$/, /\.pyi?\b/],
  [/^(?:node(?:-?js)?|typescript)$/, /\.[cm]?[jt]sx?\b/],
  [/^ruby$/, /\.rb\b/],
  [/^php$/, /\.php\b/],
  [/^(?:elixir|erlang|otp)$/, /\.(?:exs?|erl)\b/],
  [/^ghc$/, /\.hs\b/],
  [/^swift$/, /\.swift\b/],
  [/^(?:dotnet|sdk)$/, /\.[cf]s\b/],
];
/** What fetches the code and runs the job changes all the time. */
const OF_THE_SERVICE = /^(?:git|runner|travis.{0,20}|worker|gitlab-runner|agent|kernel)$/;
/** The project's own modules, between two releases. */
const UNRELEASED = /SNAPSHOT|dev/;
const MANIFEST =
  /(?:^|\/)(?:(?:package|composer)\.json|pom\.xml|go\.(?:mod|sum)|setup\.(?:py|cfg)|tox\.ini|mix\.exs|(?:Gem|Pip|Pod)file|\.nvmrc|\.[\w-]{1,20}-version|rust-toolchain)$|[-.]lock(?:\.\w{1,5})?$|\.(?:gradle(?:\.kts)?|sbt|cabal|gemspec|[cf]sproj|props)$|requirements|constraints|pre-commit-config/;
const choosesVersions = (path: string): boolean => isSettingsFile(path) || MANIFEST.test(path);

const escaped = (text: string): string => text.replace(/[^\w-]/g, '\\$&');

/** Finds a package's name as a word or a folder, however it is spelled. */
const patternOf = memoize(({ name }: VersionChange): RegExp => {
  const key = keyOfName(name).replace(
    /^lib(?=\w{3})|^python3?-|^c(?=python$)|-(?:dev|bin)$|^maven-(?=.{1,99}-plugin$)|(?:-maven)?-plugin$/g,
    '',
  );
  const spelled = escaped(key).replaceAll('-', '[-_.]');
  return new RegExp(`(?<![a-z\\d]|[a-z\\d][-_])(?:lib)?${spelled}(?![a-z]|[-_](?!version|plugin|maven)[a-z])`, 'i');
});

/** The failure's own words. The folders above a checkout or an installed package name nothing that failed. */
function linesOf({ message, excerpt, locations, detail }: Failure): string[] {
  const stack = detail.type === 'test' ? (detail.stack ?? []) : [];
  return [message, ...excerpt, ...[...locations, ...stack].map(({ file = '' }) => file)].map((line) =>
    line.replace(
      /\S{0,300}(?:-packages|node_modules|\/gems|\/pkg\/mod|\/_?work\/[^/\s]{1,99}\/[^/\s]{1,99})[/\\]/g,
      ' ',
    ),
  );
}

function tieOf(
  change: VersionChange,
  failure: Failure,
  lines: string[],
  command: string,
): keyof typeof TIES | undefined {
  const [key, kind] = [keyOfName(change.name), kindOf(failure)];
  if (change.role === 'image') return 'image';
  if (change.role === 'action') return command.includes(`${change.name}@`) ? 'named' : undefined;
  const [, files] = TOOLCHAINS.find(([name]) => name.test(key.replace(/-?\d{1,3}$/, ''))) ?? [];
  if (files && !files.test(`${lines.join('\n')} ${failure.target}`)) return undefined;
  if (files) return kind === 'test' || kind === 'other' ? 'runtime' : 'named';
  if (patternOf(change).test(command)) return kind === 'lint' ? 'named' : 'runsTheStep';
  if (OF_THE_SERVICE.test(key) || UNRELEASED.test(change.from + change.to)) return undefined;
  // A line that only reports the version is no part of the failure.
  const isNamed = lines.some(
    (line) => patternOf(change).test(line) && (!line.includes(change.to) || /[/\\]/.test(line)),
  );
  return isNamed ? 'named' : 'none';
}

function asksFor(change: VersionChange, path: string, lines: DiffLine[], at: number): boolean {
  const { kind, text } = lines[at] as DiffLine;
  const [version = ''] = (kind === '+' ? change.to : change.from).replace(/^v/, '').split(' ');
  const [major = '', minor = ''] = version.split('.').map(escaped);
  const isNamed = (each: string): boolean => patternOf(change).test(each);
  const isFull = text.includes(version);

  // A lock file has the name on one line and the version on the next.
  const above = [path, ...lines.slice(Math.max(0, at - 3), at).map((each) => each.text)];
  if (!choosesVersions(path)) return isFull && [text, ...above].some(isNamed);
  const isInPart = new RegExp(`(?<![\\d.])${major}(?:\\.${minor})?(?!\\d|\\.\\d)`).test(text);
  return isNamed(text) || ((isFull || isInPart) && above.some(isNamed));
}

const editAsking = memoize(({ files }: Facts, change: VersionChange): EditedLine | undefined =>
  firstOf(
    files.filter(({ path }) => choosesVersions(path) || (files.length <= MOST_TRACED && !isPlainDocument(path))),
    (file) =>
      firstOf(file.hunks ?? [], ({ lines }) => {
        const line = lines.findLast(({ kind }, at) => kind !== ' ' && asksFor(change, file.path, lines, at));
        return line && { file, line };
      }),
  ),
);

const changesBetween = memoize(versionChanges);

/** Likeliest first. None where the base has the failure too. */
export const movedVersions = memoize(
  async (facts: Facts, history: History, failure: Failure): Promise<MovedVersion[]> => {
    const [place = {}] = occurrencesOf(failure);
    const outcomes = (await history.onTheBase(failure)).filter(({ isOtherJob }) => !isOtherJob);
    const other = outcomes.some(({ likeness }) => likeness && likeness.degree !== 'partly')
      ? undefined
      : await history.sameJobOnTheBase(place);
    const [ours, theirs, [outcome]] = [other && outputOf(place).printout, other?.printout, outcomes];
    if (!ours || !theirs || !outcome) return [];
    const { detail } = failure;
    const step = stepOf(ours, failure);
    const tool = 'tool' in detail ? detail.tool : 'framework' in detail ? detail.framework : '';
    const command = [step?.title, ...(step?.script ?? []), failure.command?.split(' ')[0], tool].join('\n');
    const lines = linesOf(failure);
    const mayAsk = facts.files.find(({ path }) => choosesVersions(path));
    const trust = whyNotTheBase(facts, { ...outcome, other }) ? OF_ANOTHER_COMMIT : 1;
    return changesBetween(theirs, ours)
      .flatMap((change) => {
        const tie = tieOf(change, failure, lines, command);
        const level = change.role ? 1 : (LEVELS[Math.max(0, change.level - Number(change.to.startsWith('0.')))] ?? 0.2);
        return tie ? [{ change, suspicion: trust * TIES[tie] * level }] : [];
      })
      .sort((a, b) => b.suspicion - a.suspicion)
      .map(({ change, suspicion }, at) => ({
        ...change,
        suspicion,
        mayAsk,
        asked: at < MOST_TRACED ? editAsking(facts, change) : undefined,
      }));
  },
);

/** Whether the base might fail too, if it ran today. Time brings only newer versions: an older one is another job's. */
export const mayExplain = ({ suspicion, asked, isOlder }: MovedVersion): boolean =>
  suspicion >= MAY_EXPLAIN && !asked && !isOlder;
