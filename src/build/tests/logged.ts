import { posix } from 'node:path';
import type { Failure } from '../../model/failure.ts';
import { unique } from '../../text/collections.ts';
import { withSlashes } from '../../text/paths.ts';

const known = new WeakMap<Failure, string[]>();

/** The words of a text that look like paths. */
export const pathsInText = (text: string): string[] =>
  withSlashes(text)
    .split(/[\s"'`<>|;,()=]+/)
    .filter((word) => word.includes('/'))
    .map((word) => posix.normalize(word.replace(/(?<=...):.*$|^-[IL]|^@/, '')));

/** The paths in a failure's places, commands and output. */
export function loggedPaths(failure: Failure): string[] {
  const { detail, locations, excerpt } = failure;
  const commands = detail.type === 'test' ? (detail.commands ?? []) : [];
  const paths =
    known.get(failure) ??
    unique([...locations.map(({ file }) => withSlashes(file)), ...[...commands, ...excerpt].flatMap(pathsInText)]);
  known.set(failure, paths);
  return paths;
}
