import { groupBy, unique, uniqueBy } from '../../model/collections.ts';
import { type Detail, type Failure, type LinkSymbol, newFailure } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import { detached } from '../../model/text/plain.ts';
import { EXCERPT_LINES, excerptOf, messageFrom } from '../quote.ts';
import { type Diagnostic, MOST_REFERENCES } from './diagnostic.ts';
import { demangle } from './linkers/demangle.ts';

const MOST_LOCATIONS = 40;

/** A diagnostic with the lines that it was read from. */
export type Quoted = Diagnostic & { lines: string[] };

export const quoted = (diagnostics: Diagnostic[], lines: readonly string[]): Quoted[] =>
  diagnostics.map((diagnostic) => ({
    ...diagnostic,
    lines: excerptOf(lines.slice(diagnostic.first, diagnostic.last + 1)),
  }));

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

/** The failures of one command, from all that it complained of. */
export function failuresOfCommand(diagnostics: Quoted[], known: Partial<Failure>): Failure[] {
  // A compiler that is killed reports a crash as well, at no place in the code.
  const hasFault = diagnostics.some(({ detail }) => detail.type === 'runner-fault');
  const own = diagnostics.filter(
    ({ detail, locations }) => !hasFault || detail.type !== 'compile-error' || locations?.length,
  );
  const byType = groupBy(own, (diagnostic) => diagnostic.detail.type);
  const types = ROOT_FIRST.filter((type) => byType.has(type));
  const roots = types.filter(
    (type, index) => index === 0 || (INDEPENDENT.has(type) && INDEPENDENT.has(types[0] ?? type)),
  );
  return roots.flatMap((type) => {
    const group = byType.get(type) ?? [];
    if (type === 'lint') return [lintFailureFrom(group, known)];
    return type === 'cmake-error'
      ? distinctCMakeErrors(group).map((error) => failureFrom([error], known))
      : [failureFrom(group, known)];
  });
}

function distinctCMakeErrors(errors: Quoted[]): Quoted[] {
  const follows = (error: Quoted): boolean =>
    /^(?:No SOURCES given to target|Cannot determine link language|CMake can not determine linker language)/.test(
      error.message,
    );
  const roots = errors.filter((error) => !follows(error));
  return uniqueBy(roots.length > 0 ? roots : errors, (error) => `${error.message} ${JSON.stringify(error.locations)}`);
}

function failureFrom(group: Quoted[], known: Partial<Failure>): Failure {
  const first = group[0] as Quoted;
  const symbols = symbolsOf(group);
  let { detail } = first;
  if (detail.type === 'undefined-symbols') {
    const cutShort =
      symbols.length > LIMITS.symbolsPerFailure ||
      group.some((other) => other.detail.type === 'undefined-symbols' && other.detail.cutShort);
    detail = { ...detail, cutShort: cutShort || undefined };
  }
  if (detail.type === 'missing-tool' && detail.program === '')
    detail = { ...detail, program: programOf(known.command ?? '') };
  return newFailure(detail, messageFrom(first.message), {
    excerpt: excerptOf(group.slice(0, EXCERPT_LINES).flatMap((diagnostic) => diagnostic.lines)),
    ...known,
    target: known.target ?? (detail.type === 'missing-file' ? detail.neededBy : undefined) ?? null,
    symbols: symbols.slice(0, LIMITS.symbolsPerFailure),
    locations: uniqueBy(
      group.flatMap((diagnostic) => diagnostic.locations ?? []),
      ({ file, line }) => `${file}:${line}`,
    ).slice(0, MOST_LOCATIONS),
  });
}

/** One failure holds all the findings of a command, even where it ran several tools, as pre-commit does. */
function lintFailureFrom(group: Quoted[], known: Partial<Failure>): Failure {
  const failure = failureFrom(group, known);
  const findings = group
    .flatMap(({ message, locations = [] }) => locations.map((place) => ({ ...place, message })))
    .slice(0, LIMITS.lintFindings)
    .map(({ file, line, message }) => ({ file: detached(file), line, message: messageFrom(message) }));
  if (failure.detail.type !== 'lint') return failure;
  const message = findings[0]?.message ?? failure.message;
  return { ...failure, detail: { ...failure.detail, findings }, message };
}

function symbolsOf(group: Diagnostic[]): LinkSymbol[] {
  const bySymbol = groupBy(
    group.filter((diagnostic) => diagnostic.symbol),
    (diagnostic) => diagnostic.symbol ?? '',
  );
  return [...bySymbol].slice(0, LIMITS.symbolsPerFailure + 1).map(([name, mentions]) => ({
    name: detached(demangle(name)),
    referencedBy: unique(mentions.flatMap((mention) => mention.references ?? []))
      .slice(0, MOST_REFERENCES)
      .map(detached),
  }));
}

/** The first program in a command line that is not the shell's own wrapping. */
function programOf(command: string): string {
  const steps = command
    .replace(/^\S{0,300}cmd\.exe \/C "/i, '')
    .split(' && ')
    .filter((step) => !/^(?:cd |:$)/.test(step));
  return /^"([^"]+)"|^\S+/.exec(steps[0] ?? '')?.findLast(Boolean) ?? '';
}
