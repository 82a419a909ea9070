// `run` with real build systems and runners, where these hide a fault of the change.
import { execSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { run } from '../experiment/mill.js';

const env = { PATH: process.env.PATH };

describe.concurrent('a warm build that does not know all that a step reads', () => {
  const project = (generating) => ({
    '.gitignore': 'out/\n',
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(mill C)
enable_testing()
add_executable(check check.c)
target_include_directories(check PRIVATE \${CMAKE_BINARY_DIR})
add_test(NAME turns COMMAND check)
${generating}
`,
    'speed.h': '#define SPEED 3\n',
    'check.c': `#include <stdio.h>
#include "speed.h"
#include "made.h"
int main(void) {
  if (MADE != 3) printf("check.c:5: error: the wheel turns %d times\\n", MADE);
  return MADE != 3;
}
`,
  });
  const CONFIGURING = `file(STRINGS speed.h line)
string(REPLACE SPEED MADE line "\${line}")
file(CONFIGURE OUTPUT made.h CONTENT "\${line}\\n")`;
  const CUSTOM = `add_custom_command(OUTPUT made.h COMMAND sed s/SPEED/MADE/ \${CMAKE_SOURCE_DIR}/speed.h > made.h)
target_sources(check PRIVATE made.h)`;

  it.each([
    ["CMake's configure step", 'Ninja', CONFIGURING],
    ['a custom command', 'Ninja', CUSTOM],
    ['a custom command', 'Unix Makefiles', CUSTOM],
  ])('does not hide a fault that %s took in, with %s', async (_, generator, generating) => {
    const { failure } = await run({
      files: project(generating),
      change: { 'speed.h': ['3', '2'] },
      flags: ['--build', `{ [ -d out ] || cmake -B out -G '${generator}'; } && cmake --build out`],
      command: ['ctest', '--test-dir', 'out', '--output-on-failure'],
      env,
    });
    expect(failure).toMatchObject({ verdict: 'related', rule: 'experiment' });
  });

  const CACHING = `file(STRINGS speed.h line)
string(REGEX MATCH [0-9]+ read "\${line}")
set(MADE \${read} CACHE STRING "")`;
  const configuring = ({ lines, options = '', build = 'cmake --build out', change = { 'speed.h': ['3', '2'] } }) => {
    const files = project(`${lines}\nfile(CONFIGURE OUTPUT made.h CONTENT "#define MADE \${MADE}\\n")`);
    return run({
      files: { ...files, 'check.c': 'int main(void) { return 0; }\n' },
      history: [{ 'check.c': files['check.c'] }],
      change,
      before: (cwd) => build.includes('-B') || execSync(`cmake -B out -G Ninja ${options}`, { cwd }),
      flags: ['--build', build],
      command: ['ctest', '--test-dir', 'out', '--output-on-failure'],
      env,
    });
  };

  it.each([
    ['CMake computed from a changed file', { lines: CACHING }, 'first ran'],
    [
      'a script computes as on or off',
      { lines: '# cmake -DSLOW=$(gauge)\noption(SLOW "")\nset(MADE 2)', options: '-DSLOW=ON' },
      'keeps the value',
    ],
    ['an earlier step gave to CMake', { lines: 'set(MADE 3 CACHE STRING "")', options: '-DMADE=2' }, 'keeps the value'],
  ])('is not excused by a cached value that %s', async (_, job, words) => {
    const { failure } = await configuring(job);
    expect([failure.verdict, JSON.stringify(failure.evidence)]).toEqual(['unknown', expect.stringContaining(words)]);
  });

  it('is excused where an option was turned on with 1', async () => {
    const lines = 'if(WITH_SAILS)\nendif()\nset(MADE 2)';
    expect((await configuring({ lines, options: '-DWITH_SAILS=1' })).failure.cause).toBe('broken-base');
  });

  it('is excused where the cached value is the default', async () => {
    expect((await configuring({ lines: 'set(MADE 2 CACHE STRING "")' })).failure.cause).toBe('broken-base');
  });

  it('is blamed for a cached value where the commands made the cache', async () => {
    const build = 'cmake -B out -G Ninja && cmake --build out';
    expect((await configuring({ lines: CACHING, build })).failure.verdict).toBe('related');
  });

  it("does not hide a fault that Cargo's build script took in", async () => {
    const files = {
      '.gitignore': 'target/\nCargo.lock\n',
      'Cargo.toml': '[package]\nname = "mill"\nversion = "0.1.0"\nedition = "2021"\n',
      'build.rs': `fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    std::fs::copy("speed.txt", std::env::var("OUT_DIR").unwrap() + "/speed").unwrap();
}
`,
      'speed.txt': '3\n',
      'src/lib.rs': '#[test]\nfn turns() {\n    assert_eq!(include!(concat!(env!("OUT_DIR"), "/speed")), 3);\n}\n',
    };
    const command = ['cargo', 'test', '--offline', '--lib'];
    const { failure } = await run({ files, change: { 'speed.txt': '2\n' }, command, env });
    expect(failure).toMatchObject({ verdict: 'related', rule: 'experiment' });
  });
});

const SAME = expect.objectContaining({ text: expect.stringContaining('in the same way') });

it('does not rule out a second fault at the end of a list that pytest would cut short', async () => {
  const sacks = Object.fromEntries([...'abcdefgh'].map((name) => [`sacks/${name}.py`, '']));
  const test = "import glob\ndef test_all_are_gone():\n    left = sorted(glob.glob('sacks/*'))\n    assert not left\n";
  const command = ['/usr/bin/python3', '-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider'];
  const { failure } = await run({
    files: { ...sacks, 'test_sacks.py': test },
    change: { 'sacks/z.py': '' },
    command,
    env,
  });
  expect(failure).toMatchObject({ verdict: 'unknown', evidence: expect.not.arrayContaining([SAME]) });
});

describe.concurrent('a compile error of the base', () => {
  const grind = (name, more = '') => `int grind(int ${name}) {\n  return sift(${name}${more});\n}\n`;
  const job = {
    files: { 'sift.h': 'int sift(int a);\n', 'mill.c': `#include "sift.h"\n${grind('sacks')}` },
    command: ['cc', '-fsyntax-only', 'mill.c'],
    env,
  };

  it('is not blamed on a change that renames something else in its line', async () => {
    const history = [{ 'sift.h': 'int sift(int a, int b);\n' }];
    const { failure } = await run({ ...job, history, change: { 'mill.c': [grind('sacks'), grind('bags')] } });
    expect(failure.cause).toBe('broken-base');
  });

  it('needs no experiment where the change wrote the fault', async () => {
    const { failure } = await run({ ...job, change: { 'mill.c': ['sift(sacks)', 'sift(sakcs)'] } });
    expect([failure.verdict, failure.experiment]).toEqual(['related', undefined]);
  });
});
