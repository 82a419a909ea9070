import type { TestReader } from '../reader.ts';
import { automake } from './automake.ts';
import { bazel } from './bazel.ts';
import { boostTest } from './boost-test.ts';
import { cargoTest } from './cargo-test.ts';
import { catch2 } from './catch2.ts';
import { catch2Compact } from './catch2-compact.ts';
import { ctest } from './ctest.ts';
import { doctest } from './doctest.ts';
import { goTest } from './go-test.ts';
import { gradle } from './gradle.ts';
import { gtest } from './gtest.ts';
import { jest } from './jest.ts';
import { lit } from './lit.ts';
import { maven } from './maven.ts';
import { meson } from './meson.ts';
import { mocha } from './mocha.ts';
import { nodeTest } from './node-test.ts';
import { pytest } from './pytest.ts';
import { tap } from './tap.ts';
import { unittest } from './unittest.ts';
import { vitest } from './vitest.ts';

/** Several frameworks print `FAIL: name`. Automake's form is the barest, so it comes last. */
export const READERS: readonly TestReader[] = [
  lit,
  ctest,
  gtest,
  catch2,
  catch2Compact,
  doctest,
  boostTest,
  meson,
  bazel,
  tap,
  pytest,
  unittest,
  cargoTest,
  goTest,
  vitest,
  jest,
  mocha,
  nodeTest,
  maven,
  gradle,
  automake,
];
