// What the build's own commands write, and which of them a target waits for.
import { addTo, groupBy, unique } from '../../model/collections.ts';
import { memoize } from '../../model/memoize.ts';
import { baseName, endsWithPath, withoutLeadingDots } from '../../model/text/paths.ts';
import { folded } from '../../triage/facts/file-index.ts';
import type { BuildGraph } from '../cmake/graph/build-graph.ts';
import type { ConfiguredFile } from '../cmake/graph/facts.ts';
import type { BuildRule, Target } from '../cmake/graph/model.ts';
import { BUILD_ROOT } from '../cmake/project-files.ts';

export const generatorsIn = memoize((graph: BuildGraph): Generators => new Generators(graph));

type IsFound = (output: string) => boolean;

interface Written<T> {
  output: string;
  writer: T;
}

/** The writers of the files whose paths end in a name. */
function writersOf<T>(written: Map<string, Written<T>[]>, name: string, isFound: IsFound = () => true): T[] {
  const tail = folded(withoutLeadingDots(name));
  const candidates = written.get(baseName(tail)) ?? [];
  const exact = candidates.filter(
    ({ output }) => endsWithPath(folded(output), tail) && (!output.startsWith('/') || isFound(output)),
  );
  return unique(exact.map(({ writer }) => writer));
}

export class Generators {
  readonly #rules = new Map<string, Written<BuildRule>[]>();
  readonly #configured = new Map<string, Written<ConfiguredFile>[]>();
  readonly #byTarget: Map<string | undefined, BuildRule[]>;
  readonly #byOutput = new Map<string, BuildRule[]>();

  constructor(private readonly graph: BuildGraph) {
    this.#byTarget = groupBy(graph.facts.rules, (rule) => rule.target);
    for (const writer of graph.facts.rules) {
      for (const output of writer.outputs) addTo(this.#byOutput, output, writer);
      // A command may write a file that it does not declare.
      const undeclared = writer.isTableGen
        ? []
        : writer.words.filter((word) => /\w\.\w{1,10}$/.test(word)).map((word) => word.replace(/^.*[>=]/, ''));
      for (const output of [
        ...writer.outputs,
        ...undeclared.filter((word) => !word.startsWith('/') || word.startsWith(BUILD_ROOT)),
      ])
        addTo(this.#rules, folded(baseName(output)), { output, writer });
    }
    for (const writer of graph.facts.configured)
      addTo(this.#configured, folded(baseName(writer.output)), { output: writer.output, writer });
  }

  /** The commands that may write a file, given as an include or a command spells it. */
  rulesFor(name: string, isFound?: IsFound): BuildRule[] {
    return writersOf(this.#rules, name, isFound);
  }

  configuredAs(name: string, isFound?: IsFound): ConfiguredFile[] {
    return writersOf(this.#configured, name, isFound);
  }

  /** The commands that run before or for a target, and that may write more than they declare. TableGen does not. */
  runFor(target: Target): BuildRule[] {
    const rules = new Set([...this.graph.prerequisitesOf(target)].flatMap((name) => this.#byTarget.get(name) ?? []));
    for (const rule of rules)
      for (const input of rule.inputs) for (const other of this.#byOutput.get(input) ?? []) rules.add(other);
    return [...rules].filter((rule) => !rule.isTableGen && rule.words.length > 0);
  }

  /** The project's own programs and libraries that a command names. */
  programsOf({ words, inputs }: BuildRule): Target[] {
    // Making a symbolic link to a program does not run it.
    if (words.length === 5 && words[1] === '-E' && words[2] === 'create_symlink') return [];
    const named = [...words, ...inputs].flatMap((word) => {
      const inExpressions = [...word.matchAll(/\$<TARGET_\w{1,30}:([^<>,]{1,200})/g)].map((match) => match[1] ?? '');
      const byPath = word.startsWith(BUILD_ROOT) || word.startsWith('./') ? this.graph.targetFor(word) : undefined;
      return [byPath, ...[word, ...inExpressions].map((name) => this.graph.find(name))];
    });
    return unique(named.flatMap((target) => (target && target.sources.length > 0 ? [target] : [])));
  }
}
