// Checks for values that both the command line and the action take. `name` is the flag or input, for the message.
import { InputError } from './errors.ts';
import { type Verdict, VERDICTS } from './finding.ts';
import { withSlashes } from './text/paths.ts';

export const FORMATS = ['text', 'markdown', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export function oneOf<T extends string>(value: string, allowed: readonly T[], name: string): T {
  if (!(allowed as readonly string[]).includes(value))
    throw new InputError(`${name} must be one of ${allowed.join(', ')}; got "${value}".`);
  return value as T;
}

export function parseFailOn(values: string[], name: string): Verdict[] {
  const words = values.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean);
  return words.map((word) => oneOf(word, ['never', ...VERDICTS] as const, name)).filter((word) => word !== 'never');
}

export function parseSourceDir(value: string | undefined, name: string): string | undefined {
  if (!value) return undefined;
  const segments = withSlashes(value).split('/');
  if (segments[0] === '' || segments.includes('..') || value.includes(':'))
    throw new InputError(`${name} must be a folder within the repository; got "${value}".`);
  return segments.filter((segment) => segment !== '.' && segment !== '').join('/');
}

export const DEFAULT_TIMEOUT = '5m';

const SECONDS_IN = { s: 1, m: 60, h: 3600 };

/** Returns seconds. */
export function parseTimeout(value: string, name: string): number {
  const [, amount, unit] = /^([1-9]\d{0,3})([smh])$/.exec(value) ?? [];
  if (!amount) throw new InputError(`${name} must be a time such as 90s, 5m or 1h; got "${value}".`);
  return Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
}

/** Returns seconds. */
export function parseBudget(value: string, name: string): number {
  const [, amount, unit] = /^(\d{1,5})([smh])$/.exec(value === '0' ? '0s' : value) ?? [];
  if (!amount) throw new InputError(`${name} must be a time such as 90s, 10m or 1h, or 0; got "${value}".`);
  return Number(amount) * SECONDS_IN[unit as keyof typeof SECONDS_IN];
}
