import { describe, expect, it } from 'vitest';
import { reachOfTest } from '../../../src/cpp/rules/untouched-test.ts';
import { wholeTestStep } from '../../../src/cpp/tests/step.ts';
import { summaryOf } from '../../support/kiln.js';
import { factsOf, failureOf } from '../../support/memory.js';

const program = (body) => `#include <stdio.h>\nint main(int argc, char **argv) {\n  ${body}\n}\n`;
const projectWith = (tests, files) => ({
  'CMakeLists.txt': `project(stock C)
add_executable(save tests/save.c)
add_executable(load tests/load.c)
add_executable(sum tests/sum.c)
add_test(NAME sum COMMAND sum)
${tests}\n`,
  'tests/save.c': program('return fputs("7", fopen("stock.dat", "w")) < 0;'),
  'tests/load.c': program('return fgetc(fopen("stock.dat", "r")) != 55;'),
  'tests/sum.c': program('return 3 + 4 != 7;'),
  'README.md': 'Stock.\n',
  ...files,
});
const SAVE = 'add_test(NAME save COMMAND save)\n';
const LOAD = 'add_test(NAME load COMMAND load)\n';
const EDIT_SAVE = { 'tests/save.c': ['"7"', '"8"'] };

function ask(base, edits, rest) {
  const detail = { type: 'test', framework: 'ctest', status: 'Failed', cases: [] };
  const failure = failureOf(detail, { target: 'load', ...rest });
  const facts = factsOf(base, edits, failure);
  const [file] = facts.change.files;
  return summaryOf(reachOfTest(facts, wholeTestStep(facts, failure))(file), file);
}

describe('a test that reads a file', () => {
  it('is reached through another test that names that file', () => {
    expect(ask(projectWith(SAVE + LOAD), EDIT_SAVE)).toBe('reaches: earlier-test-writes save stock.dat');
  });

  it('is reached where a macro among the flags gives both the name', () => {
    const flags = 'target_compile_definitions(save PRIVATE STOCK="${CMAKE_BINARY_DIR}/stock.dat")\n';
    const files = {
      'tests/save.c': program('return fputs("7", fopen(STOCK, "w")) < 0;'),
      'tests/load.c': program('return fgetc(fopen(STOCK, "r")) != 55;'),
    };
    const project = projectWith(SAVE + LOAD + flags + flags.replace('save', 'load'), files);
    expect(ask(project, EDIT_SAVE)).toMatch(/^reaches: earlier-test-writes .*stock\.dat/);
  });

  it('is reached where a tool of the system compares the file', () => {
    const compare = 'add_test(NAME load COMMAND ${CMAKE_COMMAND} -E compare_files stock.dat wanted.dat)';
    expect(ask(projectWith(SAVE + compare), EDIT_SAVE)).toMatch(/^reaches: earlier-test-writes/);
  });

  it("is reached by a change to the writer's arguments, or by a new writer", () => {
    expect(ask(projectWith(SAVE + LOAD), { 'CMakeLists.txt': ['COMMAND save', 'COMMAND save 8'] })).toMatch(
      /^reaches: earlier-test-writes/,
    );
    expect(ask(projectWith(LOAD), { 'CMakeLists.txt': [LOAD, SAVE + LOAD] })).toMatch(/^reaches: earlier-test-writes/);
  });

  it('may miss a writer that is removed or that runs later', () => {
    for (const tests of [LOAD, LOAD + SAVE])
      expect(ask(projectWith(SAVE + LOAD), { 'CMakeLists.txt': [SAVE + LOAD, tests] })).toMatch(
        /^unknown: earlier-test-moved/,
      );
  });

  it('may be affected by a test that computes the name', () => {
    const files = { 'tests/save.c': program('return fputs("7", fopen(argv[1], "w")) < 0;') };
    expect(ask(projectWith(SAVE + LOAD, files), EDIT_SAVE)).toMatch('unknown: earlier-test-may-write save');
  });

  it('may be affected by a program whose output the job saves', () => {
    const files = {
      'tests/save.c': program('return puts("7") < 0;'),
      '.github/workflows/ci.yml': 'jobs:\n  a:\n    steps:\n      - run: ./build/save > build/stock.dat\n',
    };
    expect(ask(projectWith(LOAD, files), EDIT_SAVE)).toMatch(/^unknown: earlier-test-may-write/);
  });

  it('is not affected by a test that uses no files, a program that never runs, or a document', () => {
    expect(ask(projectWith(SAVE + LOAD), { 'tests/sum.c': ['3', '2'] })).toBe('cannot: not-used');
    expect(ask(projectWith(LOAD), EDIT_SAVE)).toBe('cannot: not-used');
    expect(ask(projectWith(SAVE + LOAD), { 'README.md': 'Goods.\n' })).toBe('cannot: not-used');
  });
});

it('lets one test affect another through a server', () => {
  const files = {
    'tests/save.c': program('return PQexec(PQconnectdb(""), "update stock set sacks = 8") == 0;'),
    'tests/load.c': program('return sacks_from(socket(AF_INET, SOCK_STREAM, 0)) != 8;'),
  };
  const edit = { 'tests/save.c': ['8', '9'] };
  expect(ask(projectWith(SAVE + LOAD, files), edit)).toMatch('unknown: earlier-test-may-write save');
});

it('does not let one test affect another that uses no files', () => {
  expect(ask(projectWith(SAVE + LOAD), EDIT_SAVE, { target: 'sum' })).toBe('cannot: not-used');
});

describe("a test that checks the project's own files", () => {
  const CI = '.github/workflows/ci.yml';
  const answer = (body, edits) =>
    ask(
      {
        'tests/test_tidy.py': `from pathlib import Path\ndef test_tidy():\n    ${body}\n`,
        'README.md': 'Stock.\n',
        [CI]: 'jobs:\n  a:\n    steps: [{ run: pytest }]\n  b:\n    steps: [{ run: echo one }]\n',
      },
      edits,
      {
        detail: { type: 'test', framework: 'pytest', status: 'FAILED', cases: [] },
        target: 'tests/test_tidy.py::test_tidy',
        locations: [{ file: 'tests/test_tidy.py', line: 3 }],
        jobs: [{ name: 'a', workflowPath: CI }],
      },
    );

  it('may read a document that it never names', () => {
    const edit = { 'README.md': 'Stock. \n' };
    expect(answer('assert all(map(tidy, Path(__file__).parent.parent.rglob("*")))', edit)).toMatch(
      /^unknown: folder-searched/,
    );
    expect(answer('assert tidy("")', edit)).toMatch(/^cannot: unnamed-document/);
  });

  it("may read another job's part of a workflow", () => {
    const edit = { [CI]: ['one', 'two'] };
    expect(answer(`assert "one" in Path("${CI}").read_text()`, edit)).toMatch(/^unknown: mentioned/);
    expect(answer('assert tidy("")', edit)).toMatch(/^cannot: job-unchanged/);
  });
});
