// Real test runs, in which the PR edits a test or its data. It is blamed only where the edited part is what fails.
import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { Repository } from '../../src/git/repository.ts';
import { renderJson } from '../../src/report/json.ts';
import { reportOn } from '../support/core.js';
import { Repo, temporaryFolder } from '../support/repo.js';

const PYTEST = {
  command: 'pytest-3 -p no:cacheprovider tests',
  broken: { 'toll.py': ['sacks // 10', 'sacks // 10 if sacks < 90 else 0'] },
  files: {
    'toll.py': 'def toll(sacks):\n    return sacks // 10\n',
    'conftest.py': '\n',
    'tests/tolls.json':
      '[\n  {"name": "small", "sacks": 20, "toll": 2},\n  {"name": "large", "sacks": 100, "toll": 10}\n]\n',
    'tests/test_toll.py': `import json
import pytest
from toll import toll


def test_listed():
    for case in json.load(open('tests/tolls.json')):
        assert toll(case['sacks']) == case['toll'], case['name']


@pytest.mark.parametrize('sacks,owed', [
    (30, 3),
    (200, 20),
])
def test_rows(sacks, owed):
    assert toll(sacks) == owed


def test_cart():
    cart = 300
    assert toll(cart) == 30, 'a cart'


@pytest.mark.skip
def test_later():
    assert toll(5) == 1
`,
  },
};

const CTEST = {
  command: 'cmake -G Ninja -B "$OUT" . >/dev/null && ninja -C "$OUT" && ctest --test-dir "$OUT" --output-on-failure',
  broken: { 'toll.c': ['sacks / 10', 'sacks < 90 ? sacks / 10 : 0'] },
  files: {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(toll C)
enable_testing()
add_executable(check tests/check.c toll.c)
add_test(NAME cart COMMAND check cart)
add_test(NAME listed COMMAND check listed \${CMAKE_SOURCE_DIR}/tests/tolls.txt)
`,
    'toll.c': 'int toll(int sacks) { return sacks / 10; }\n',
    'tests/tolls.txt': '20 2\n100 10\n',
    'tests/check.c': `#include <assert.h>
#include <stdio.h>
#include <string.h>
int toll(int);
int main(int count, char **words) {
  if (!strcmp(words[1], "cart")) assert(toll(300) == 30);
  if (strcmp(words[1], "listed")) return 0;
  FILE *list = fopen(words[2], "r");
  for (int sacks, owed; fscanf(list, "%d %d", &sacks, &owed) == 2;)
    if (toll(sacks) != owed) return printf("error: toll(%d) is %d, expected %d\\n", sacks, toll(sacks), owed), 1;
}
`,
  },
};

const GTEST = {
  command: 'c++ tests/toll_test.cpp -lgtest -lgtest_main -o "$OUT/t" && "$OUT/t"',
  broken: { 'toll.h': ['sacks / 10', 'sacks < 90 ? sacks / 10 : 0'] },
  files: {
    'toll.h': 'inline int toll(int sacks) { return sacks / 10; }\n',
    'tests/toll_test.cpp': `#include <gtest/gtest.h>
#include "../toll.h"

TEST(Toll, Cart) {
  EXPECT_EQ(toll(20), 2);
  int cart = 300;
  EXPECT_EQ(toll(cart), 30);
}

TEST(Toll, DISABLED_Later) {
  EXPECT_EQ(toll(5), 1);
}
`,
  },
};

async function verdictsAfter({ files, command, broken }, edits, isBaseBroken) {
  const repo = new Repo(files);
  const base = isBaseBroken ? repo.commit(broken) : repo.root;
  const head = repo.commit(edits);
  const env = { ...process.env, OUT: temporaryFolder(), PYTHONDONTWRITEBYTECODE: '1' };
  const { stdout: log, status } = spawnSync('sh', ['-c', `(${command}) 2>&1`], {
    cwd: repo.dir,
    env,
    encoding: 'utf8',
  });
  expect(status, log).not.toBe(0);
  const changes = [
    { snapshots: new Repository(repo.dir).snapshots(base, head) },
    { diff: repo.git('diff', base, head) },
  ];
  const reports = [];
  for (const change of changes) reports.push(JSON.parse(renderJson(await reportOn({ log, ...change }))));
  expect(reports[0].failures[0].kind, log).toBe('test');
  return reports.map(({ verdict }) => verdict);
}

const python = (from, to) => ({ 'tests/test_toll.py': [from, to] });
const cpp = (from, to) => ({ 'tests/toll_test.cpp': [from, to] });
const jsonCase = (toll) => ({
  'tests/tolls.json': ['10}\n', `10},\n  {"name": "middling", "sacks": 50, "toll": ${toll}}\n`],
});

describe('where the test already fails, the PR is not blamed for', () => {
  it.each([
    ['a case in a JSON file', PYTEST, jsonCase(5)],
    ['a row of parameters', PYTEST, python('    (30, 3),\n', '    (30, 3),\n    (40, 4),\n')],
    ['a new name of a pytest case', PYTEST, python('test_cart', 'test_wagon')],
    [
      'a new name of a variable',
      PYTEST,
      python('cart = 300\n    assert toll(cart)', 'load = 300\n    assert toll(load)'),
    ],
    ['other quotes on the failing line', PYTEST, python("'a cart'", '"a cart"')],
    [
      'a check that passes',
      PYTEST,
      python('    cart = 300\n', '    cart = 40\n    assert toll(cart) == 4\n    cart = 300\n'),
    ],
    ['a line in a file of cases', CTEST, { 'tests/tolls.txt': ['20 2\n', '20 2\n10 1\n'] }],
    [
      'a new name in CTest and in the program',
      CTEST,
      {
        'CMakeLists.txt': ['cart COMMAND check cart', 'wagon COMMAND check wagon'],
        'tests/check.c': ['"cart"', '"wagon"'],
      },
    ],
    ['another argument', CTEST, { 'CMakeLists.txt': ['check cart', 'check cart --verbose'] }],
    ['a new name of a GoogleTest case', GTEST, cpp('Toll, Cart', 'Fees, Wagon')],
    ['an edit to a check that passes', GTEST, cpp('toll(20), 2', 'toll(30), 3')],
    ['a line break in the failing check', GTEST, cpp('toll(cart), 30', 'toll(cart),\n            30')],
  ])('%s', async (_, project, edits) => {
    expect(await verdictsAfter(project, edits, true)).toEqual(['unknown', 'unknown']);
  });
});

describe('where the edited part is what fails, the PR is blamed for', () => {
  it.each([
    ['a case in a JSON file', PYTEST, jsonCase(6)],
    ['a row of parameters', PYTEST, python('    (30, 3),\n', '    (30, 3),\n    (40, 5),\n')],
    ['the value that the check uses', PYTEST, python('cart = 300', 'cart = 400')],
    ['a mark of skipping that it removes', PYTEST, python('@pytest.mark.skip\n', '')],
    ['a line in a file of cases', CTEST, { 'tests/tolls.txt': ['20 2\n', '20 2\n10 7\n'] }],
    ['the check', GTEST, cpp('toll(cart), 30', 'toll(cart), 31')],
    ['a case that it switches on', GTEST, cpp('DISABLED_', '')],
  ])('%s', async (_, project, edits) => {
    expect((await verdictsAfter(project, edits, false))[0]).toBe('related');
  });
});
