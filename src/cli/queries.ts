// `which` and `links`: questions about one commit's build graph, for a default static build on Linux.
import type { BuildGraph } from '../cpp/cmake/graph/build-graph.ts';
import { isUnknown } from '../cpp/cmake/language/unknown.ts';
import { ProjectFiles } from '../cpp/cmake/project-files.ts';
import { sourceDirsOf } from '../cpp/project/build.ts';
import { evaluate } from '../cpp/project/project.ts';
import { soleOwner, type SymbolLocations, SymbolLocator } from '../cpp/source/locate.ts';
import { readWholeFile } from '../logs/input/files.ts';
import { InputError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { decodeText } from '../model/text/encoding.ts';
import { trimmedLines, withoutWorkflowCommands } from '../model/text/plain.ts';
import { code } from '../model/text/prose.ts';
import type { Tree } from '../model/tree.ts';
import { toJson } from '../report/json.ts';
import { table } from '../report/markdown-parts.ts';
import { allowOnly, type Call, PROJECT_FLAGS } from './arguments.ts';
import { openClone, resolveRevision } from './clone.ts';

async function prepare(call: Call, what: string): Promise<{ questions: string[]; tree: Tree; graph: BuildGraph }> {
  const [command = '', ...words] = call.words;
  const { flags, settings } = call;
  allowOnly(call, command, [...PROJECT_FLAGS, 'head']);
  if (words.length === 0)
    throw new InputError(`${command} needs at least one ${what}, or "-" to read them from standard input.`);
  if (flags.repo === undefined) throw new InputError(`${command} needs --repo.`);
  const input = words.includes('-') ? decodeText(await readWholeFile('-', LIMITS.diffBytes)) : '';
  const piped = trimmedLines(input.split('\n')).filter(Boolean);
  const repository = openClone(flags.repo);
  const files = new ProjectFiles(repository.tree(resolveRevision(repository, flags.head ?? 'HEAD', '--head')));
  const sourceDir = settings.sourceDir ?? sourceDirsOf(files)[0] ?? '';
  const graph = evaluate(files, { sourceDir, platform: 'linux', options: settings.options });
  const [problem = 'name the folder of the top CMakeLists.txt with --source-dir'] = graph.facts.problems;
  if (graph.targets.size === 0) throw new InputError(`No CMake target was found: ${problem}.`);
  return { questions: words.flatMap((word) => (word === '-' ? piped : [word])), tree: files.tree, graph };
}

function present({ format }: Call, answers: object[], header: string[], rows: string[][]): string {
  if (format === 'json') return toJson(answers);
  const inCode = (row: string[]): string[] => row.map((cell) => cell.split(', ').map(code).join(', '));
  const inText = ([question, ...rest]: string[]): string => `${question}\n  ${rest.join('  ')}`;
  const text = format === 'markdown' ? table(header, rows.map(inCode)) : rows.map(inText).join('\n');
  return withoutWorkflowCommands(`${text}\n`);
}

export async function which(call: Call): Promise<string> {
  const { questions, tree, graph } = await prepare(call, 'symbol');
  const found = await new SymbolLocator(graph, questions).search(tree);
  const answers = questions.map((symbol) => {
    const locations = found.get(symbol) as SymbolLocations;
    const sole = soleOwner(graph, locations);
    const definition = sole?.definition ?? (locations.definitions.length === 1 ? locations.definitions[0] : undefined);
    const sure = !!sole && sole.definition.isExact && !sole.definition.isConditional && !sole.source.possible;
    const { file = null, line = null } = definition ?? {};
    return { symbol, library: sole?.owner.name ?? null, file, line, sure };
  });
  const rows = answers.map(({ symbol, library, file, line, sure }) => [
    symbol,
    library ? `${library}${sure ? '' : ' (unsure)'}` : 'unknown',
    file ? `${file}:${line}` : 'no single definition found',
  ]);
  return present(call, answers, ['Symbol', 'Library', 'Definition'], rows);
}

export async function links(call: Call): Promise<string> {
  const { questions, graph } = await prepare(call, 'target');
  const answers = questions.map((name) => {
    const target = graph.find(name);
    // Objects that are compiled into the target, and flags, are not libraries that it links.
    const routes = [...(target ? graph.closureOf(target).values() : [])].filter(
      (route) => !route.isMerged && !isUnknown(route.name) && !route.name.startsWith('-'),
    );
    const namesOf = (some: typeof routes): string[] => some.map((route) => route.name).sort();
    return {
      target: name,
      links: target ? namesOf(routes) : null,
      possible: namesOf(routes.filter((each) => each.possible)),
    };
  });
  const rows = answers.map(({ target, links: names, possible }) => {
    const marked = names?.map((name) => (possible.includes(name) ? `${name}?` : name));
    return [target, marked ? marked.join(', ') || 'nothing' : 'no such target'];
  });
  return present(call, answers, ['Target', 'Links'], rows);
}
