import type { Failure } from './failure.ts';
import { withoutLeadingDots, withSlashes } from './text/paths.ts';

const ABSOLUTE = /^(?:[A-Za-z]:)?\//;
const SYSTEM_FOLDER = /^\/(?:usr|opt|Library|Applications)\//;
/** GitHub's runners check out into a folder that is named after the repository twice. */
const CHECKOUT = /^.{0,200}?\/([^/]{1,100})\/\1\//;

/** Whether a path from a log lies in a submodule's folder, in the sources or in the build folder. */
export function liesIn(logged: string, folder: string, ownFiles?: ReadonlyMap<string, unknown>): boolean {
  const path = withSlashes(logged);
  if (!ABSOLUTE.test(path))
    return withoutLeadingDots(path)
      .replace(/^build\//, '')
      .startsWith(`${folder}/`);
  const inner = `/${path.replace(CHECKOUT, '')}`;
  if (SYSTEM_FOLDER.test(path) || !inner.includes(`/${folder}/`)) return false;
  // The project may have a folder of the same name somewhere else.
  const above = inner.slice(0, inner.indexOf(`/${folder}/`)).split('/');
  const rest = inner.slice(inner.indexOf(`/${folder}/`));
  return !above.some((_, index) => ownFiles?.has(above.slice(index).join('/') + rest));
}

/** The file or target in that folder at which the failure happens, if there is one. */
export function placeIn(failure: Failure, folder: string, ownFiles?: ReadonlyMap<string, unknown>): string | undefined {
  const { detail, target, locations, symbols } = failure;
  const places = [
    ...locations.map(({ file }) => file),
    ...(target === null ? [] : [target]),
    ...(detail.type === 'missing-file' ? [detail.file] : []),
    ...(detail.type === 'test' ? (detail.stack ?? []).flatMap(({ file }) => file ?? []) : []),
    ...symbols.flatMap(({ referencedBy }) => referencedBy),
  ];
  return places.find((path) => liesIn(path, folder, ownFiles));
}
