// A patched project may take the graph of a commit only if it is that commit in all that CMake looks at.
import { expect, it } from 'vitest';
import { RepositoryFiles } from '../../../src/triage/facts/repository.ts';
import { Project } from '../../../src/cpp/project/project.ts';
import { Repository } from '../../../src/git/repository.ts';
import { MILL } from '../../support/mill.js';
import { Repo } from '../../support/repo.js';

const CONFIGURATION = { sourceDir: '', platform: 'linux', options: {} };
const WHEEL = 'wheel/CMakeLists.txt';
const WITHOUT_GRAIN = { [WHEEL]: MILL[WHEEL].replace('  Mill::Grain\n', '') };

it.each([
  ['undoes the whole change', WITHOUT_GRAIN, MILL[WHEEL], true],
  ['leaves an edit to a source', { ...WITHOUT_GRAIN, 'app/main.cpp': '\n' }, MILL[WHEEL], true],
  ['leaves an edit to other CMake code', { ...WITHOUT_GRAIN, 'app/CMakeLists.txt': '\n' }, MILL[WHEEL], false],
  ['writes something else', WITHOUT_GRAIN, MILL[WHEEL].replace('Mill::Grain', 'sail'), false],
])('a patch that %s', (_, change, patched, sharesGraph) => {
  const repo = new Repo(MILL);
  const snapshots = new Repository(repo.dir).snapshots(repo.root, repo.commit(change));
  const project = new Project({ repository: new RepositoryFiles(snapshots) });
  const base = project.graph('base', CONFIGURATION);
  const files = project.files('head').withEdits(new Map([[WHEEL, patched]]));
  expect(project.graphs.ofEdited(files, CONFIGURATION) === base).toBe(sharesGraph);
});
