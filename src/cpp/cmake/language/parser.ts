import { LimitError } from '../../../model/errors.ts';
import { LIMITS } from '../../../model/limits.ts';
import { type Prose, say } from '../../../model/text/prose.ts';
import { lex, type Lexeme } from './lexer.ts';

export interface Token extends Lexeme {
  command: Command;
}

export interface Command {
  /** In lower case. */
  name: string;
  tokens: Token[];
  file: string;
  line: number;
  endLine: number;
  start: number;
  end: number;
  /** The block clause that encloses it: an `if`, `else`, `foreach`, `function`… */
  parent?: Command;
  /** For a command that opens a block. An `if` has a clause for each branch. */
  clauses?: Clause[];
}

export interface Clause {
  head: Command;
  body: Command[];
}

export interface Script {
  body: Command[];
  /** Every command but the `end…` ones, in the order written. */
  commands: Command[];
  error?: Prose;
}

const BLOCKS = new Set(['if', 'foreach', 'while', 'function', 'macro', 'block']);

export const spellingOf = (command: Command): string =>
  `${command.name}(${command.tokens.map((token) => (token.kind === 'quoted' ? `"${token.text}"` : token.text)).join(' ')})`;

export function parseScript(file: string, text: string): Script {
  const { commands: flat, error } = readCommands(file, text);
  const script: Script = { body: [], commands: [], error };
  const open: Command[] = [];
  for (const command of flat) {
    const block = open.at(-1);
    const clause = block?.clauses?.at(-1);
    if (command.name.startsWith('end') && BLOCKS.has(command.name.slice(3))) {
      if (block?.name === command.name.slice(3)) open.pop();
      else script.error ??= say`${`${command.name}()`} on line ${command.line} of ${file} closes nothing`;
      continue;
    }
    script.commands.push(command);
    command.parent = clause?.head;
    if (block?.name === 'if' && (command.name === 'elseif' || command.name === 'else')) {
      block.clauses?.push({ head: command, body: [] });
      continue;
    }
    (clause?.body ?? script.body).push(command);
    if (BLOCKS.has(command.name)) {
      command.clauses = [{ head: command, body: [] }];
      if (open.push(command) > LIMITS.nesting)
        throw new LimitError(say`${file} nests blocks more than ${LIMITS.nesting} deep`);
    }
  }
  if (open[0]) script.error ??= say`${`${open[0].name}()`} on line ${open[0].line} of ${file} is never closed`;
  return script;
}

function readCommands(file: string, text: string): { commands: Command[]; error?: Prose } {
  const commands: Command[] = [];
  let name: Lexeme | undefined;
  let command: Command | undefined;
  let depth = 0;
  for (const lexeme of lex(text)) {
    if (command) {
      if (lexeme.kind === '(') depth++;
      if (lexeme.kind === ')' && depth-- === 0) {
        commands.push(Object.assign(command, { endLine: lexeme.line, end: lexeme.end }));
        command = undefined;
      } else command.tokens.push(Object.assign(lexeme, { command }));
    } else if (name && lexeme.kind === '(') {
      const { line, start } = name;
      command = { name: name.text.toLowerCase(), tokens: [], file, line, endLine: 0, start, end: 0 };
      [name, depth] = [undefined, 0];
    } else if (!name && lexeme.kind === 'unquoted') name = lexeme;
    else return { commands, error: say`a command was expected on line ${lexeme.line} of ${file}` };
  }
  const unfinished = command ?? name;
  return { commands, error: unfinished && say`the command on line ${unfinished.line} of ${file} is never closed` };
}
