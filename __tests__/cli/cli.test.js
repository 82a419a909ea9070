import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { DOCS_DIFF } from '../support/core.js';
import { jobLog, ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, EDIT_SAIL, MILL } from '../support/mill.js';
import { cli, cliJson, ROOT } from '../support/processes.js';
import { Repo, temporaryFile, temporaryFolder, writeFiles } from '../support/repo.js';

const LOG = temporaryFile(ninjaLog(windowsLink()));
const EXAMPLE = ['--log', 'examples/missing-library/build.log', '--diff', 'examples/missing-library/pr.diff'];
const { version } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json')));

describe.concurrent('triage', () => {
  it('prints the documented JSON', async () => {
    const repo = new Repo(MILL);
    repo.commit(DROP_GRAIN);
    expect(
      await cliJson(['--log', '-', '--repo', repo.dir, '--base', 'HEAD~1'], { input: fs.readFileSync(LOG) }),
    ).toMatchObject({
      version: 1,
      verdict: 'related',
      failures: [
        {
          kind: 'link',
          target: 'bin/miller.exe',
          verdict: 'related',
          cause: 'missing-link-dependency',
          symbols: [{ name: 'int __cdecl mill::weigh(int)', referencedBy: ['wheel.lib(wheel.cpp.obj)'] }],
          evidence: [
            { file: 'grain/weigh.cpp', line: 5 },
            { file: 'wheel/CMakeLists.txt', line: 5, side: 'base' },
          ],
          fix: { library: 'grain', target: 'wheel', patch: expect.stringMatching(/^diff --git/) },
        },
      ],
    });
  });

  it('compares HEAD with its merge base when given --repo alone, in a bare clone too', async () => {
    const repo = new Repo(MILL);
    repo.commit(DROP_GRAIN);
    repo.git('checkout', '--quiet', '-b', 'topic', repo.root);
    repo.commit(EDIT_SAIL);
    const bare = temporaryFolder();
    repo.git('clone', '--quiet', '--bare', '.', bare);
    for (const dir of [repo.dir, bare])
      expect(await cliJson(['--log', LOG, '--repo', dir])).toMatchObject({
        commits: { base: repo.root },
        failures: [{ cause: 'link-flake' }],
      });
  });

  it('speaks of no pull request for a work tree', async () => {
    const { dir } = new Repo(MILL);
    const { stdout } = await cli(['--log', LOG, '--worktree'], { cwd: writeFiles(dir, DROP_GRAIN) });
    expect(stdout).toMatch(/^Your work causes[^]*Your work removes `grain`/);
    expect(stdout).not.toMatch(/\bPR\b/);
  });

  it('does not excuse when there is no change to look at', async () => {
    expect((await cliJson(['--log', LOG, '--repo', new Repo(MILL).dir])).verdict).toBe('unknown');
  });

  it("takes the config file from the base, not the change's own", async () => {
    const repo = new Repo(MILL);
    const log = jobLog('the well is dry').replaceAll('./build.sh', 'tar xf sdk.tar');
    const args = ['--log', temporaryFile(log), '--repo', repo.dir, '--base', 'HEAD~1'];
    repo.commit({ '.github/premerge-triage.yml': 'runner-faults: [{name: no water, pattern: well is dry}]' });
    expect((await cliJson(args)).verdict).toBe('unknown');
    repo.commit(EDIT_SAIL);
    expect((await cliJson(args)).verdict).toBe('infrastructure');
  });

  it('takes --source-dir and --cmake-options', async () => {
    const nested = Object.entries(MILL).map(([name, text]) => [
      `src/${name}`,
      text.replace('add_subdirectory(app)', 'if(APP STREQUAL yes)\nadd_subdirectory(app)\nendif()'),
    ]);
    const repo = new Repo({ ...Object.fromEntries(nested), 'CMakeLists.txt': 'project(Outer)\n' });
    repo.commit({ 'src/sail/sail.cpp': EDIT_SAIL['sail/sail.cpp'] });
    const args = ['--log', LOG, '--repo', repo.dir, '--base', 'HEAD~1', '--source-dir', 'src'];
    expect((await cliJson(args)).verdict).toBe('unknown');
    expect((await cliJson([...args, '--cmake-options', '-DAPP=yes'])).verdict).toBe('infrastructure');
  });

  it('exits with 1 only as --fail-on says', async () => {
    const args = ['--log', LOG, '--diff', temporaryFile(DOCS_DIFF), '--fail-on'];
    expect([(await cli([...args, 'related'])).status, (await cli([...args, 'infrastructure'])).status]).toEqual([0, 1]);
  });

  it.each([
    [[], 'nothing to triage'],
    [['--nope'], "'--nope'"],
    [['--log', 'missing.log'], '`missing.log`: there is no such file'],
    [['--log', 'src'], 'it is a folder'],
    [['--log', LOG, '--diff', LOG], 'not a unified diff'],
    [['--log', LOG, '--format', 'xml'], '--format must be one of'],
    [['--log', LOG, '--base', 'main'], 'need --repo'],
    [['--log', '-', '--diff', '-'], 'Only one input'],
    [['--log', LOG, '--repo', temporaryFolder()], 'is not a git repository'],
    [['--log', LOG, '--repo', new Repo(MILL).dir, '--base=--output=x'], 'is not a commit'],
    [['which', 'f'], 'needs --repo'],
    [['acme/mill'], 'neither a command'],
    [['report', 'acme/mill', '--since', 'ever'], '--since must be'],
  ])('refuses %j with one line', async (args, message) => {
    const { status, stdout, stderr } = await cli(args);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
  });
});

describe.concurrent('questions', () => {
  const { dir } = new Repo(MILL);

  it('which keeps their order, with null where it cannot tell', async () => {
    expect(await cliJson(['which', '-', '--repo', dir], { input: 'nowhere\r\n_ZN4mill5weighEi\r\n' })).toEqual([
      { symbol: 'nowhere', library: null, file: null, line: null, sure: false },
      { symbol: '_ZN4mill5weighEi', library: 'grain', file: 'grain/weigh.cpp', line: 5, sure: true },
    ]);
  });

  it('links lists every library reached', async () => {
    expect(await cliJson(['links', 'miller', 'none', '--repo', dir])).toMatchObject([
      { target: 'miller', links: ['axle', 'grain', 'wheel'] },
      { target: 'none', links: null },
    ]);
  });
});

describe.concurrent('the terminal', () => {
  // Makes standard output claim to be a terminal.
  const nodeFlags = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];

  it.each([
    [{}, false],
    [{ nodeFlags }, true],
    [{ nodeFlags, env: { NO_COLOR: '1' } }, false],
  ])('is coloured only where it should be (%#)', async (options, isColoured) => {
    expect((await cli(EXAMPLE, options)).stdout.includes('\x1b[')).toBe(isColoured);
  });

  it('gets help and the version', async () => {
    expect([(await cli(['--help'])).stdout, (await cli(['--version'])).stdout]).toEqual([
      expect.stringContaining('Usage:'),
      `${version}\n`,
    ]);
  });
});
