import { describe, expect, it } from 'vitest';
import { DOCS_DIFF, failuresIn, judge, reportOn } from '../support/core.js';
import { compileEdge, jobLog, ninjaLog, stepLog } from '../support/logs.js';

const DOWN = 'curl: (22) The requested URL returned error: 503';
const NPM_DOWN = 'npm error code E503';
const FULL = 'tee: report.txt: No space left on device';
const COMPILE = ninjaLog(compileEdge('a.o', 'a.cpp', "a.cpp:3:1: error: unknown type name 'x'")).trim();
const exit = (status) => `##[error]Process completed with exit code ${status}.`;
const filler = (lines) => 'copying a sack\n'.repeat(lines);
const typesIn = async (log) => (await failuresIn(log)).map(({ detail }) => detail.type);
const sideOf = async (log) => {
  const { verdict, leans } = await judge(log, { 'README.md': '# The mill\n' });
  return verdict === 'unknown' && leans ? `probably ${leans}` : verdict;
};

describe('an outage', () => {
  it.each([
    ["curl's own status", stepLog('./ci', DOWN, exit(22))],
    ["a script's last command, whatever the status", stepLog('curl -f "$URL" || exit 1', DOWN)],
    ['a build tool that names the command', `${DOWN}\nmake: *** [Makefile:3: data] Error 22`],
    ['the status on GitLab', `$ ./ci\n${DOWN}\nERROR: Job failed: exit code 22`],
    ['Travis, which names the tool', `${NPM_DOWN}\nThe command "npm ci" failed and exited with 1 during .`],
    ['the runner, which pulled an image', 'toomanyrequests: slow down\n##[error]Docker pull failed with exit code 1'],
    ['its status after a short trap', stepLog('./ci', `${DOWN}\n+ rm -rf scratch`, exit(22))],
    ['the reader of its pipe', stepLog('./ci', `${DOWN}\ntar: Child returned status 1`, exit(2))],
  ])('is shown to have ended the step by %s', async (_, log) => {
    expect(await sideOf(log)).toBe('infrastructure');
  });

  it.each([
    ['another status', stepLog('./ci', `checking\n${DOWN}`)],
    ['another status on GitLab', `$ ./ci\n${DOWN}\nERROR: Job failed: exit code 1`],
    ['another status on Jenkins', `+ ./ci\n${DOWN}\nERROR: script returned exit code 1\nFinished: FAILURE`],
    ['the status of neither end of its pipe', stepLog('./ci', `${DOWN}\ntar: Child returned status 1`)],
    ["another status than wget's", stepLog('./ci', '2026-03-04 05:06:07 ERROR 503: Service Unavailable.')],
    ['more output', stepLog('./ci', `${FULL}\nAll checks have run`)],
    ['its status after a long trap that is not traced', stepLog('./ci', `${DOWN}\n${filler(40)}`, exit(22))],
    ['its status after a second call', stepLog('./ci', `${DOWN}\n+ curl -sf localhost/health`, exit(22))],
    ['a banner', stepLog('./ci', `${FULL}\n=== Summary ===`)],
    ['another status of a recipe', stepLog('make', `${DOWN}\nmake: *** [Makefile:3: check] Error 1`, exit(2))],
    ['no status', `checking\n${DOWN}\n`],
    ['no status and no script', `checking\n${NPM_DOWN}\n`],
    ['a script on Travis', `${NPM_DOWN}\nThe command "bash ci.sh" exited with 1.`],
    ['a later command', stepLog('./ci', `+ npm ci\n${NPM_DOWN}\n+ ./check-quietly`)],
    ['a later command, after a full disk', stepLog('./ci', `${FULL}\n+ ./check-quietly`)],
  ])('proves nothing with %s', async (_, log) => {
    expect(await sideOf(log)).toBe('probably infrastructure');
  });
});

describe('a program that was not found', () => {
  const MISSING = './ci.sh: line 2: ccache: command not found';
  const COMMENT = "'#' is not recognized as an internal or external command,\noperable program or batch file.";

  it.each([
    [`${MISSING}\n${COMPILE}`, ['compile-error']],
    [`${MISSING}\n${FULL}`, ['runner-fault']],
    [`${MISSING}\n${filler(40)}`, ['unrecognised']],
    [`${COMMENT}\nchecking`, ['unrecognised']],
    [COMMENT, ['missing-tool']],
    [`${COMPILE}\n${MISSING}`, ['compile-error', 'missing-tool']],
    [`${MISSING}\n${filler(40)}the script ended with code 127`, ['missing-tool']],
  ])('counts only where the step stopped at it (%#)', async (output, types) => {
    expect(await typesIn(stepLog('./ci.sh', output))).toEqual(types);
  });
});

describe.each([
  ['a function', '+ trap finish EXIT', (status) => `+ finish\n+ local code=${status}`],
  ['text', `+ trap 'code=$?; tidy; exit $code' INT EXIT`, (status) => `+ code=${status}\n+ tidy`],
])('an exit trap that is %s', (_, sets, starts) => {
  const TIDY = `+ cp 'out/*.xml' saved\ncp: cannot stat 'out/*.xml': No such file or directory\n${filler(60)}`;
  const logOf = (output, status, trap = TIDY, ending = status) =>
    stepLog('./ci', [sets, filler(3000), output, starts(status), trap].join('\n'), exit(ending));

  it('hides no fault before it', async () => {
    const failures = await failuresIn(logOf(FULL, 1));
    expect(failures).toMatchObject([{ detail: { type: 'runner-fault' } }]);
    expect(failures[0].unproven).toBeUndefined();
  });

  it('gives no leading line', async () => {
    expect(await failuresIn(logOf('ERROR: no sacks', 1))).toMatchObject([{ message: 'ERROR: no sacks' }]);
  });

  it('does not excuse a silent check with an outage of its own', async () => {
    const log = stepLog('./ci', [sets, '+ ./check', starts(1), '+ npm publish', NPM_DOWN].join('\n'));
    expect(await typesIn(log)).toEqual(['unrecognised']);
  });

  it('is the failure if the script had passed', async () => {
    expect(await typesIn(logOf('fine', 0, FULL, 1))).toEqual(['runner-fault']);
  });

  it('may show a failure that the script kept in a file', async () => {
    expect(await typesIn(logOf(FULL, 1, COMPILE))).toEqual(['runner-fault', 'compile-error']);
  });

  it('proves nothing if the step ends with another status', async () => {
    expect(await failuresIn(logOf(FULL, 1, TIDY, 3))).toMatchObject([{ unproven: expect.any(String) }]);
  });
});

describe('a container hook', () => {
  const hooked = (script, output, status) =>
    stepLog(
      script,
      [
        "##[group]Run '/home/runner/k8s/index.js'\nshell: /home/runner/externals/node20/bin/node {0}\n##[endgroup]",
        output,
        `##[error]Error: failed to run script step (id 12ab): Error: step failed with return code ${status}`,
        exit(1),
      ].join('\n'),
      '##[error]Executing the custom container implementation failed. Please contact your self hosted runner administrator.',
    );

  it('hides neither a full disk nor the status of the script', async () => {
    expect(await sideOf(hooked('cp flour.txt report.txt', FULL.replace('tee', 'cp'), 1))).toBe('infrastructure');
    expect(await sideOf(hooked('./ci', DOWN, 22))).toBe('infrastructure');
  });

  it("does not take the place of the step's script", async () => {
    expect(await failuresIn(hooked('test -f flour', '', 1))).toMatchObject([{ message: 'test -f flour' }]);
    expect(await sideOf(hooked('./check || code=1\n./ci\nexit $code', FULL, 1))).toBe('probably infrastructure');
  });
});

describe('a Docker action, which fails with no word from the runner,', () => {
  const logOf = (output) =>
    jobLog('done', {
      fails: false,
      before: ['##[group]Run acme/check@v1', '##[endgroup]', '##[command]/usr/bin/docker run --rm 12ab:34cd', output],
    });

  it('is a failure if it ends with an error', async () => {
    expect(await failuresIn(logOf('fatal: bad object 12ab'))).toMatchObject([{ message: 'fatal: bad object 12ab' }]);
  });

  it('is never known to have passed', async () => {
    const { verdict, findings } = await reportOn({ log: logOf('3 pages lack a title'), diff: DOCS_DIFF });
    expect([verdict, findings]).toEqual(['unknown', []]);
  });
});

it('excuses nothing that steps printed while they ran in parallel', async () => {
  const waits = 'Waiting for all background step(s) to complete: Check, Report';
  expect(await sideOf(stepLog('./check', '', '') + stepLog('./report', `${waits}\n${FULL}`))).toBe(
    'probably infrastructure',
  );
  expect(await sideOf(stepLog('./report', FULL) + stepLog('./check', waits, ''))).toBe('probably infrastructure');
});
