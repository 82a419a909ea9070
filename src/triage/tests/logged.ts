import { posix } from 'node:path';
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { withSlashes } from '../../model/text/paths.ts';

const known = new WeakMap<Failure, string[]>();

/** The words of a text that look like paths. */
export const pathsInText = (text: string): string[] =>
  withSlashes(text)
    .split(/[\s"'`<>|;,()=]+/)
    .filter((word) => word.includes('/'))
    .map((word) => posix.normalize(word.replace(/(?<=...):.*$|^-[IL]|^@/, '')));

/** The paths in a failure's places, commands and output. */
export function loggedPaths(failure: Failure): string[] {
  const { detail, locations, excerpt, target } = failure;
  const commands = detail.type === 'test' ? (detail.commands ?? []) : [];
  // A test's name may look like a path, but it does not say in which suite's folder that lies.
  const output = target?.includes(' :: ') ? excerpt.map((line) => line.replaceAll(target, '')) : excerpt;
  const paths =
    known.get(failure) ??
    unique([...locations.map(({ file }) => withSlashes(file)), ...[...commands, ...output].flatMap(pathsInText)]);
  known.set(failure, paths);
  return paths;
}
