import type { KnownTest } from '../../model/known-test.ts';
import type { Prose } from '../../model/text/prose.ts';
import type { Test } from '../cmake/graph/facts.ts';
import { Build } from '../project/build.ts';

/** What a test runs and reads, as far as its commands show. */
export interface TestUses {
  build: Build;
  /** The targets of the programs and plugins that its commands name. */
  targets: string[];
  /** Those of them that may start further programs, or read files that only their sources name. */
  toExamine: string[];
  files: string[];
  folders: string[];
  /** The entries of CTest that run it. */
  entries: Test[];
  /** Why these lists may not be complete. */
  gap?: Prose;
}

/** A test that CMake or lit declares. In its commands, a path in the repository starts with SOURCE_ROOT. */
export interface DeclaredTest extends KnownTest {
  /** Its entry in CMake, where CTest runs it. */
  entry?: Test;
  /** Evaluates the project's CMake code when it is first called. Undefined where the test's program was not found. */
  uses?(): TestUses | undefined;
}
