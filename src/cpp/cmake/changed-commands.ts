import { type Change, pathsOf } from '../../model/change.ts';
import { isCMake } from '../../model/file-roles.ts';
import type { Revision } from '../../model/tree.ts';
import { type Command, type Script, spellingOf } from './language/parser.ts';
import type { ProjectFiles } from './project-files.ts';

export interface ChangedCommand {
  command: Command;
  side: Revision;
}

export function enclosingBlocks(command: Command): Command[] {
  const blocks: Command[] = [];
  for (let block = command.parent; block; block = block.parent) blocks.push(block);
  return blocks;
}

/** The commands that only one side has. One that moved under another condition counts; a comment does not. */
export function changedCommands(change: Change, base: ProjectFiles, head: ProjectFiles): ChangedCommand[] {
  const files = change.files.filter((file) => pathsOf(file).some(isCMake));
  return files.flatMap(({ path, oldPath }) => {
    const [before, after] = [keyed(base.scriptAt(oldPath)), keyed(head.scriptAt(path))];
    const only = (side: Revision, these: Map<string, Command>, others: Map<string, Command>): ChangedCommand[] =>
      [...these].flatMap(([key, command]) => (path !== oldPath || !others.has(key) ? { command, side } : []));
    return [...only('head', after, before), ...only('base', before, after)];
  });
}

/** Each command by its text, the blocks around it, and how many alike came before it. */
function keyed(script: Script | undefined): Map<string, Command> {
  const counts = new Map<string, number>();
  const keyOf = (command: Command): string => {
    const key = [spellingOf(command), ...enclosingBlocks(command).map((block) => spellingOf(block).slice(0, 500))].join(
      '\n',
    );
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${counts.get(key)} ${key}`;
  };
  return new Map(script?.commands.map((command) => [keyOf(command), command]));
}
