import { posix } from 'node:path';
import { unique } from '../../model/collections.ts';
import type { Failure } from '../../model/failure.ts';
import { memoize } from '../../model/memoize.ts';
import { withSlashes } from '../../model/text/paths.ts';

/** The words of a text that look like paths. */
export const pathsInText = (text: string): string[] =>
  withSlashes(text)
    .split(/[\s"'`<>|;,()=]+/)
    .filter((word) => word.includes('/'))
    .map((word) => posix.normalize(word.replace(/(?<=...):.*$|^-[IL]|^@/, '')));

/** The paths in a failure's places, commands and output. */
export const loggedPaths = memoize(({ detail, locations, excerpt, target }: Failure): string[] => {
  const commands = detail.type === 'test' ? (detail.commands ?? []) : [];
  // A test's name may look like a path, but it does not say in which suite's folder that lies.
  const output = target?.includes(' :: ') ? excerpt.map((line) => line.replaceAll(target, '')) : excerpt;
  const inTexts = [...commands, ...output].flatMap(pathsInText);
  return unique([...locations.map(({ file }) => withSlashes(file)), ...inTexts]);
});
