// The commands of a shell script, and for each, whether the script goes on if it fails.
import { type AndOr, type Command, forEachChild, parse, type SyntaxNode } from 'unbash';
import { baseName } from '../../model/text/paths.ts';

export interface ShellCommand {
  /** Its program and arguments, without a wrapper such as `sudo`. Expansions stay as they are written. */
  words: string[];
  /** If it fails, a later command may run, and the script's status may be that one's. */
  isTolerated: boolean;
  /** The options with which the script that it names starts. Undefined where that script's first line chooses them. */
  passesOn?: string;
}

interface Position {
  isTolerated: boolean;
  /** No command follows, so its status is the script's. */
  isLast: boolean;
}

const TOLERATED: Position = { isTolerated: true, isLast: false };
const WRAPPER = /^(?:sudo|env|exec|nice|nohup|timeout|xvfb-run|-.*|\w+=.*|\d+[smh]?)$/s;
const SHELL = /^(?:ba|da|z)?sh(?:\.exe)?$/i;
const FLAGS = /(?<=^|\s)([-+])([aeulvxo]+)(?:\s+(errexit|pipefail))?(?=\s|$)/g;
/** Functions may call each other without end, or each other many times. */
const MOST_NODES = 50_000;
const DEEPEST = 200;

class Script {
  readonly commands: ShellCommand[] = [];
  isUnderstood = true;
  #options = new Set<string>();
  readonly #functions = new Map<string, SyntaxNode>();
  #nodes = 0;
  #depth = 0;

  /** Reads what a shell of its own runs. */
  read(text: string, options: string | undefined, at: Position): void {
    const outer = this.#options;
    this.#options = new Set();
    const script = parse(text);
    this.#set(options ?? script.shebang ?? '');
    this.#visit(script, at);
    this.#options = outer;
  }

  #set(flags: string): void {
    for (const [, sign, letters = '', name] of flags.matchAll(FLAGS))
      for (const option of [letters.includes('e') && 'errexit', name].filter((each) => typeof each === 'string'))
        this.#options[sign === '-' ? 'add' : 'delete'](option);
  }

  #visit(node: SyntaxNode, at: Position): void {
    this.isUnderstood &&= ++this.#nodes < MOST_NODES && this.#depth < DEEPEST;
    if (!this.isUnderstood) return;
    this.#depth++;
    this.#visitParts(node, at);
    this.#depth--;
  }

  #visitParts(node: SyntaxNode, at: Position): void {
    switch (node.type) {
      case 'Script':
      case 'CompoundList':
        this.isUnderstood &&= !('errors' in node && node.errors?.length);
        for (const each of node.commands)
          this.#visit(each, each.background ? TOLERATED : each === node.commands.at(-1) ? at : notLast(at));
        return;
      case 'Function':
        return void this.#functions.set(node.name.value, node.body);
      case 'Command':
        return this.#visitCommand(node, at);
      case 'AndOr':
        return node.commands.forEach((each, index) => this.#visit(each, positionIn(node, index, at)));
      case 'Pipeline': {
        const isNegated = node.prefixes.some(({ type }) => type === 'Negation');
        const counts = (each: SyntaxNode): boolean => each === node.commands.at(-1) || this.#options.has('pipefail');
        return node.commands.forEach((each) => this.#visit(each, !isNegated && counts(each) ? at : TOLERATED));
      }
      case 'For':
      case 'ArithmeticFor':
      case 'While':
        return forEachChild(node, (child) => this.#visit(child, child === node.body ? notLast(at) : TOLERATED));
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        return forEachChild(node, (child) => this.#visit(child, TOLERATED));
      default:
        forEachChild(node, (child) => this.#visit(child, 'clause' in node && child === node.clause ? TOLERATED : at));
    }
  }

  #visitCommand(node: Command, at: Position): void {
    forEachChild(node, (child) => this.#visit(child, TOLERATED));
    const all = [node.name ?? [], node.args].flat().map((word) => (word.type === 'Word' ? word.value : word.text));
    const start = all.findIndex((word) => !WRAPPER.test(word));
    if (start < 0) return;
    const [name = '', ...args] = all.slice(start);
    const body = this.#functions.get(name);
    if (body) return this.#visit(body, at);
    if (name === 'set') return this.#set(args.join(' '));
    if (name === 'trap') return this.read(args.find((word) => !word.startsWith('-')) ?? '', '', TOLERATED);

    const isTolerated = at.isTolerated || !(at.isLast || this.#options.has('errexit'));
    const own = [...this.#options].map((option) => `-o ${option}`).join(' ');
    const add = (words: string[], passesOn?: string): void => void this.commands.push({ words, isTolerated, passesOn });
    if (name === 'eval') return this.read(args.join(' '), own, at);
    if (name === 'source' || name === '.') return add(args, own);
    const operand = args.findIndex((word) => !/^(?:[-+]|errexit$|pipefail$)/.test(word));
    if (!SHELL.test(baseName(name)) || operand < 0) return add([name, ...args]);
    const flags = args.slice(0, operand).join(' ');
    if (!/(?:^| )-\w*c/.test(flags)) return add(args.slice(operand), flags);
    this.read(args[operand] ?? '', flags.replace('c', 'v'), { isTolerated, isLast: true });
  }
}

const notLast = ({ isTolerated }: Position): Position => ({ isTolerated, isLast: false });

/** The shell does not stop at a failure inside a list with `&&` or `||`, unless it is of the last command. */
function positionIn({ commands, operators }: AndOr, index: number, at: Position): Position {
  if (index === operators.length) return at;
  const onFailure = operators.indexOf('||', index);
  const isPassedOn = onFailure < 0 ? at.isLast : exits(commands[onFailure + 1]);
  return isPassedOn && !at.isTolerated ? { isTolerated: false, isLast: true } : TOLERATED;
}

function exits(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'BraceGroup') return exits(node.body.commands.at(-1)?.command);
  return node?.type === 'Command' && node.name?.value === 'exit' && node.args[0]?.text !== '0';
}

/** `options` are the shell's, such as `-e`. Undefined for a text that is not a well-formed script. */
export function commandsOf(text: string, options?: string): ShellCommand[] | undefined {
  const script = new Script();
  script.read(text, options, { isTolerated: false, isLast: true });
  return script.isUnderstood ? script.commands : undefined;
}
