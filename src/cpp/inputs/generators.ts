// What the build's own commands write, and which of them a target waits for.
import { addTo, cached, groupBy, unique } from '../../model/collections.ts';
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

class WrittenFiles<T> {
  readonly #byBaseName = new Map<string, Written<T>[]>();
  readonly #byTail = new Map<string, Written<T>[]>();

  add(output: string, writer: T): void {
    addTo(this.#byBaseName, folded(baseName(output)), { output, writer });
  }

  /** The writers of the files whose paths end in a name. */
  writersOf(name: string, isFound: IsFound = () => true): T[] {
    const written = cached(this.#byTail, name, () => {
      const tail = folded(withoutLeadingDots(name));
      return (this.#byBaseName.get(baseName(tail)) ?? []).filter(({ output }) => endsWithPath(folded(output), tail));
    });
    if (written.length === 0) return [];
    return unique(
      written.filter(({ output }) => !output.startsWith('/') || isFound(output)).map(({ writer }) => writer),
    );
  }
}

export class Generators {
  readonly #rules = new WrittenFiles<BuildRule>();
  readonly #configured = new WrittenFiles<ConfiguredFile>();
  readonly #byTarget: Map<string | undefined, BuildRule[]>;
  readonly #programs = new Map<BuildRule, Target[]>();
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
        this.#rules.add(output, writer);
    }
    for (const writer of graph.facts.configured) this.#configured.add(writer.output, writer);
  }

  /** The commands that may write a file, given as an include or a command spells it. */
  rulesFor(name: string, isFound?: IsFound): BuildRule[] {
    return this.#rules.writersOf(name, isFound);
  }

  configuredAs(name: string, isFound?: IsFound): ConfiguredFile[] {
    return this.#configured.writersOf(name, isFound);
  }

  /** The commands that run before or for a target, and that may write more than they declare. TableGen does not. */
  runFor(target: Target): BuildRule[] {
    const rules = new Set(
      [...this.graph.prerequisitesOf(target.name)].flatMap((name) => this.#byTarget.get(name) ?? []),
    );
    for (const rule of rules)
      for (const input of rule.inputs) for (const other of this.#byOutput.get(input) ?? []) rules.add(other);
    return [...rules].filter((rule) => !rule.isTableGen && rule.words.length > 0);
  }

  /** The project's own programs and libraries that a command names. */
  programsOf(rule: BuildRule): Target[] {
    return cached(this.#programs, rule, () => this.#programsNamedBy(rule));
  }

  #programsNamedBy({ words, inputs }: BuildRule): Target[] {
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
