import { describe, expect, it } from 'vitest';
import { liesIn } from '../../../src/model/submodule-paths.ts';
import { Repository } from '../../../src/git/repository.ts';
import { withSubmodules } from '../../../src/git/submodules.ts';
import { diffOf, reportOn } from '../../support/core.js';
import { compileEdge, ninjaLog } from '../../support/logs.js';
import { Repo } from '../../support/repo.js';

const BUMP = diffOf('extern/stone', `Subproject commit ${'1'.repeat(40)}`, `Subproject commit ${'2'.repeat(40)}`);
const errorIn = (file) => ninjaLog(compileEdge('a.o', file, `${file}:3:1: error: expected ';'`));
const linkWith = (libraries) => `FAILED: app
c++ CMakeFiles/app.dir/main.cpp.o -o app ${libraries}
ld.lld: error: undefined symbol: stone::grind()
>>> referenced by CMakeFiles/app.dir/main.cpp.o:(main)`;
const findingOn = async (input) => (await reportOn(input)).findings[0];

describe('a submodule that cannot be read', () => {
  it.each([
    ['a compile error in its folder', errorIn('/home/runner/work/mill/mill/extern/stone/a.c')],
    ['a link that uses its libraries', linkWith('extern/stone/libstone.a')],
  ])('makes %s lean toward the update', async (_, log) => {
    expect(await findingOn({ log, diff: BUMP })).toMatchObject({ leans: 'related', rule: 'submodule' });
  });

  it.each([
    ['a failure elsewhere', errorIn('../src/a.c'), BUMP],
    ['a link without its libraries', linkWith('libother.a'), BUMP],
    ['a change that leaves it alone', errorIn('../extern/stone/a.c'), diffOf('tools/run.py', 'a', 'b')],
  ])('says nothing of %s, and gives no excuse', async (_, log, diff) => {
    expect(await findingOn({ log, diff })).toMatchObject({ cause: 'undetermined', rule: 'lean' });
  });

  it.each([
    ['stone/a.c', true],
    ['../../stone/a.c', true],
    ['C:\\src\\mill\\stone\\a.c', true],
    ['src/stone/a.c', false],
    ['/ci/mill/src/stone/a.c', false],
    ['/home/runner/work/stone/stone/main.c', false],
    ['/usr/include/stone/a.h', false],
  ])('knows whether %s lies in it', (path, expected) => {
    expect(liesIn(path, 'stone', new Map([['src/stone/a.c', '']]))).toBe(expected);
  });
});

describe('a submodule that can be read', () => {
  it('has its CMake read, so that a source which the update drops is named', async () => {
    const list = (sources) => `add_library(stone STATIC ${sources})\n`;
    const stone = new Repo({
      'CMakeLists.txt': list('a.cpp grind.cpp'),
      'a.cpp': '',
      'grind.cpp': 'namespace stone {\nvoid grind() {}\n}\n',
    });
    const newer = stone.commit({ 'CMakeLists.txt': list('a.cpp') });
    const repo = new Repo({
      'CMakeLists.txt':
        'project(mill)\nadd_subdirectory(extern/stone)\nadd_executable(app main.cpp)\ntarget_link_libraries(app stone)\n',
      'main.cpp': 'namespace stone { void grind(); }\nint main() { stone::grind(); }\n',
    });
    repo.git('fetch', '--quiet', stone.dir);
    const commits = [stone.root, newer].map((commit) => repo.commitSubmodule('extern/stone', commit));
    const clone = new Repository(repo.dir);
    const snapshots = withSubmodules(clone.snapshots(...commits), [], () => clone);
    const { cause, evidence } = await findingOn({ log: linkWith('extern/stone/libstone.a'), snapshots });
    expect(cause).toBe('source-not-listed');
    expect(evidence.map(({ file }) => file)).toContain('extern/stone/CMakeLists.txt');
  });
});
