// Undefined symbols, judged from the hunks alone.
import { keyWordOf, parseSymbol, shortName } from '../../../logs/diagnostics/linkers/symbol-name.ts';
import { type DiffLine, editedLines } from '../../../model/change.ts';
import type { Blame, Claim } from '../../../model/claim.ts';
import { best, firstOf, unique } from '../../../model/collections.ts';
import type { Failure } from '../../../model/failure.ts';
import { artifactStem, baseName, stemOf } from '../../../model/text/paths.ts';
import { count, listOf, type Prose, say, trusted } from '../../../model/text/prose.ts';
import { TheChange } from '../../../model/text/subject.ts';
import { citeEdit } from '../../../triage/facts/evidence.ts';
import type { EditedLine, Facts } from '../../../triage/facts/facts.ts';
import { blame } from '../../../triage/rules/claims.ts';
import { outOfReach } from '../../../triage/rules/out-of-reach.ts';
import { libraryNamedBy, targetOwning, targetsInLinkError } from '../../changes/build-files.ts';
import { cmakeEditOf } from '../../cmake/edits.ts';
import { libraryFilesIn } from '../../links/presence.ts';
import { type CodeEdit, codeEditsIn } from '../../source/code-edits.ts';
import { systemLibraryFor } from './system-libraries.ts';

export function symbolsProblem({ symbols }: Failure): Prose {
  const names = symbols.map((symbol) => shortName(symbol.name));
  return say`${count(names.length, 'undefined symbol')}: ${listOf(names, 2)}`;
}

/** For a link that was not found in a build graph. */
export function claimsFromDiff(facts: Facts, failure: Failure): Claim[] {
  const systems = unique(failure.symbols.flatMap((symbol) => systemLibraryFor(symbol.name, failure.platform) ?? []));
  const provider = failure.detail.type === 'undefined-symbols' ? failure.detail.provider : undefined;
  const library = provider ? artifactStem(provider) : systems[0];
  const evidence = library ? [{ text: say`The symbols come from ${listOf(provider ? [library] : systems)}.` }] : [];
  const tie = removedLink(facts, failure) ?? editedSymbol(facts, failure, library);
  const noTarget = say`We found no CMake target for ${failure.target ?? trusted('the output')}. It may help to set ${'source-dir'} and ${'cmake-options'}.`;
  if (!tie && facts.repository?.index.endingIn('CMakeLists.txt').length) evidence.push({ text: noTarget });
  const remark: Claim = {
    type: 'remark',
    problem: symbolsProblem(failure),
    evidence,
    fix: library ? { library, target: targetsInLinkError(failure)[0]?.name } : undefined,
    nextStep: library ? say`Check that the failing target links ${library}.` : undefined,
  };
  return [remark, tie ?? outOfReach(facts, { kind: 'link', failure })];
}

function removedLink(facts: Facts, failure: Failure): Claim | undefined {
  const targets = targetsInLinkError(failure);
  const removals = facts.filesThatAre('cmake').flatMap((file) =>
    cmakeEditOf(file).removed.flatMap((word) => {
      const target = word.role === 'link' || word.role === 'unclear' ? targetOwning(word, file, targets) : undefined;
      return target ? [{ file, word, target }] : [];
    }),
  );
  const spelledInSymbols = (text: string): boolean =>
    failure.symbols.some((symbol) => symbol.name.toLowerCase().includes(text.replace(/^.*::/, '').toLowerCase()));
  // Another library may bring in the one that was removed, and the link command then shows it.
  const linked = libraryFilesIn(failure.command)?.map(artifactStem);
  const lost = removals.filter(({ word, file }) => !linked?.includes(libraryNamedBy(word, file)));
  const [first] = best(lost, ({ word }) => Number(spelledInSymbols(word.text)));
  if (!first) return undefined;
  const { word, target, file } = first;
  const library = libraryNamedBy(word, file);
  const evidence = lost
    .slice(0, 3)
    .map(({ file, word: { line, text }, target }) =>
      citeEdit({ file, line }, say`${TheChange} removes ${text} from the libraries that ${target} links.`),
    );
  if (!linked)
    evidence.push({ text: say`We read only the diff, so we cannot tell whether another library still provides it.` });
  const nextStep = say`Link ${word.text} to ${target} again.`;
  // The repository would have told, so its loss must not turn a flake into a blame.
  if (!linked && facts.isRepositoryLost) return { type: 'hint', feature: 'editsCause', evidence, nextStep };
  const problem = say`${target} does not link ${library}`;
  return { type: 'blame', cause: 'missing-link-dependency', problem, evidence, nextStep, fix: { library, target } };
}

/** The hunks take away a symbol's definition, or add the first call of a system library's function. */
function editedSymbol(facts: Facts, failure: Failure, library: string | undefined): Blame | undefined {
  const edits = codeEditsIn(facts, 'source');
  return firstOf(failure.symbols.slice(0, 50), ({ name, referencedBy }): Blame | undefined => {
    const symbol = parseSymbol(name);
    if (!symbol) return undefined;
    const [word, shown] = [keyWordOf(symbol), shortName(name)];
    const isAddedElsewhere = edits.some((edit) => edit.newNames.has(word));
    return firstOf(edits, (edit): Blame | undefined => {
      const removal = isAddedElsewhere ? undefined : removedDefinition(edit, word);
      if (removal) {
        const tie = citeEdit(removal, say`${TheChange} removes the definition of ${shown}.`);
        const nextStep = say`Restore the definition, or remove its uses.`;
        return { ...blame('missing-definition', tie, nextStep), problem: say`nothing defines ${shown}` };
      }
      const isUser = referencedBy.some((object) => baseName(object).includes(stemOf(edit.file.path)));
      const use = library && isUser && edit.firstUseOf(word);
      if (!use) return undefined;
      const tie = citeEdit(use, say`${TheChange} adds a use of ${shown}.`);
      const nextStep = say`Link ${library} to the failing target.`;
      return { ...blame('missing-link-dependency', tie, nextStep), problem: symbolsProblem(failure) };
    });
  });
}

/** A function's definition is not indented, and does not end in a semicolon. */
function removedDefinition({ file, lines, lostNames }: CodeEdit, name: string): EditedLine | undefined {
  const isAtMargin = ({ oldLine }: DiffLine): boolean =>
    /^[A-Za-z_]/.test(editedLines(file).find((each) => each.kind === '-' && each.oldLine === oldLine)?.text ?? '');
  const defines = ({ kind, text }: DiffLine): boolean =>
    kind === '-' && text.includes(`${name}(`) && !text.endsWith(';');
  const line = lostNames.has(name) ? lines.filter(defines).find(isAtMargin) : undefined;
  return line && { file, line };
}
