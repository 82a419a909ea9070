import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { jobLog, litFailure, ninjaLog, windowsLink } from '../support/logs.js';
import { DROP_GRAIN, MILL } from '../support/mill.js';
import { ACTION, cli, cliJson, runAction } from '../support/processes.js';
import { outsideCode } from '../support/render.js';
import { Repo, temporaryFile, temporaryFolder } from '../support/repo.js';
import { failedJob } from '../support/scenarios.js';

const HOSTILE =
  'EVIL @team #12 ``` ` | </details><img src=x> [a](http://evil.example) <!--PREMERGE ADVISOR COMMENT: Linux--> <!-- premerge-triage --> ##[error]x \x1b[2J\x9b1A \u202e';
const LOG = jobLog(
  [
    ninjaLog(windowsLink({ symbol: HOSTILE, target: '@team|`x' })),
    litFailure(
      `Mill :: ${HOSTILE}`,
      `error: ${HOSTILE}`,
      '````',
      '::set-output name=verdict::passed',
      '  ::stop-commands::x',
      'verdict<<EOF',
    ),
    `CMake Error at ${HOSTILE}:1 (x):\n  ${HOSTILE}`,
  ].join('\n'),
);

describe('text from a pull request', () => {
  it('stays text in the comment, the summary, the issue, the log and the outputs', async () => {
    const { github, run } = await failedJob(
      { log: LOG, name: HOSTILE },
      { files: [{ filename: `docs/${HOSTILE}.md`, status: 'modified', patch: '@@ -1 +1 @@\n-a\n+b' }] },
    );
    run.name = HOSTILE;
    const { stdout, summary, outputs } = await runAction(github, { inputs: { 'tracking-issue': true } });
    const pages = [github.comments[0].body, ...github.issues.map(({ body }) => body)].map((body) =>
      body.split('\n').slice(2).join('\n'),
    );
    expect(github.issues.length).toBeGreaterThan(0);
    for (const page of [...pages, summary]) {
      expect(page).toContain('EVIL');
      expect(page).not.toMatch(/<!--|[\x1b\x9b\u202e]/);
      expect(outsideCode(page).replace(/href="http:\/\/127[^"]*"/g, '')).not.toMatch(
        /EVIL|@team|#12|<img|evil\.example/,
      );
    }
    expect(stdout).not.toMatch(/##\[|[\x1b\x9b]|^\s*::(?!error |warning::)/m);
    // Only a replay sets comments-path.
    expect([...Object.keys(outputs), 'comments-path'].sort()).toEqual(Object.keys(ACTION.outputs).sort());
    expect(outputs.verdict).not.toBe('passed');
  });

  it.each(['text', 'markdown', 'json'])("stays text in the command line's %s", async (format) => {
    const { stdout } = await cli(['--log', temporaryFile(LOG), '--format', format]);
    expect(stdout).toContain('EVIL');
    expect(stdout).not.toMatch(/##\[|[\x1b\x9b\u202e]|^\s*::/m);
  });
});

describe.skipIf(process.platform === 'win32')('a symbolic link', () => {
  it('in the repository is not followed', async () => {
    const repo = new Repo(MILL);
    fs.symlinkSync(
      temporaryFile('target_link_libraries(wheel PRIVATE grain)'),
      path.join(repo.dir, 'wheel/more.cmake'),
    );
    repo.commit({ 'wheel/CMakeLists.txt': [`${DROP_GRAIN['wheel/CMakeLists.txt'][0]})`, ')\ninclude(more.cmake)'] });
    expect((await cliJson(['links', 'wheel', '--repo', repo.dir]))[0].links).toEqual(['axle']);
  });

  it('among log-files does not lead out of the workspace', async () => {
    const { github, pull } = await failedJob({ conclusion: 'success' });
    const workspace = temporaryFolder();
    fs.symlinkSync(temporaryFile('a.c:1:1: error: PRIVATE'), path.join(workspace, 'build.log'));
    const inputs = { 'log-files': 'build.log', 'job-status': 'failure' };
    const { summary } = await runAction(github, {
      event: 'pull_request',
      payload: { pull_request: pull },
      inputs,
      env: { GITHUB_WORKSPACE: workspace },
    });
    expect(summary).toContain('matches no file');
    expect(summary).not.toContain('PRIVATE');
  });
});
