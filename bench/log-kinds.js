// What fills a very long log. Each kind gives its lines from a name and a number.

const NAMES = ['Analysis', 'ErrorHandling', 'CodeGen', 'Parser', 'Diagnostics', 'Support', 'Lexer', 'Transforms'];
const repeated = (count, form) =>
  Array.from({ length: count }, (_, index) => form(NAMES[index % NAMES.length], index)).flat();

const TESTS_AND_WARNINGS = [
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

export const PROGRESS = {
  name: 'progress',
  lines: repeated(10_000, (name, index) => {
    if (index % 500 === 0)
      return `/home/runner/work/mill/lib/${name}/File${index}.cpp:12:7: warning: unused variable 'x' [-Wunused-variable]`;
    return index % 3 === 0
      ? `PASS: Mill :: ${name}/case-${index}.test (${index} of 99999)`
      : `[${index}/99999] Building CXX object lib/${name}/CMakeFiles/Mill${name}.dir/${name}${index}.cpp.o`;
  }),
};

/** `before` and `after` stand around each long run of the lines. */
export const LOG_KINDS = [
  PROGRESS,
  { name: 'passing tests and warnings', lines: TESTS_AND_WARNINGS.flatMap((form) => repeated(1000, form)) },
  {
    name: "a verbose Make's commands",
    lines: repeated(3000, (name, index) => [
      `cd /b/lib && /usr/bin/c++ -I/home/runner/work/mill/include -O2 -Wall -Werror -o ${name}${index}.o -c ${name}${index}.cpp`,
      `/usr/bin/cmake -E cmake_link_script CMakeFiles/${name}.dir/link.txt --verbose=1`,
      "make[2]: Leaving directory '/b'",
      `[ 12%] Built target ${name}`,
    ]),
  },
  {
    name: "a server's log with exceptions",
    lines: repeated(5000, (name, index) =>
      index % 10
        ? `12:00:01.123 [main] INFO  mill.${name} - opened sack ${index} of the mill`
        : [
            `12:00:01.123 [main] ERROR mill.${name} - request ${index} failed`,
            'java.lang.IllegalStateException: jammed',
            `\tat mill.${name}.turn(${name}.java:12)`,
          ],
    ),
  },
  {
    name: 'one test that prints in a loop',
    before: ['[ RUN      ] Sack.Waits'],
    lines: repeated(5000, (name, index) => `waiting for sack ${index} of ${name}: connection error, retrying`),
    after: ['[       OK ] Sack.Waits (900000 ms)'],
  },
  {
    name: 'an error on every line',
    lines: repeated(5000, (name, index) => `error: sack ${index} of ${name} is jammed`),
  },
];
