import { createHash } from 'node:crypto';
import { shortName } from '../cpp/source/symbol-name.ts';
import { type Failure, kindOf } from '../model/failure.ts';
import type { Cause, Fingerprints } from '../model/finding.ts';
import { litTestKey } from '../model/lit-names.ts';
import { baseName, stemOf, withSlashes } from '../model/text/paths.ts';

/** What differs between two runs of one failure. Other numbers stay: "expected 3, got 4" is not "got 5". */
const VARYING: [RegExp, string][] = [
  [/\d{4}-\d\d-\d\d(?:[T ][\d:.,]{5,18}Z?)?|\b\d\d:\d\d:\d\d(?:\.\d{1,9})?/g, '<time>'],
  [/\b\d{1,12}(?:\.\d{1,9})? ?(?:[mµun]?s|secs?|seconds?|minutes?)\b/g, '<duration>'],
  [
    /\b0x[\da-f]{5,16}\b|\b(?=[a-f]{0,15}\d)[\da-f]{12,64}\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    '<address>',
  ],
  [/\b(pid|tid|process(?: id)?|thread(?: id)?|port|shard|seed)[ :=#(]{1,3}T?\d{1,20}/gi, '$1 <id>'],
  [
    /==\d{1,9}==|\[\d{3,9}(?::\d{1,9})?\]|\b(?:localhost|127\.0\.0\.1):\d{1,5}|(?<=line \d{1,9}: {1,9})\d{1,9}(?= )/g,
    '<id>',
  ],
  [/\b(?:tmp|temp|lit-tmp)[-_.]?(?=[a-z]{0,12}[\dA-Z_])\w{5,20}|-[\da-f]{6}(?=\.\w)/g, '<temporary>'],
  [/(?<=\.\w{1,8})(?::\d{1,9}){1,2}|(?<=\.\w{1,8})\(\d{1,9}(?:,\d{1,9})?\)/g, ''],
  [/(?<=runner): \S{1,100}/g, ''],
];

export function normalised(text: string): string {
  const withoutFolders = text.replace(/[^\s'"`(),=]+/g, (word) =>
    /[/\\]/.test(word) && /[A-Za-z]/.test(word) ? baseName(word) : word,
  );
  return VARYING.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), withoutFolders)
    .replace(/\s+/g, ' ')
    .trim();
}

function stableTarget({ detail }: Failure, target: string | null): string {
  if (detail.type === 'test') return litTestKey(target ?? '');
  return withSlashes(target ?? '').replace(/(?<=\.so)\.[\w.]{1,30}$/, '');
}

/** Every way of being killed for memory counts as one fault. */
const KILLED = 'the compiler or linker was killed for memory';

const digest = (parts: (string | undefined)[]): string =>
  createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 16);

export const linkFamilyOf = ({ detail, platform }: Failure): string | undefined =>
  detail.type === 'undefined-symbols' ? digest(['link-flake', platform, detail.linker]) : undefined;

/**
 * Finer than the fingerprint, which a test program or a compile takes from its first errors. It tells a program in which
 * cases A and C fail from one in which B fails too, and knows a gtest case whatever else failed in its shard.
 */
export function identityOf(failure: Failure): string {
  const { detail, platform, target, message, locations } = failure;
  const { fingerprint } = fingerprintsOf(failure);
  if (detail.type === 'compile-error') return digest([fingerprint, String(locations.length)]);
  if (detail.type !== 'test') return fingerprint;
  const whole = detail.listedAs
    ? [platform, stemOf(detail.program ?? ''), target ?? '', normalised(message)]
    : [fingerprint];
  return digest([...whole, ...detail.cases.toSorted(), normalised(detail.expected ?? '')]);
}

/** Stored in comments and issues, so a change here needs a new record version. */
export function fingerprintsOf(failure: Failure, cause?: Cause): Fingerprints {
  const { detail, platform, symbols, jobs, target, message, excerpt } = failure;
  const kind = kindOf(failure);
  const family = cause === 'link-flake' ? linkFamilyOf(failure) : undefined;
  // A runner's fault strikes whichever target is being built.
  if (detail.type === 'runner-fault')
    return {
      fingerprint: digest([kind, platform, detail.fault.sensitiveTo === 'code' ? KILLED : detail.fault.name]),
      distinctive: true,
    };
  const substance =
    symbols.length > 0
      ? symbols
          .map((symbol) => shortName(symbol.name))
          .sort()
          .join()
      : normalised(message);
  const distinctive = kind !== 'other' && substance !== '' && !/linker command failed|ld returned \d/.test(substance);
  const rest = distinctive ? [] : [jobs[0]?.name, normalised(excerpt.join('\n'))];
  return {
    fingerprint: digest([kind, platform, stableTarget(failure, target), substance, ...rest]),
    family,
    distinctive,
  };
}
