// npm run pictures: makes the README's pictures. Each is the real comment for a real failed build of project.js.
// It needs git, CMake, Ninja, a C++ compiler, GoogleTest and Chromium. CHROMIUM names the browser, if it is not on PATH.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { toHtml } from '../../__tests__/support/render.js';
import { loadSource } from '../load-source.js';
import { SCENES } from './project.js';

const MODULES = [
  'git/repository.ts',
  'model/config.ts',
  'report/markdown.ts',
  'model/bytes.ts',
  'triage/triage.ts',
  'cpp/build-model.ts',
];
const REPOSITORY_URL = 'https://example.com/shop/till';
const BUILD = 'cmake -G Ninja -S . -B build && ninja -C build -j1';
const TEST = 'ctest --test-dir build --output-on-failure';
const STYLE = `${fs.readFileSync(createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'))}
  #comment { width: 420px; border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; background: white; }
  #comment > header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
  #comment > header { font: 14px 'Noto Sans', sans-serif; }
  .markdown-body { padding: 16px; font-size: 14px; }
  .markdown-body pre code { white-space: pre-wrap; }
  .added { color: #116329; background: #dafbe1; }
  .removed { color: #82071e; background: #ffebe9; }`;

/** Fixed dates keep the commits' ids, and so the pictures, the same. */
function makeRepository(dir, { base, change }) {
  const date = '2026-01-01T00:00:00Z';
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=example', '-c', 'user.email=example@example.com', ...args], {
      cwd: dir,
      encoding: 'utf8',
      env: { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
    }).trim();
  const commit = ([subject, edits]) => {
    for (const [name, edit] of Object.entries(edits)) {
      const file = path.join(dir, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, Array.isArray(edit) ? fs.readFileSync(file, 'utf8').replace(...edit) : edit);
    }
    git('add', '--all');
    git('commit', '--quiet', '--no-gpg-sign', '-m', subject);
    return git('rev-parse', 'HEAD');
  };
  fs.mkdirSync(dir);
  git('init', '--quiet');
  return [base.map(commit).at(-1), commit(['The pull request', change])];
}

function plainLog(dir) {
  return spawnSync('sh', ['-c', `exec 2>&1; set -x; ${BUILD} && ${TEST}`], { cwd: dir, encoding: 'utf8' });
}

/** Runs the `run` action, and puts its output under the heading that the runner would print. */
function logWithExperiment(dir, base) {
  const summary = `${dir}.md`;
  fs.writeFileSync(summary, '');
  const env = {
    ...process.env,
    INPUT_BUILD: BUILD,
    INPUT_RUN: TEST,
    INPUT_BASE: base,
    INPUT_BUDGET: '10m',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_WORKSPACE: dir,
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: path.dirname(dir),
  };
  const { stdout, status } = spawnSync(process.execPath, [path.resolve('dist/run.js')], {
    cwd: dir,
    encoding: 'utf8',
    env,
  });
  const heading = `##[group]Run OWNER/premerge-triage/run@v1\nwith:\n  run: ${TEST}\n  budget: 10m\n##[endgroup]\n`;
  const output = stdout.replace(/^::error[^:]*::/gm, '##[error]').replace(/^::set-output.*\n/gm, '');
  return { stdout: `${heading}${output}Cleaning up orphan processes\n`, status };
}

async function commentFor(scene, dir, { Repository, EMPTY_CONFIG, bytesOf, renderMarkdown, triage, cppModel }) {
  const [base, head] = makeRepository(dir, scene);
  const { stdout, status } = scene.hasExperiment ? logWithExperiment(dir, base) : plainLog(dir);
  if (status === 0 || !stdout.includes('Build files have been written'))
    throw new Error(`The project must configure, and then fail:\n${stdout}`);
  const snapshots = new Repository(dir).snapshots(base, head);
  const log = { name: 'the log', format: 'log', open: async () => bytesOf(stdout) };
  const report = await triage({
    model: cppModel,
    jobs: [{ job: { name: 'build', url: `${REPOSITORY_URL}/actions` }, outcome: 'failed', log, attachments: [] }],
    change: snapshots.change,
    config: EMPTY_CONFIG,
    settings: { options: {} },
    openRepository: async () => snapshots,
  });
  return renderMarkdown(report, { repositoryUrl: REPOSITORY_URL });
}

/** GitHub colours the lines of a diff, which the Markdown renderer leaves plain. */
const withColouredDiffs = (html) =>
  html.replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
    diff.replace(/^[+-].*/gm, (line) => `<span class="${line.startsWith('+') ? 'added' : 'removed'}">${line}</span>`),
  );

function findChromium() {
  const places = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? places.find((place) => fs.existsSync(place));
  if (!found) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  return found;
}

const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'triage-pictures-')));
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
});
try {
  const product = await loadSource(MODULES, folder);
  const page = await browser.newPage({ deviceScaleFactor: 2, offline: true });
  for (const [name, scene] of Object.entries(SCENES)) {
    const markdown = await commentFor(scene, path.join(folder, name), product);
    console.log(`docs/${name}.png\n\n${markdown}`);
    await page.setContent(`<style>${STYLE}</style>
      <div id="comment">
        <header><b>github-actions</b> commented</header>
        <div class="markdown-body">${withColouredDiffs(toHtml(markdown))}</div>
      </div>`);
    await page.locator('#comment').screenshot({ path: `docs/${name}.png` });
  }
} finally {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
}
