import type { Change } from '../../model/change.ts';
import { isCMake } from '../../model/file-roles.ts';
import { type Command, spellingOf } from './language/parser.ts';
import type { ProjectFiles } from './project-files.ts';

export interface ChangedCommand {
  command: Command;
  side: 'base' | 'head';
}

export function enclosingBlocks(command: Command): Command[] {
  const blocks: Command[] = [];
  for (let block = command.parent; block; block = block.parent) blocks.push(block);
  return blocks;
}

/** The commands that only one side has. One that moved under another condition counts; a comment does not. */
export function changedCommands(change: Change, base: ProjectFiles, head: ProjectFiles): ChangedCommand[] {
  return change.files
    .filter((file) => isCMake(file.path) || isCMake(file.oldPath))
    .flatMap((file) => {
      const before = keyed(base.scriptAt(file.oldPath)?.commands ?? []);
      const after = keyed(head.scriptAt(file.path)?.commands ?? []);
      const only = (these: Map<string, Command>, others: Map<string, Command>): Command[] =>
        [...these].flatMap(([key, command]) => (file.path !== file.oldPath || !others.has(key) ? [command] : []));
      return [
        ...only(after, before).map((command): ChangedCommand => ({ command, side: 'head' })),
        ...only(before, after).map((command): ChangedCommand => ({ command, side: 'base' })),
      ];
    });
}

function keyed(commands: Command[]): Map<string, Command> {
  const counts = new Map<string, number>();
  return new Map(
    commands.map((command) => {
      const key = [command, ...enclosingBlocks(command)]
        .map((step) => spellingOf(step).slice(0, step === command ? undefined : 500))
        .join('\n');
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)} ${key}`, command];
    }),
  );
}
