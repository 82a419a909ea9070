// The commands that repeat only what failed.
import type { Failure } from '../../model/failure.ts';
import type { Command } from '../process.ts';
import { rewritten } from './rewrite.ts';
import type { Context, Runner } from './runner.ts';
import { cargo } from './runners/cargo.ts';
import { catch2, ctest, gtest, lit } from './runners/cpp.ts';
import { go } from './runners/go.ts';
import { gradle, maven } from './runners/java.ts';
import { jest, nodeTest, vitest } from './runners/javascript.ts';
import { pytest, unittest } from './runners/python.ts';
import { buildTarget } from './runners/targets.ts';

const OF_TESTS = [ctest, lit, gtest, catch2, pytest, unittest, nodeTest, jest, vitest, cargo, go, maven, gradle];
/** A failure belongs to the first that handles it. */
const RUNNERS = [...OF_TESTS, buildTarget];

export interface NarrowCommand {
  command: Command;
  variables?: Record<string, string>;
}

export interface Setting extends Context {
  cwd: string;
  isChanged(file: string): boolean;
}

export const runnerOf = (failure: Failure): Runner | undefined => RUNNERS.find((runner) => runner.handles(failure));

/** Failures with one key can be repeated by one command. */
export function commandKeyOf(failure: Failure): string {
  const runner = runnerOf(failure);
  return runner ? `${RUNNERS.indexOf(runner)} ${runner.keyOf?.(failure) ?? ''}` : '';
}

/** For failures that share a key. Undefined where only the whole command can repeat them. */
export function narrowCommand(whole: Command, failures: Failure[], setting: Setting): NarrowCommand | undefined {
  const runner = failures[0] && runnerOf(failures[0]);
  if (!runner) return undefined;
  const command = rewritten(whole, setting.cwd, {
    isStartedBy: (name, rest) => runner.isStartedBy?.(name, rest, setting) ?? false,
    narrow: (args) => runner.narrow?.(args, failures, setting) ?? args,
    endsThere: runner.isBuild,
    isChanged: setting.isChanged,
  });
  if (command) return { command, variables: runner.variables?.(failures, setting) };
  if (runner.throughScripts) return { command: whole, variables: runner.throughScripts(failures, setting) };
  const direct = runner.fromLog?.(failures, setting);
  return direct && { command: direct };
}
