import fs from 'node:fs';
import path from 'node:path';
import { measure, measureTriage, show } from './measure.js';

const COUNT_LINES = `let n = 0; require('readline').createInterface({ input: require('fs').createReadStream(process.argv[1]), crlfDelay: Infinity }).on('line', () => n++);`;
const NAMES = ['Analysis', 'ErrorHandling', 'CodeGen', 'Parser', 'Diagnostics', 'Support', 'Lexer', 'Transforms'];
const stamped = (lines) => lines.map((line) => `2026-03-04T05:06:07.1234567Z ${line}\r\n`).join('');

/** Progress, passing tests, and a warning in every 500 lines. */
function noise() {
  return stamped(
    Array.from({ length: 10_000 }, (_, index) => {
      const name = NAMES[index % NAMES.length];
      if (index % 500 === 0)
        return `/home/runner/work/mill/lib/${name}/File${index}.cpp:12:7: warning: unused variable 'x' [-Wunused-variable]`;
      return index % 3 === 0
        ? `PASS: Mill :: ${name}/case-${index}.test (${index} of 99999)`
        : `[${index}/99999] Building CXX object lib/${name}/CMakeFiles/Mill${name}.dir/${name}${index}.cpp.o`;
    }),
  );
}

/** Warnings and the passing tests of five frameworks. Most of the lines have a word of failure in them. */
function denseNoise() {
  const forms = [
    (name, index) => [
      `[ RUN      ] ${name}.Case${index}`,
      'error: as the test intends',
      `[       OK ] ${name}.Case${index} (0 ms)`,
    ],
    (name, index) => [
      `      Start ${index}: ${name}`,
      `${index}/99999 Test #${index}: ${name} ..........   Passed    0.01 sec`,
    ],
    (name, index) => [`tests/test_mill.py::Test${name}::test_case_${index} PASSED [ 12%]`],
    (name, index) => [`XFAIL: Mill :: ${name}/case-${index}.test (${index} of 99999)`],
    (name, index) => [
      `=== RUN   Test${name}`,
      `    mill_test.go:${index}: opened a sack`,
      `--- PASS: Test${name} (0.00s)`,
    ],
    (name, index) => [
      `/home/runner/work/mill/lib/${name}.cpp:${index}:7: warning: unused variable 'error' [-Wunused-variable]`,
      `  ${index} |   int error = 0;`,
      '      |       ^~~~~',
    ],
  ];
  return stamped(
    forms.flatMap((form) =>
      Array.from({ length: 1000 }, (_, index) => form(NAMES[index % NAMES.length], index)).flat(),
    ),
  );
}

function writeLog(file, megabytes, block = noise()) {
  const half = () => {
    for (let written = 0; written < megabytes * 5e5; written += block.length) fs.appendFileSync(file, block);
  };
  fs.writeFileSync(file, stamped(['##[group]Run ninja', '##[endgroup]']));
  half();
  fs.appendFileSync(
    file,
    stamped([
      'FAILED: bin/miller',
      'c++ main.o -o bin/miller',
      'ld.lld: error: undefined symbol: mill::weigh(int)',
      '[1/2] Linking',
    ]),
  );
  half();
  fs.appendFileSync(
    file,
    stamped(['ninja: build stopped: subcommand failed.', '##[error]Process completed with exit code 1.']),
  );
  return file;
}

export function benchLogs(folder) {
  const triage = (file) =>
    measureTriage(['--log', file], ({ failures }) => failures.length === 1 && failures[0].target === 'bin/miller');
  const file = writeLog(path.join(folder, 'job.log'), 500);
  const baseline = measure(process.execPath, ['-e', COUNT_LINES, file]);
  const usual = triage(file);
  show('readline, counting lines of 500 MB', baseline);
  show('triage of 500 MB', usual, baseline, 'readline');
  show('triage of 5,000 MB', triage(writeLog(file, 5000)), usual, '500 MB');
  writeLog(file, 500, denseNoise());
  const denseBaseline = measure(process.execPath, ['-e', COUNT_LINES, file]);
  show('readline, 500 MB of tests and warnings', denseBaseline);
  show('triage of 500 MB of tests and warnings', triage(file), denseBaseline, 'readline');
  fs.rmSync(file);
}
