import type { Failure } from '../../model/failure.ts';
import { isSource } from '../../model/file-roles.ts';
import { targetNameInObjectPath, withSlashes } from '../../model/text/paths.ts';

/** The source that was being compiled, as the log spells it. */
export function compiledSource({ command, target, locations }: Failure): string | undefined {
  const object = withSlashes(target ?? '');
  const fromObject =
    targetNameInObjectPath(object) &&
    object
      .replace(/(?:CMakeFiles\/)?[^/]+\.dir\/(?:(?:Debug|Release|RelWithDebInfo)\/)?/, '')
      .replace(/\.(?:o|obj)$/, '')
      .replaceAll('__/', '');
  const inCommand = command?.replaceAll('"', '').split(/\s+/).findLast(isSource);
  if (inCommand !== undefined) return inCommand;
  return fromObject && isSource(fromObject) ? fromObject : locations.findLast(({ file }) => isSource(file))?.file;
}
