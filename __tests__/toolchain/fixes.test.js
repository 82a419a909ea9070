// Break a build, build it for real, triage the log, apply the patch, and see the build pass.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { CALL_FURL, DROP_GRAIN, EDIT_SAIL, MILL } from '../support/mill.js';
import { cliJson } from '../support/processes.js';
import { Repo, temporaryFile } from '../support/repo.js';
import { build, TOOLCHAINS } from '../support/toolchain.js';

const triage = (repo, log, base = 'HEAD~1') =>
  cliJson(['--log', temporaryFile(log), '--repo', repo.dir, '--base', base]);

async function breakAndFix(edits, toolchain, { base, ...options } = {}) {
  const repo = new Repo(MILL);
  if (base) repo.commit(base);
  repo.commit(edits);
  const broken = build(repo.dir, toolchain, options);
  expect(broken.passed, broken.log).toBe(false);
  const { failures } = await triage(repo, broken.log);
  expect(failures[0].fix?.patch, JSON.stringify(failures)).toBeDefined();
  repo.git('apply', temporaryFile(failures[0].fix.patch));
  const fixed = build(repo.dir, toolchain, { ...options, folder: broken.folder });
  expect(fixed.passed, fixed.log).toBe(true);
  return failures[0];
}

describe.each(Object.keys(TOOLCHAINS))('with %s', (toolchain) => {
  it('a removed dependency is put back', async () => {
    expect(await breakAndFix(DROP_GRAIN, toolchain)).toMatchObject({
      cause: 'missing-link-dependency',
      fix: { library: 'grain', target: 'wheel' },
    });
  });

  it('a new call gets its library', async () => {
    expect(await breakAndFix(CALL_FURL, toolchain)).toMatchObject({
      cause: 'missing-link-dependency',
      fix: { library: 'sail', target: 'miller' },
    });
  });

  it('a dropped source is listed again', async () => {
    expect(await breakAndFix({ 'grain/CMakeLists.txt': ['  weigh.cpp\n', ''] }, toolchain)).toMatchObject({
      cause: 'source-not-listed',
      fix: { target: 'grain' },
    });
  });
});

it('fixes a build under parallel Make', async () => {
  expect(await breakAndFix(DROP_GRAIN, 'bfd', { generator: 'Unix Makefiles' })).toMatchObject({
    target: 'bin/miller',
    cause: 'missing-link-dependency',
  });
});

it('fixes a broken base, and does not blame the change for it', async () => {
  expect((await breakAndFix(EDIT_SAIL, 'lld-link', { base: DROP_GRAIN })).cause).toBe('broken-base');
});

it('fixes a link that fails only for the order of its archives', async () => {
  const base = { 'app/CMakeLists.txt': ['PRIVATE wheel', 'PRIVATE grain wheel'] };
  expect(await breakAndFix(DROP_GRAIN, 'bfd', { base })).toMatchObject({
    cause: 'missing-link-dependency',
    fix: { library: 'grain', target: 'wheel' },
  });
});

it('fixes every target that a shared function stopped linking, not only those in the log', async () => {
  const base = {
    'app/CMakeLists.txt':
      'function(tool name)\n  add_executable(${name} main.cpp)\n  target_link_libraries(${name} PRIVATE wheel)\nendfunction()\n' +
      ['miller', 'baker', 'brewer', 'carter', 'cooper', 'smith'].map((name) => `tool(${name})\n`).join(''),
  };
  const edits = { 'app/CMakeLists.txt': ['  target_link_libraries(${name} PRIVATE wheel)\n', ''] };
  const { fix } = await breakAndFix(edits, 'lld', { base });
  expect(fix.patch).toContain('+  target_link_libraries(${name} PRIVATE wheel)');
});

it("fixes a shared library whose lack shows only in a program's link", async () => {
  const base = { 'CMakeLists.txt': ['option(', 'set(BUILD_SHARED_LIBS ON)\noption('] };
  expect(await breakAndFix(DROP_GRAIN, 'bfd', { base })).toMatchObject({
    target: 'bin/miller',
    cause: 'missing-link-dependency',
    fix: { library: 'grain', target: 'wheel' },
  });
});

it('fixes a header that is not generated in time', async () => {
  const edits = { 'sail/CMakeLists.txt': ['add_dependencies(sail winds)\n', ''] };
  expect((await breakAndFix(edits, 'lld', { target: ['sail'] })).cause).toBe('missing-build-dependency');
});

it('fixes a file with CRLF line ends', async () => {
  const crlf = MILL['wheel/CMakeLists.txt'].replaceAll('\n', '\r\n');
  const failure = await breakAndFix({ 'wheel/CMakeLists.txt': crlf.replace('  Mill::Grain\r\n', '') }, 'lld', {
    base: { 'wheel/CMakeLists.txt': crlf },
  });
  expect(failure.fix.patch).toContain('+  Mill::Grain\r\n');
});

it.each([
  ['lld-link', 'grain.lib'],
  ['gold', 'libgrain.a'],
])('calls an object lost from its archive a flake, with %s', async (toolchain, archive) => {
  const repo = new Repo(MILL);
  repo.commit(EDIT_SAIL);
  const { folder } = build(repo.dir, toolchain, { target: ['grain'] });
  const file = path.join(folder, 'grain', archive);
  const member = execFileSync('llvm-ar', ['t', file], { encoding: 'utf8' })
    .split('\n')
    .find((name) => name.includes('weigh'));
  execFileSync('llvm-ar', ['dP', file, member]);
  expect((await triage(repo, build(repo.dir, toolchain, { folder }).log)).failures).toMatchObject([
    { cause: 'link-flake' },
  ]);
});

it.each([
  [
    'a second definition',
    { 'wheel/axle.cpp': ['int grease()', 'int turn(int) { return 0; }\nint grease()'] },
    'duplicate-symbol',
  ],
  ['a renamed function', { 'include/grain.h': ['weigh', 'heft'] }, 'compile-error'],
  ['a library that does not exist', { 'app/CMakeLists.txt': ['wheel', 'wheel millstone'] }, 'missing-link-dependency'],
  ['an unknown target', { 'app/CMakeLists.txt': ['wheel', 'wheel Mill::Stone'] }, 'missing-target'],
  ['a deleted source', { 'wheel/axle.cpp': null }, 'cmake-error'],
  ['an empty variable', { 'sail/CMakeLists.txt': ['${CMAKE_COMMAND}', '${COPIER}'] }, 'missing-tool'],
])('blames %s, under Ninja and Make alike', async (_, edits, cause) => {
  const repo = new Repo(MILL);
  repo.commit(edits);
  for (const generator of cause === 'missing-tool' ? ['Ninja'] : ['Ninja', 'Unix Makefiles']) {
    const { failures } = await triage(repo, build(repo.dir, 'bfd', { generator }).log);
    expect([...new Set(failures.map((failure) => failure.cause))], generator).toEqual([cause]);
  }
});

it('calls a build that passes passed', async () => {
  const repo = new Repo(MILL);
  repo.commit(EDIT_SAIL);
  expect((await triage(repo, build(repo.dir, 'lld').log)).verdict).toBe('passed');
});
