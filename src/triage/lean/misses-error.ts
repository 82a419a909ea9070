// A compiler, linker or linter is exact, so a change that has no part in what it says is seldom the cause.
import { withoutPlaces } from '../../logs/places.ts';
import type { ChangedFile } from '../../model/change.ts';
import type { FailureKind } from '../../model/failure.ts';
import { count, listOf, type Prose, say, trusted } from '../../model/text/prose.ts';
import { theChange, TheChange } from '../../model/text/subject.ts';
import { toolNamed } from '../rules/lint/tools.ts';
import type { ChangeIndex } from './change-index.ts';
import type { Clues } from './clues.ts';
import type { Sighting } from './feature.ts';
import { editsNear } from './places.ts';
import { mayBearOn } from './settings.ts';
import { bareName, namesIn } from './terms.ts';

/** An edit within so many lines of an error may be in the same function. */
const SAME_FUNCTION = 12;
/** Any edit to a file can push it over such a limit. */
const ABOUT_SIZE =
  /too (?:many|complex|large)|complexity|max-(?:lines|statements)|(?:file|function|method) (?:is )?too long/i;

/** Each says why the change has no part in the error, or nothing if it may have. */
const BY_KIND: Partial<Record<FailureKind, (clues: Clues, change: ChangeIndex) => Prose | false>> = {
  compile: (clues, change) =>
    clues.places[0]?.line !== undefined &&
    (!change.files.settings.some((file) => mayBearOn(clues, file)) || change.files.code.length > 0) &&
    !editsWhatItUses(clues, clues.namesInMessage, change) &&
    say`${TheChange} did not write the line with the error, and removes no name ${trusted(clues.sourceLines.length > 0 ? 'that it uses' : 'in its message')}.`,

  link: ({ namesInMessage }, { changesWhatIsBuilt, names }) =>
    namesInMessage.length > 0 &&
    !changesWhatIsBuilt &&
    !namesInMessage.some((name) => names.has(name)) &&
    say`${TheChange} edits no build file, and no line that names a symbol of the error.`,

  lint(clues, change) {
    const { failure, places, namesInMessage } = clues;
    if (failure.detail.type !== 'lint' || change.files.settings.some((file) => mayBearOn(clues, file))) return false;
    const { tool, findings } = failure.detail;
    const messages = findings.slice(0, 20).map(({ message = '' }) => message);
    const names = [...namesInMessage, ...messages.flatMap((message) => namesIn(/['"`‘].*/.exec(message)?.[0] ?? ''))];
    const touched = places.filter(({ path }) => change.touched.has(path));
    const mayReachIt =
      touched.some(({ line }) => line === undefined || messages.some((message) => ABOUT_SIZE.test(message))) ||
      names.some((name) => change.removedNames.has(name)) ||
      (toolNamed(tool).looksAcrossFiles === true && editsWhatItUses(clues, names, change));
    if (mayReachIt) return false;
    const files = [...new Set(places.map(({ path }) => path))];
    return touched.length > 0
      ? say`${TheChange} did not write the lines that the check complains about, and changes none of its settings.`
      : say`The check complains about ${files.length === 1 ? listOf(files) : count(files.length, 'file')}, which ${theChange} does not change.`;
  },
};

/** Another file's edit can cause an error through a name in its message, or a class or function that its line uses. */
function editsWhatItUses(
  { places: [first], namesInSource, failure }: Clues,
  names: string[],
  change: ChangeIndex,
): boolean {
  const isElsewhere = (file: ChangedFile | undefined): boolean => file !== undefined && file.path !== first?.path;
  return (
    change.changesScope ||
    [...names, ...namesInSource].some((name) => change.removedNames.has(name)) ||
    names.some((name) => change.names.get(name)?.some(({ file }) => isElsewhere(file))) ||
    [...namesIn(withoutPlaces(failure.message)), ...namesInSource]
      .map(bareName)
      .some((name) => isElsewhere(change.byBareName.get(name)) || isElsewhere(change.functions.get(name)?.file))
  );
}

export function missesError(clues: Clues, change: ChangeIndex): Sighting | undefined {
  const { kind, places } = clues;
  const text = places.length > 0 && !change.isSampled && BY_KIND[kind]?.(clues, change);
  if (!text || places.some((place) => editsNear(place, change, SAME_FUNCTION, kind).length > 0)) return undefined;
  return { reason: () => ({ text }) };
}
