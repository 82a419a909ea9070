import type { Runner } from '../runner.ts';
import { cargo } from './cargo.ts';
import { catch2, ctest, gtest, lit } from './cpp.ts';
import { go } from './go.ts';
import { gradle, maven } from './java.ts';
import { jest, nodeTest, vitest } from './javascript.ts';
import { pytest, unittest } from './python.ts';
import { buildTarget } from './targets.ts';

/** A failure belongs to the first that handles it. */
export const RUNNERS: readonly Runner[] = [
  ctest,
  lit,
  gtest,
  catch2,
  pytest,
  unittest,
  nodeTest,
  jest,
  vitest,
  cargo,
  go,
  maven,
  gradle,
  buildTarget,
];
