// A symbol whose definition does not reach the link.
import { isCode } from '../../../model/file-roles.ts';
import { baseName, folderOf } from '../../../model/text/paths.ts';
import { say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit, citeFile, editWithin } from '../../../triage/facts/evidence.ts';
import { lostRoutes, lostStep } from '../../changes/targets.ts';
import type { BuildGraph, Route } from '../../cmake/graph/build-graph.ts';
import { isOutside, spelledName } from '../../cmake/graph/model.ts';
import { presenceOf, rank } from '../../links/presence.ts';
import type { Build } from '../../project/build.ts';
import { atCMake, changeInCMake } from '../../project/places.ts';
import { lostCode, relinked, suspected, unlessExposed } from './excuses.ts';
import { newUseOf } from './new-use.ts';
import { because, type Outcome, type SymbolCase } from './symbol-case.ts';
import { systemLibraryFor } from './system-libraries.ts';

export function judgeAbsent(subject: SymbolCase): Outcome {
  const { facts, build, doubted, head, base } = subject;
  const loss = lossIn(subject, build) ?? (doubted && lossIn(subject, doubted));
  if (loss) return loss;
  const owner = head.owner?.name;
  if (head.state === 'linked') {
    const text = say`The CMake code links ${owner ?? ''}, but that library is missing from the linker's command in the log.`;
    return because('undetermined', { text });
  }
  if (head.state === 'undefined') return judgeNowhereDefined(subject);

  const cause = head.state === 'unlisted' ? 'source-not-listed' : 'missing-link-dependency';
  const use = newUseOf(subject);
  if (use) return because(cause, use);
  const outside = lostOutsideLibrary(subject);
  if (outside) return { ...lostLink(build, outside, spelledName(outside.link)), lostBy: outside.from.name };
  if (head.state === 'possible') {
    const text = say`${owner ?? ''} provides the symbol only if a CMake condition is true, and we do not know whether it is. Giving the build's options in ${'cmake-options'} may answer that.`;
    return because('undetermined', atCMake(facts, 'head', head.route?.link.origin ?? head.source?.origin, text));
  }
  if (base.state === head.state && base.owner?.name === owner) return unlessExposed(subject, 'broken-base');
  const file = facts.changedFile(head.definition?.file ?? '');
  const text = say`${TheChange} puts the definition in ${owner ?? head.definition?.file ?? ''}.`;
  return because(cause, file ? citeFile(file, text) : changeInCMake(facts, 'head', head.source?.origin, text));
}

function lostLink(build: Build, route: Route, library: string): Outcome {
  return { ...because('missing-link-dependency', lostStep(build, route)), library };
}

/** The symbol was defined, compiled or linked at the base, and no longer is. */
export function lossIn({ facts, target, locations }: SymbolCase, build: Build): Outcome | undefined {
  const base = presenceOf(build.base, target.name, locations.base.definitions);
  const head = presenceOf(build.head, target.name, locations.head.definitions);
  const { owner, source, route } = base;
  if (!owner || !source || rank(head) >= rank(base) || base.state === 'unlinked' || head.state === 'undefined')
    return undefined;
  const isListedIn = (graph: BuildGraph, name: string): boolean =>
    graph.ownersOf(source.path).some((own) => own.target.name === name && (!own.source.possible || source.possible));
  if (route && isListedIn(build.head, owner.name)) return lostLink(build, route, build.head.libraryHolding(owner).name);

  const isSameFile = head.definition?.file === base.definition?.file;
  // Another library that compiled the file all along is not where it moved to.
  if (head.owner && head.owner.name !== owner.name && !(isSameFile && isListedIn(build.base, head.owner.name))) {
    const text = say`${TheChange} moves the definition from ${owner.name} to ${head.owner.name}.`;
    return because('missing-link-dependency', changeInCMake(facts, 'head', head.source?.origin, text));
  }
  const moved = isSameFile ? undefined : facts.changedFile(head.definition?.file ?? '');
  if (moved)
    return because('source-not-listed', citeFile(moved, say`${TheChange} moves the definition to ${moved.path}.`));
  const text = say`${TheChange} removes ${source.path} from the sources of ${owner.name}.`;
  return because('source-not-listed', changeInCMake(facts, 'base', source.origin, text));
}

/** No definition was found at either commit: it is outside the repository, or written in a way that was not understood. */
function judgeNowhereDefined(subject: SymbolCase): Outcome {
  const { build, target, locations, symbol, failure, whole } = subject;
  const isOwn = locations.head.declarations.length + locations.head.lookalikes.length > 0;
  const system = isOwn ? undefined : systemLibraryFor(symbol.name, failure.platform);
  const use = newUseOf(subject);
  if (use) return { ...because(isOwn ? 'missing-definition' : 'missing-link-dependency', use), library: system };
  const lost = lostRoutes(build, target).filter((route) => route.target?.type !== 'interface');
  const named = isOwn ? undefined : lostOutsideLibrary(subject);
  const route = named ?? lost.find((each) => isOwn !== isOutside(each.target)) ?? lost[0];
  const lostBy = isOutside(route?.target) ? route?.from.name : undefined;
  if (route) return { ...lostLink(build, route, (!named && system) || spelledName(route.link)), lostBy };

  const loss = lostCode(build, target) ?? relinked(build, target);
  if (loss) return { ...suspected(loss), library: system };
  const [unreadable] = [...build.project.snapshots.head.unreadable].filter(isCode);
  if (unreadable && isOwn)
    return because('undetermined', { text: say`${unreadable} could not be read, and it may define the symbol.` });
  return { cause: isOwn || system ? 'broken-base' : 'out-of-reach', evidence: [], library: system, steps: [whole] };
}

/** `zlib` for `ZLIB::ZLIB`, `${ZLIB_LIBRARIES}`, `libzlib.a` and `zlib-1.3`. */
function coreName(library: string): string {
  const name = baseName(library.replaceAll('::', '/')).toLowerCase();
  return /^[${]*(?:-l|lib)?([a-z][a-z\d]*)/.exec(name)?.[1] ?? name;
}

/** A library outside the project that left the link, and is named like the symbol or like the project's own copy of it. */
function lostOutsideLibrary({ build, target, symbol, head, failure }: SymbolCase): Route | undefined {
  const names = [
    symbol.name.replace(/^_+/, ''),
    systemLibraryFor(symbol.name, failure.platform),
    head.owner?.name,
    ...folderOf(head.definition?.file ?? '').split('/'),
  ].flatMap((name) => (name ? coreName(name) : []));
  return lostRoutes(build, target).find(
    (route) => isOutside(route.target) && names.includes(coreName(spelledName(route.link))),
  );
}

/** The base's definition is gone, or is no longer this symbol's, and did not move elsewhere. */
export function lostDefinition({ facts, base, locations, name }: SymbolCase): Outcome | undefined {
  const before = base.definition;
  if (!before) return undefined;
  const file = facts.change.files.find((changed) => changed.oldPath === before.file);
  const filesBefore = locations.base.definitions.map((definition) => definition.file);
  const survivors = locations.head.definitions.filter(
    (definition) => definition.file === file?.path || !filesBefore.includes(definition.file),
  );
  const removal = editWithin(facts, 'base', before.file, before.line);
  const survives = survivors.some(
    (after) => (after.isExact || !(before.isExact || removal)) && (!after.isConditional || before.isConditional),
  );
  if (!file || survives || (!removal && !before.isExact && survivors.length > 0)) return undefined;
  const lookalike = locations.head.lookalikes.find((entity) => entity.file === file.path);
  const isAltered =
    survivors.length > 0 || (lookalike && editWithin(facts, 'head', file.path, lookalike.line, lookalike.endLine));
  const text = isAltered
    ? say`${TheChange} changes the definition of ${name}, so that it no longer provides this symbol.`
    : before.isPresumed
      ? say`${TheChange} removes ${before.file}, which probably defined ${name}.`
      : say`${TheChange} removes the definition of ${name}.`;
  const edit = editWithin(facts, 'base', before.file, before.line, before.endLine);
  return because('missing-definition', edit ? citeEdit(edit, text) : citeFile(file, text));
}
