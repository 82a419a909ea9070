// Leans and culprits for failing tests, on a compiler-like project with a history of its own.
import { describe, expect, it } from 'vitest';
import { Repository } from '../../../src/git/repository.ts';
import { renderJson } from '../../../src/report/json.ts';
import { judge, reportOn } from '../../support/core.js';
import { litFailure } from '../../support/logs.js';
import { append } from '../../support/mill.js';
import { Repo } from '../../support/repo.js';

const PARTS = ['Weaving', 'Dyeing', 'Carding', 'Spinning', 'Fulling', 'Napping'];
const sourceOf = (part, number = 0) => `loom/lib/${part}/${part}Step${number}.cpp`;
const PROJECT = {
  ...Object.fromEntries(
    PARTS.flatMap((part) =>
      Array.from({ length: 60 }, (_, number) => [sourceOf(part, number), `int step() {\n  return ${number};\n}\n`]),
    ),
  ),
  'loom/lib/Weaving/Twill/Diagonal.cpp': 'int slope() {\n  emit(selvedge, tension);\n  return 0;\n}\n',
  'loom/lib/Fulling/Twill.cpp': 'int rib() {\n  return 0;\n}\n',
  'loom/test/lit.cfg.py': 'config.name = "Loom"\n',
  'loom/test/Weaving/Twill/edge.test': '# RUN: loom %s | FileCheck %s\n# CHECK: selvedge tension 4\n',
};
const TEST = '/ci/loom/test/Weaving/Twill/edge.test';
const LOG = litFailure(
  'Loom :: Weaving/Twill/edge.test',
  `RUN: at line 1: /ci/build/bin/loom ${TEST} | /ci/build/bin/FileCheck ${TEST}`,
  `${TEST}:2:10: error: CHECK: expected string not found in input`,
  '# CHECK: selvedge tension 4',
  '         ^',
  '<stdin>:1:1: note: scanning from here',
  'selvedge slack 4',
  '^',
);
const plainEdit = (file) => ({ [file]: ['return ', 'return 1 + '] });
const GUILTY = { 'loom/lib/Weaving/Twill/Diagonal.cpp': ['tension', 'slack'] };

async function triageOf(repo, base, head, tip) {
  const report = await reportOn({ log: LOG, snapshots: new Repository(repo.dir).snapshots(base, head, tip) });
  const { verdict, failures } = JSON.parse(renderJson(report));
  return { ...failures[0], verdict, says: failures[0].evidence.map(({ text }) => text).join('\n') };
}

describe('with no history', () => {
  const repo = new Repo(PROJECT);
  const after = (edits) => {
    repo.git('reset', '--quiet', '--hard', repo.root);
    return triageOf(repo, repo.root, repo.commit(edits));
  };

  it.each(['Weaving/Twill/Diagonal.cpp', 'Fulling/Twill.cpp'])('an edit to %s leans toward the PR', async (file) => {
    const result = await after(plainEdit(`loom/lib/${file}`));
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(result.says).toContain('`Twill`');
  });

  it('a sweep over hundreds of files leans toward the PR, though it shares no word with the test', async () => {
    const files = Object.keys(PROJECT).filter((file) => /Step/.test(file) && !file.includes('Weaving'));
    expect((await after(Object.assign({}, ...files.map(plainEdit)))).leans).toBe('related');
  });

  it('an edit to another component leans away from the PR, and is not excused', async () => {
    expect(await after(plainEdit(sourceOf('Dyeing')))).toMatchObject({ verdict: 'unknown', leans: 'infrastructure' });
  });
});

describe('with history', () => {
  const repo = new Repo(PROJECT);
  const others = (from) =>
    PARTS.slice(1).flatMap((part) => [0, 1].map((step) => repo.commit(plainEdit(sourceOf(part, from + step)))));
  const before = others(1).at(-1);
  const culprit = repo.commit(GUILTY, 'Loosen the selvedge of twill');
  const base = repo.commit(plainEdit(sourceOf('Carding', 5)));
  const innocent = repo.commit(plainEdit(sourceOf('Dyeing', 9)));

  it('the change that writes the unexpected words leans toward the PR, and has no culprit', async () => {
    const result = await triageOf(repo, before, culprit);
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
    expect(result.culprit ?? null).toBeNull();
  });

  it('a later change leans away from the PR, and the guilty commit is named', async () => {
    expect(await triageOf(repo, base, innocent)).toMatchObject({
      verdict: 'unknown',
      leans: 'infrastructure',
      culprit: { commit: culprit, subject: 'Loosen the selvedge of twill' },
    });
  });

  it('no commit is named for a flake, though one edits the component of the test', async () => {
    repo.git('reset', '--quiet', '--hard', before);
    const harmless = repo.commit(plainEdit('loom/lib/Weaving/Twill/Diagonal.cpp'), 'Tilt the twill');
    const result = await triageOf(repo, harmless, repo.commit(plainEdit(sourceOf('Dyeing', 9))));
    expect([result.leans, result.culprit ?? null]).toEqual(['infrastructure', null]);
  });

  it('a revert on the base branch since is named, and the advice is to update', async () => {
    repo.git('reset', '--quiet', '--hard', base);
    const undo = { 'loom/lib/Weaving/Twill/Diagonal.cpp': ['slack', 'tension'] };
    const revert = repo.commit(undo, 'Revert "Loosen the selvedge of twill"');
    const result = await triageOf(repo, base, innocent, revert);
    expect(result.culprit).toMatchObject({ commit: culprit, mendedBy: { commit: revert } });
    expect(result.nextStep).toContain('Update this branch');
  });
});

describe('a test program', () => {
  const base = {
    ...append('CMakeLists.txt', 'add_executable(flour tests/flour.cpp)\nadd_test(NAME flour COMMAND flour)'),
    'tests/flour.cpp': '#include "sieve.h"\nint main(int, char **names) { return system(names[1]) + mesh(); }\n',
    'tests/sieve.h': 'inline int mesh() { return 0; }\n',
    'tests/samples/rye7.txt': 'coarse\n',
  };
  const log = '1/1 Test #1: flour ....***Failed    0.1 sec\nerror: sample_rye7 is too fine\n\n0% tests passed';

  it('leans toward an edit to a document that its command reads', async () => {
    const more = `${base['CMakeLists.txt']}add_custom_command(TARGET flour POST_BUILD COMMAND cat \${CMAKE_SOURCE_DIR}/README.md)\n`;
    const result = await judge(log, { 'README.md': '# Flour\n' }, { base: { ...base, 'CMakeLists.txt': more } });
    expect(result).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });

  it.each([
    ['a helper that it compiles', { 'tests/sieve.h': ['0', '1'] }],
    ['data that its failure mentions', { 'tests/samples/rye7.txt': 'fine\n' }],
  ])('leans toward an edit to %s', async (_, edits) => {
    expect(await judge(log, edits, { base })).toMatchObject({ verdict: 'unknown', leans: 'related' });
  });
});
