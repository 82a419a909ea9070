import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, run } from '../support/processes.js';
import { Repo, temporaryFolder, writeFiles } from '../support/repo.js';

const EXAMPLE = ['--log', 'examples/missing-library/build.log', '--diff', 'examples/missing-library/pr.diff'];

describe.skipIf(process.platform === 'win32')('an installed copy, outside the checkout', () => {
  const npm = (args, cwd) =>
    run('npm', [...args, '--offline', '--no-audit', '--cache', temporaryFolder()], {
      cwd,
      env: { HOME: temporaryFolder(), npm_config_registry: 'http://127.0.0.1:9' },
    });

  async function tarball() {
    const folder = temporaryFolder();
    await npm(['pack', '--pack-destination', folder], ROOT);
    return path.join(folder, fs.readdirSync(folder)[0]);
  }

  function gitUrl() {
    const repo = new Repo({});
    for (const name of ['package.json', 'package-lock.json', 'LICENSE', 'dist', 'examples'])
      fs.cpSync(path.join(ROOT, name), path.join(repo.dir, name), { recursive: true });
    repo.commit({});
    return `git+file://${repo.dir}`;
  }

  /** With their manifests in place, npm needs no registry. Their code is left out: dist/ must not need it. */
  function folderWithRuntimeManifests() {
    const folder = temporaryFolder();
    const { packages } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package-lock.json')));
    for (const [name, { dev, bin = {} }] of Object.entries(packages)) {
      if (!name || dev) continue;
      fs.cpSync(path.join(ROOT, name, 'package.json'), path.join(folder, name, 'package.json'));
      // npm installs a package again if its command is missing.
      for (const command of Object.keys(bin)) writeFiles(folder, { [`node_modules/.bin/${command}`]: '' });
    }
    return folder;
  }

  it.each([
    ['a tarball', tarball],
    ['a git URL', gitUrl],
  ])('from %s runs the example', async (_, source) => {
    const folder = folderWithRuntimeManifests();
    const installed = await npm(['install', '--prefix', folder, await source()], folder);
    expect(installed.status, installed.stderr).toBe(0);
    const cwd = path.join(folder, 'node_modules/premerge-triage');
    expect((await run(path.join(folder, 'node_modules/.bin/premerge-triage'), EXAMPLE, { cwd })).stdout).toContain(
      'This PR causes',
    );
    expect(fs.readFileSync(path.join(cwd, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('@octokit/rest');
  });
});
