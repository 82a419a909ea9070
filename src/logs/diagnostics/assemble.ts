import { groupBy, unique, uniqueBy } from '../../model/collections.ts';
import type { Detail, Failure, LinkSymbol } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { detached, firstGroup } from '../../model/text/plain.ts';
import { distinctPlaces } from '../places.ts';
import { EXCERPT_LINES, excerptOf, messageFrom, quotedFailure } from '../quote.ts';
import type { Diagnostic } from './diagnostic.ts';
import { demangle } from './linkers/symbol-name.ts';

const MOST_LOCATIONS = 40;
const MOST_REFERENCES = 20;

/** A diagnostic with the lines that it was read from. */
export type Quoted = Diagnostic & { lines: string[] };

export const quoted = (diagnostics: Diagnostic[], lines: readonly string[]): Quoted[] =>
  diagnostics.map((each) => ({ ...each, lines: excerptOf(lines.slice(each.first, each.last + 1)) }));

/** Where one command complains in several ways, the earlier here is the root of the later. */
const ROOT_FIRST: Detail['type'][] = [
  'cmake-error',
  'build-script-error',
  'missing-file',
  'library-not-found',
  'undefined-symbols',
  'duplicate-symbols',
  'compile-error',
  'runner-fault',
  'missing-tool',
  'link-error',
  'lint',
];
/** These can stand beside each other without one causing the other. */
const INDEPENDENT = new Set<Detail['type']>(['undefined-symbols', 'duplicate-symbols', 'compile-error']);
const FOLLOWS_IN_CMAKE =
  /^(?:No SOURCES given to target|Cannot determine link language|CMake can not determine linker language)/;

/** The failures of one command, from all that it complained of. */
export function failuresOfCommand(diagnostics: Quoted[], known: Partial<Failure> = {}): Failure[] {
  // A compiler that is killed reports a crash as well, at no place in the code.
  const hasFault = diagnostics.some(({ detail }) => detail.type === 'runner-fault');
  const isCrash = ({ detail, locations }: Quoted): boolean => detail.type === 'compile-error' && locations.length === 0;
  const own = diagnostics.filter((each) => !hasFault || !isCrash(each));
  const byType = groupBy(own, ({ detail }) => detail.type);
  const [root, ...others] = ROOT_FIRST.filter((type) => byType.has(type));
  if (!root) return [];
  const types = [root, ...others.filter((type) => INDEPENDENT.has(type) && INDEPENDENT.has(root))];
  const groups = types.map((type) => byType.get(type) ?? []);
  return (root === 'cmake-error' ? distinctCMakeErrors(groups.flat()) : groups).map((each) => failureFrom(each, known));
}

function distinctCMakeErrors(errors: Quoted[]): Quoted[][] {
  const roots = errors.filter(({ message }) => !FOLLOWS_IN_CMAKE.test(message));
  const keyOf = ({ message, locations }: Quoted): string => `${message} ${JSON.stringify(locations)}`;
  return uniqueBy(roots.length > 0 ? roots : errors, keyOf).map((error) => [error]);
}

/** The detail of the first diagnostic, with what only the whole group or the command shows. */
function detailOfGroup(group: Quoted[], symbols: LinkSymbol[], command = ''): Detail {
  const { detail } = group[0] as Quoted;
  if (detail.type === 'missing-tool') return { ...detail, program: detail.program || programOf(command) };
  if (detail.type === 'undefined-symbols') {
    const isCut = group.some((other) => other.detail.type === 'undefined-symbols' && other.detail.cutShort);
    return { ...detail, cutShort: isCut || symbols.length > LIMITS.symbolsPerFailure || undefined };
  }
  if (detail.type === 'compile-error' && group.length > 1) {
    const errors = group.slice(0, MOST_LOCATIONS).map(({ message, locations }) => ({
      message: messageFrom(message),
      locations: distinctPlaces(locations, MOST_LOCATIONS),
    }));
    return { ...detail, errors };
  }
  if (detail.type !== 'lint') return detail;
  // One failure holds all the findings of a command, even where it ran several tools, as pre-commit does.
  const findings = group
    .flatMap(({ message, locations }) => locations.map((place) => ({ ...place, message })))
    .slice(0, LIMITS.lintFindings)
    .map(({ file, line, message }) => ({ file: detached(file), line, message: messageFrom(message) }));
  return { ...detail, findings };
}

function failureFrom(group: Quoted[], known: Partial<Failure>): Failure {
  const symbols = symbolsOf(group);
  const detail = detailOfGroup(group, symbols, known.command);
  const { message = '' } = (detail.type === 'lint' && detail.findings[0]) || (group[0] as Quoted);
  const lines = group.slice(0, EXCERPT_LINES).flatMap((diagnostic) => diagnostic.lines);
  const places = group.flatMap(({ locations }) => locations);
  return quotedFailure(detail, message, lines, {
    ...known,
    target: known.target ?? (detail.type === 'missing-file' ? detail.neededBy : undefined) ?? null,
    symbols: symbols.slice(0, LIMITS.symbolsPerFailure),
    locations: distinctPlaces(places, MOST_LOCATIONS),
  });
}

function symbolsOf(group: Diagnostic[]): LinkSymbol[] {
  const withSymbols = group.filter(({ symbol }) => symbol);
  const bySymbol = [...groupBy(withSymbols, ({ symbol }) => symbol ?? '')].slice(0, LIMITS.symbolsPerFailure + 1);
  return bySymbol.map(([name, mentions]) => {
    const references = unique(mentions.flatMap((mention) => mention.references ?? []));
    return { name: detached(demangle(name)), referencedBy: references.slice(0, MOST_REFERENCES).map(detached) };
  });
}

/** The first program in a command line that is not the shell's own wrapping. */
function programOf(command: string): string {
  const steps = command.replace(/^\S{0,300}cmd\.exe \/C "/i, '').split(' && ');
  const first = steps.find((step) => !/^(?:cd |:$)/.test(step));
  return firstGroup(/^"([^"]+)"|^(\S+)/, first ?? '') ?? '';
}
