// Evaluates CMake code that is held in memory.
import { evaluateProject } from '../../src/cmake/evaluate.ts';
import { ProjectFiles } from '../../src/cmake/project-files.ts';
import { llvmDialect } from '../../src/llvm/cmake-dialect.ts';
import { treeOf } from './core.js';

export const graphOf = (files, configuration) =>
  evaluateProject(
    new ProjectFiles(treeOf(files)),
    { sourceDir: '', platform: 'linux', options: {}, ...configuration },
    llvmDialect,
  );
