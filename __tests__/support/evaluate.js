// Evaluates CMake code that is held in memory.
import { evaluateProject } from '../../src/cpp/cmake/evaluate.ts';
import { ProjectFiles } from '../../src/cpp/cmake/project-files.ts';
import { llvmDialect } from '../../src/cpp/llvm/cmake-dialect.ts';
import { treeOf } from './core.js';

export const graphOf = (files, configuration) =>
  evaluateProject(
    new ProjectFiles(treeOf(files)),
    { sourceDir: '', platform: 'linux', options: {}, ...configuration },
    llvmDialect,
  );
