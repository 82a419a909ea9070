import fs from 'node:fs';

export const WEIGH = 'int __cdecl mill::weigh(int)';
export const STOPPED = 'ninja: build stopped: subcommand failed.';

export const failedEdge = (target, command, ...output) => [`FAILED: ${target}`, command, ...output].join('\n');

export const ninjaLog = (...edges) =>
  [
    '[1/9] Building CXX object a.o',
    ...edges.flatMap((edge) => [edge, '[5/9] Building CXX object b.o']),
    STOPPED,
    '',
  ].join('\n');

export function windowsLink({ target = 'bin/miller.exe', symbol = WEIGH, user = 'wheel.lib(wheel.cpp.obj)' } = {}) {
  return failedEdge(
    `[code=1] ${target}`,
    `cmd.exe /C "cd . && lld-link.exe /nologo @CMakeFiles\\miller.rsp /out:${target}"`,
    `lld-link: error: undefined symbol: ${symbol}`,
    `>>> referenced by ${user}:(int __cdecl caller(int))`,
  );
}

export const compileEdge = (object, source, ...output) =>
  failedEdge(object, `/usr/bin/c++ -O2 -o ${object} -c /home/runner/work/mill/mill/${source}`, ...output);

/** As the runner stores a step's output. */
export function jobLog(output, { fails = true, before = [] } = {}) {
  const lines = [
    ...before,
    '##[group]Run ./build.sh',
    './build.sh',
    '##[endgroup]',
    ...output.trimEnd().split('\n'),
    ...(fails ? ['##[error]Process completed with exit code 1.'] : []),
    'Cleaning up orphan processes',
  ];
  return `\ufeff${lines.map((line) => `2026-03-04T05:06:07.1234567Z ${line}\r\n`).join('')}`;
}

export const litFailure = (name, ...output) =>
  [
    `FAIL: ${name} (3 of 9)`,
    `******************** TEST '${name}' FAILED ********************`,
    ...output,
    '********************',
  ].join('\n');

export const FOOTER =
  'If these failures are unrelated to your changes, please open an issue and add the `infrastructure` label.';

export function advisorBlock(name, output, reason) {
  return [
    '<details>',
    reason ? `<summary>${name} (Likely Already Failing)</summary>\n${reason}` : `<summary>${name}</summary>`,
    '',
    '```',
    output,
    '```',
    '</details>',
  ].join('\n');
}

export const advisorComment = (platform, ...paragraphs) =>
  [`<!--PREMERGE ADVISOR COMMENT: ${platform}-->\n# :penguin: ${platform} x64 Test Results`, ...paragraphs].join(
    '\n\n',
  );

export const advisorOnBuild = (platform, edge) =>
  advisorComment(
    platform,
    'The build failed before running any tests. Click on a failure below to see the details.',
    advisorBlock(edge.split('\n')[0].slice(8), edge),
    FOOTER,
  );

export const advisorOnTests = (platform, ...blocks) =>
  advisorComment(
    platform,
    '* 8 tests passed\n* 1 test failed',
    '## Failed Tests\n(click on a test name to see its output)',
    `### Mill\n${blocks.join('\n')}`,
    FOOTER,
  );

export const CHECK_LOGS = new URL('../fixtures/checks/', import.meta.url);
export const checkLog = (name) => fs.readFileSync(new URL(`${name}.log`, CHECK_LOGS), 'utf8');

/** One step of a job. `ending` is the runner's last word on it. */
export const stepLog = (script, output = '', ending = '##[error]Process completed with exit code 1.') =>
  [
    `##[group]Run ${script.split('\n')[0]}`,
    script,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
    output,
    ending,
    '',
  ].join('\n');

export const failingCase = (name) => [
  `[ RUN      ] ${name}`,
  'sack.cpp:9: Failure',
  'Expected equality of these values:',
  '  weigh(2)',
  '    Which is: 4',
  '  5',
  '    Which is: five',
  'error: the scales disagree',
  `[  FAILED  ] ${name} (0 ms)`,
];

/** One test of CTest, in which these cases of GoogleTest fail. */
export const programLog = (...cases) =>
  jobLog(['1/1 Test #1: sacks ....***Failed  0.1 sec', ...cases.flatMap(failingCase), '0% tests passed'].join('\n'));
