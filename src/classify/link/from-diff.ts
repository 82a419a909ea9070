// Undefined symbols, judged from the hunks alone.
import type { EditedWord } from '../../cmake/hunks.ts';
import { componentNameOf } from '../../llvm/components.ts';
import type { ChangedFile } from '../../model/change.ts';
import type { Failure } from '../../model/failure.ts';
import type { Evidence, Judgement } from '../../model/finding.ts';
import { keyWordOf, parseSymbol, shortName } from '../../symbols/symbol-name.ts';
import { best, firstOf, unique } from '../../text/collections.ts';
import {
  artifactStem,
  baseName,
  endsWithPath,
  folderOf,
  stemOf,
  withSlashes,
  targetNameInObjectPath,
} from '../../text/paths.ts';
import { count, listOf, type Prose, say } from '../../text/prose.ts';
import { type Context, mentions } from '../context.ts';
import { blame, blameFile, doubt, undetermined, whatIsMissing } from '../evidence.ts';
import { isInert, outOfReachByDiff } from '../out-of-reach.ts';
import { systemLibraryFor } from './system-libraries.ts';

export function symbolsProblem({ symbols }: Failure): Prose {
  return say`${count(symbols.length, 'undefined symbol')}: ${listOf(
    symbols.map((symbol) => shortName(symbol.name)),
    2,
  )}`;
}

/** The failing target and the libraries in its "referenced by" lines, by name and by build folder. */
export function partiesTo({ target, symbols }: Failure): { name: string; folder?: string }[] {
  const paths = [...symbols.flatMap((symbol) => symbol.referencedBy), ...(target ? [target] : [])].map(withSlashes);
  return paths.map((path) => {
    const name = targetNameInObjectPath(path);
    return name
      ? { name: name.replace(/^obj\./, ''), folder: path.slice(0, Math.max(0, path.indexOf('/CMakeFiles/'))) }
      : { name: artifactStem(path.replace(/\(.*/, '')) };
  });
}

/** The party to a failure whose list a word of a CMake hunk belongs to. */
export function partyOf(
  word: EditedWord,
  file: ChangedFile,
  parties: ReturnType<typeof partiesTo>,
): string | undefined {
  const { subject = '', command } = word;
  const folder = folderOf(file.oldPath);
  const namesTarget = subject !== '' && !subject.includes('${') && command !== 'set' && command !== 'list';
  const isNamed = (name: string): boolean =>
    name === subject ||
    componentNameOf(name) === subject ||
    name.endsWith(`_${subject}`) ||
    name.replaceAll('-', '_') === subject;
  const isHere = ({ name, folder: own }: (typeof parties)[number]): boolean =>
    baseName(file.oldPath) === 'CMakeLists.txt' &&
    (baseName(folder) === name || (own !== undefined && (own === '' ? folder === '' : endsWithPath(folder, own))));
  return parties.find((party) => (namesTarget ? isNamed(party.name) : isHere(party)))?.name;
}

export function judgeLinkFromDiff(context: Context, failure: Failure): Judgement {
  const problem = symbolsProblem(failure);
  const systems = unique(failure.symbols.flatMap((symbol) => systemLibraryFor(symbol.name, failure.platform) ?? []));
  const provider = failure.detail.type === 'undefined-symbols' ? failure.detail.provider : undefined;
  const library = provider ? artifactStem(provider) : systems[0];
  const hints: Evidence[] = library
    ? [{ text: say`The symbols come from ${listOf(provider ? [library] : systems)}.` }]
    : [];
  const fix = library ? { library, target: partiesTo(failure)[0]?.name } : undefined;

  const found =
    removedLink(context, failure) ??
    editedSymbol(context, failure, library) ??
    outOfReachByDiff(context, failure, problem);
  if (found) return { ...found, evidence: [...found.evidence, ...hints], fix: found.fix ?? fix };
  const file = context.files.find((changed) => !isInert(context, changed, failure));
  const evidence = [
    ...hints,
    ...(file ? [doubt(blameFile(file, say`This PR changes ${file.path}, which may bear on the link.`))] : []),
    ...whatIsMissing(context),
  ];
  if (context.project)
    evidence.push({
      text: say`No CMake target was found for ${failure.target ?? 'this link'}. Giving the build's source folder and options may help.`,
    });
  return undetermined(problem, evidence, {
    fix,
    ...(library ? { nextStep: say`Check that the failing target links ${library}.` } : {}),
  });
}

function removedLink(context: Context, failure: Failure): Judgement | undefined {
  const parties = partiesTo(failure);
  const removals = context.filesThatAre('cmake').flatMap((file) =>
    context.cmakeEdit(file).removed.flatMap((word) => {
      const target = word.role === 'link' || word.role === 'unclear' ? partyOf(word, file, parties) : undefined;
      return target ? [{ file, word, target }] : [];
    }),
  );
  const spelledInSymbols = (text: string): boolean =>
    failure.symbols.some((symbol) => symbol.name.toLowerCase().includes(text.replace(/^.*::/, '').toLowerCase()));
  const [first] = best(removals, ({ word }) => Number(spelledInSymbols(word.text)));
  if (!first) return undefined;
  const {
    word: { text, keyword, subject },
    target,
    file,
  } = first;
  const isComponent =
    keyword === 'LINK_COMPONENTS' ||
    subject === 'LLVM_LINK_COMPONENTS' ||
    (first.word.role === 'unclear' && file.path.startsWith('llvm/'));
  const library = isComponent ? `LLVM${text}` : text;
  const caveat: Evidence = {
    text: say`This rests on the diff alone, which does not show whether another library still brings it.`,
  };
  return {
    cause: 'missing-link-dependency',
    problem: say`${target} does not link ${library}`,
    evidence: removals
      .slice(0, 3)
      .map((each) =>
        blame(
          { file: each.file, line: each.word.line },
          say`This PR removes ${each.word.text} from the links of ${each.target}.`,
        ),
      )
      .concat(caveat),
    nextStep: say`Put ${text} back in the links of ${target}.`,
    fix: { library, target },
  };
}

/** The hunks take away a symbol's definition, or add the first call of a system library's function. */
function editedSymbol(context: Context, failure: Failure, library: string | undefined): Judgement | undefined {
  const edits = context.codeEditsIn('source');
  return firstOf(failure.symbols.slice(0, 50), ({ name, referencedBy }): Judgement | undefined => {
    const symbol = parseSymbol(name);
    if (!symbol) return undefined;
    const word = keyWordOf(symbol);
    const isAddedElsewhere = edits.some((edit) => edit.newNames.has(word));
    return firstOf(edits, ({ file, lines, lostNames, newNames }): Judgement | undefined => {
      const original = (line: (typeof lines)[number]): string =>
        file.hunks?.flatMap((hunk) => hunk.lines).find((each) => each.kind === '-' && each.oldLine === line.oldLine)
          ?.text ?? '';
      const head =
        lostNames.has(word) && !isAddedElsewhere
          ? lines.find(
              (line) =>
                line.kind === '-' &&
                line.text.includes(`${word}(`) &&
                !line.text.endsWith(';') &&
                /^[A-Za-z_]/.test(original(line)),
            )
          : undefined;
      if (head) {
        const evidence = [blame({ file, line: head }, say`This PR removes the definition of ${shortName(name)}.`)];
        return {
          cause: 'missing-definition',
          problem: say`nothing defines ${shortName(name)}`,
          evidence,
          nextStep: say`Restore the definition, or remove its uses.`,
        };
      }
      const isUser = referencedBy.some((object) => baseName(object).includes(stemOf(file.path)));
      const use =
        library && isUser && newNames.has(word)
          ? lines.find((line) => line.kind === '+' && mentions(line.text, word))
          : undefined;
      return use && library
        ? {
            cause: 'missing-link-dependency',
            problem: symbolsProblem(failure),
            evidence: [blame({ file, line: use }, say`This PR adds a use of ${shortName(name)}.`)],
            nextStep: say`Link ${library} to the failing target.`,
          }
        : undefined;
    });
  });
}
