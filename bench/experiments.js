// What `run` costs, against the job that it wraps: a generated C++ project, built with CMake and Ninja and tested with CTest.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
/** Each library has one source and one test program. Together they take about a minute to build on two cores. */
const LIBRARIES = 20 * Math.min(os.availableParallelism(), 8);
const BUILD = 'cmake --build build';
const TEST = ['ctest', '--test-dir', 'build', '--output-on-failure'];
const START_UPS = 9;

const sourceOf = (index) => `#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

int distinct${index}(const std::string &text) {
  std::map<std::string, std::vector<int>> places;
  std::istringstream words(text);
  int place = 0;
  for (std::string word; words >> word;) places[word].push_back(place++);
  for (auto &entry : places) std::sort(entry.second.begin(), entry.second.end());
  return places.size();
}
`;
const testOf = (index) => `#include <iostream>
#include <string>
int distinct${index}(const std::string &text);
int main() {
  int found = distinct${index}("a b a");
  if (found != 2) std::cerr << "test${index}.cpp:6: error: expected 2 distinct words, but found " << found << "\\n";
  return found != 2;
}
`;
const LISTS = `cmake_minimum_required(VERSION 3.20)
project(words CXX)
enable_testing()
foreach(i RANGE 1 ${LIBRARIES})
  add_library(words\${i} words\${i}.cpp)
  add_executable(test\${i} test\${i}.cpp)
  target_link_libraries(test\${i} words\${i})
  add_test(NAME test\${i} COMMAND test\${i})
endforeach()
`;

const broken = (index) => ({ [`words${index}.cpp`]: sourceOf(index).replace('places.size()', 'place') });
const tidied = (index) => ({ [`words${index}.cpp`]: sourceOf(index).replace('int place = 0', 'int place{0}') });

/** The commits of the base, the change, and the answer that must come. */
const CASES = [
  ['a regression in one edit', [], broken(1), 'related'],
  ['a regression among four edits', [], { ...tidied(2), ...broken(3), ...tidied(4), ...tidied(5) }, 'related'],
  ['a broken base', [tidied(6), broken(7), tidied(8)], tidied(9), 'infrastructure'],
];

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** The seconds until `run` shows its verdict, and until it has also found the edit or the commit, and ended. */
async function timesOf(args, cwd) {
  const started = performance.now();
  const child = spawn(process.execPath, [CLI, 'run', '--build', BUILD, ...args, '--', ...TEST], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let shown;
  child.stderr.on('data', (text) => (shown ??= text.includes('The verdict:') ? performance.now() : undefined));
  await once(child, 'close');
  return [shown ?? performance.now(), performance.now()].map((time) => (time - started) / 1000);
}

export async function benchExperiments(folder) {
  const cwd = path.join(folder, 'words');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
      cwd,
      encoding: 'utf8',
    }).trim();
  const commit = (files) => {
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Edit');
    return git('rev-parse', 'HEAD');
  };
  const seconds = (program, ...args) => {
    const started = performance.now();
    const { error } = spawnSync(program, args, { cwd, maxBuffer: 1 << 28 });
    if (error) throw error;
    return (performance.now() - started) / 1000;
  };
  const show = (name, taken, ratio) =>
    console.log(`${name.padEnd(40)} ${taken.toFixed(2).padStart(6)} s${' '.repeat(12)}${ratio}`);

  fs.mkdirSync(cwd);
  git('init', '--quiet');
  const indexes = Array.from({ length: LIBRARIES }, (_, index) => index + 1);
  const sources = indexes.flatMap((index) => [
    [`words${index}.cpp`, sourceOf(index)],
    [`test${index}.cpp`, testOf(index)],
  ]);
  const root = commit({ '.gitignore': 'build/\n', 'CMakeLists.txt': LISTS, ...Object.fromEntries(sources) });
  const cold = seconds('sh', '-ec', `cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release; ${BUILD}; ${TEST.join(' ')}`);
  execFileSync(TEST[0], [...TEST.slice(1), '--no-tests=error'], { cwd });
  show(`cold build and test of ${LIBRARIES} libraries`, cold, '');

  // Two cold builds differ by more than the wrapper costs, so its cost is taken from the same job with nothing to build.
  const wrapped = () => seconds(process.execPath, CLI, 'run', '--build', BUILD, '--', ...TEST);
  const plain = () => seconds('sh', '-ec', `${BUILD}; ${TEST.join(' ')}`);
  const overhead = median(Array.from({ length: START_UPS }, () => wrapped() - plain()));
  show('added to a passing command', overhead, `${((100 * overhead) / cold).toFixed(2)}% of the job (goal: under 2%)`);

  const output = path.join(folder, 'report.json');
  const times = [];
  const ratios = ([verdict, end]) =>
    `${(verdict / cold).toFixed(2)} x the job, and ${(end / cold).toFixed(2)} x until the end`;
  for (const [name, history, change, verdict] of CASES) {
    git('reset', '--quiet', '--hard', root);
    const base = history.map(commit).at(-1) ?? root;
    commit(change);
    plain();
    const firstRun = plain();
    const taken = await timesOf(['--base', base, '--format', 'json', '--output', output], cwd);
    const report = fs.readFileSync(output, 'utf8');
    if (JSON.parse(report).verdict !== verdict) throw new Error(`wrong result for ${name}: ${report.slice(0, 2000)}`);
    times.push(taken.map((time) => time - firstRun));
    show(`verdict on ${name}`, times.at(-1)[0], ratios(times.at(-1)));
  }
  const medians = [0, 1].map((at) => median(times.map((each) => each[at])));
  show('median time to a verdict', medians[0], `${ratios(medians)} (goal: a verdict at 0.25)`);
}
