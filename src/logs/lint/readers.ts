import type { Reader } from '../diagnostics/diagnostic.ts';
import { black } from './black.ts';
import { clangFormat } from './clang-format.ts';
import { clangTidy } from './clang-tidy.ts';
import { clippy } from './clippy.ts';
import { codespell } from './codespell.ts';
import { cppcheck } from './cppcheck.ts';
import { cpplint } from './cpplint.ts';
import { doxygen } from './doxygen.ts';
import { eslint } from './eslint.ts';
import { flake8 } from './flake8.ts';
import { isort } from './isort.ts';
import { llvmCodeFormat } from './llvm-code-format.ts';
import { mypy } from './mypy.ts';
import { preCommit } from './pre-commit.ts';
import { prettier } from './prettier.ts';
import { ruff } from './ruff.ts';
import { rustfmt } from './rustfmt.ts';
import { shellcheck } from './shellcheck.ts';
import { sphinx } from './sphinx.ts';

export const LINT_READERS: Reader[] = [
  clangFormat,
  llvmCodeFormat,
  clangTidy,
  cppcheck,
  cpplint,
  preCommit,
  black,
  isort,
  ruff,
  flake8,
  mypy,
  eslint,
  prettier,
  rustfmt,
  clippy,
  shellcheck,
  codespell,
  sphinx,
  doxygen,
];
