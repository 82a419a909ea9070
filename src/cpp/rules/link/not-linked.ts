// A symbol whose definition does not reach the link.
import { cached } from '../../../model/collections.ts';
import { isCode } from '../../../model/file-roles.ts';
import type { Cause, Evidence } from '../../../model/finding.ts';
import { type Prose, say } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeFile } from '../../../triage/facts/evidence.ts';
import type { Revision } from '../../../triage/facts/repository.ts';
import { lostStep } from '../../changes/lost-links.ts';
import type { BuildGraph } from '../../cmake/graph/build-graph.ts';
import { isOutside, spelledName } from '../../cmake/graph/model.ts';
import { type Presence, presenceOf, rank } from '../../links/presence.ts';
import type { Build } from '../../project/build.ts';
import { atCMake, changeInCMake, type Place } from '../../project/places.ts';
import { because, lostCode, type Outcome, relinked, suspected, unlessExposed } from './excuses.ts';
import { newUseOf } from './new-use.ts';
import type { SymbolCase } from './symbol-case.ts';
import { systemLibraryFor } from './system-libraries.ts';
import { lostOutsideLibrary } from './unseen-definitions.ts';

const CAUSE_OF: Record<Presence['state'], Cause> = {
  undefined: 'missing-definition',
  unlisted: 'source-not-listed',
  unlinked: 'missing-link-dependency',
  possible: 'missing-link-dependency',
  linked: 'link-flake',
};

export function judgeAbsent(subject: SymbolCase): Outcome {
  const { build, doubted, head, base } = subject;
  const loss = lossIn(subject, build) ?? (doubted && lossIn(subject, doubted));
  if (loss) return loss;
  if (head.state === 'linked')
    return because('undetermined', {
      text: say`The CMake code links ${head.owner?.name ?? ''}, but that library is missing from the linker's command in the log.`,
    });
  if (head.state === 'undefined') return judgeNowhereDefined(subject);

  const use = newUseOf(subject);
  if (use) return because(CAUSE_OF[head.state], use);
  const outside = lostOutsideLibrary(subject);
  if (outside)
    return because('missing-link-dependency', lostStep(subject.facts, build, outside), {
      library: spelledName(outside.link),
      lostBy: outside.from.name,
    });
  if (head.state === 'possible') {
    return because(
      'undetermined',
      atCMake(
        subject.facts,
        'head',
        head.route?.link.origin ?? head.source?.origin,
        say`${head.owner?.name ?? ''} provides the symbol only if a CMake condition is true, and we do not know whether it is. Giving the build's options in ${'cmake-options'} may answer that.`,
      ),
    );
  }
  if (base.state !== head.state || base.owner?.name !== head.owner?.name) {
    const file = subject.facts.changedFile(head.definition?.file ?? '');
    const text = say`${TheChange} puts the definition in ${head.owner?.name ?? head.definition?.file ?? ''}.`;
    return because(
      CAUSE_OF[head.state],
      file ? citeFile(file, text) : changeInCMake(subject.facts, 'head', head.source?.origin, text),
    );
  }
  return unlessExposed(subject, 'broken-base');
}

/** The symbol was defined, compiled or linked at the base, and no longer is. */
export function lossIn({ facts, target, locations }: SymbolCase, build: Build): Outcome | undefined {
  const [base, head] = [
    presenceOf(build.base, target.name, locations.base),
    presenceOf(build.head, target.name, locations.head),
  ];
  const { owner, source, route } = base;
  if (!owner || !source || rank(head) >= rank(base) || base.state === 'unlinked' || head.state === 'undefined')
    return undefined;
  const isListedIn = (graph: BuildGraph, name: string): boolean =>
    graph.ownersOf(source.path).some((own) => own.target.name === name && (!own.source.possible || source.possible));
  if (route && isListedIn(build.head, owner.name)) {
    const library = build.head.libraryHolding(owner).name;
    return because('missing-link-dependency', lostStep(facts, build, route), { library });
  }

  const inCMake = (side: Revision, origin: Place | undefined, text: Prose): Evidence =>
    changeInCMake(facts, side, origin, text);
  const isSameFile = head.definition?.file === base.definition?.file;
  // Another library that compiled the file all along is not where it moved to.
  if (head.owner && head.owner.name !== owner.name && !(isSameFile && isListedIn(build.base, head.owner.name))) {
    const text = say`${TheChange} moves the definition from ${owner.name} to ${head.owner.name}.`;
    return because('missing-link-dependency', inCMake('head', head.source?.origin, text));
  }
  const moved = isSameFile ? undefined : facts.changedFile(head.definition?.file ?? '');
  const evidence = moved
    ? citeFile(moved, say`${TheChange} moves the definition to ${moved.path}.`)
    : inCMake('base', source.origin, say`${TheChange} removes ${source.path} from the sources of ${owner.name}.`);
  return because('source-not-listed', evidence);
}

/** No definition was found at either commit: it is outside the repository, or written in a way that was not understood. */
function judgeNowhereDefined(subject: SymbolCase): Outcome {
  const { facts, build, locations, symbol, failure } = subject;
  const isOwn = locations.head.declarations.length + locations.head.lookalikes.length > 0;
  const system = isOwn ? undefined : systemLibraryFor(symbol.name, failure.platform);
  const use = newUseOf(subject);
  if (use) return because(isOwn ? 'missing-definition' : 'missing-link-dependency', use, { library: system });
  const lost = subject.lostRoutes.filter((route) => route.target?.type !== 'interface');
  const named = isOwn ? undefined : lostOutsideLibrary(subject);
  const route = named ?? lost.find((each) => isOwn !== isOutside(each.target)) ?? lost[0];
  if (route)
    return because('missing-link-dependency', lostStep(facts, build, route), {
      library: (!named && system) || spelledName(route.link),
      lostBy: isOutside(route.target) ? route.from.name : undefined,
    });

  const loss = lostCode(subject) ?? cached(subject.memo, 'relinked', () => relinked(subject));
  if (loss) return { ...suspected(loss), library: system };
  const [unreadable] = [...build.project.snapshots.head.unreadable].filter(isCode);
  if (unreadable && isOwn)
    return because('undetermined', { text: say`${unreadable} could not be read, and it may define the symbol.` });
  return {
    cause: isOwn || system ? 'broken-base' : 'out-of-reach',
    evidence: [],
    library: system,
    steps: [subject.whole],
  };
}
