// Builds generated projects with real CMake, and keeps their versions in a real git repository.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/** Logs are given the paths of a hosted runner. */
const WORKSPACE = '/home/runner/work/demo/demo';
const OF_ONE_BUILD =
  /^(?:\/\/|#|$|CMAKE_(?:HOME_DIRECTORY|CACHEFILE_DIR|GENERATOR|MAKE_PROGRAM|PROJECT_|EXPORT_)|probe_)/;

export class Workshop {
  #commits = 0;

  /** `logs` is a folder in which to keep the result of each build, for a later run of the same seeds. */
  constructor(folder, logs) {
    this.logs = logs;
    [this.checkout, this.probed, this.repository] = ['demo', 'probed', 'repository'].map((name) =>
      path.join(folder, name),
    );
    if (logs) fs.mkdirSync(logs, { recursive: true });
    execFileSync('git', ['init', '--quiet', '--bare', this.repository]);
  }

  /** Finding the compiler takes longer than a whole build, so its result is copied into each new build folder. */
  #probe() {
    const code = 'cmake_minimum_required(VERSION 3.10)\nproject(probe C)\nfind_package(Threads)\n';
    this.checkOut(new Map([['CMakeLists.txt', code]]));
    const built = path.join(this.checkout, 'build');
    execFileSync('cmake', ['-S', this.checkout, '-B', built, '-G', 'Ninja']);
    const version = fs.readdirSync(path.join(built, 'CMakeFiles')).find((name) => /^\d/.test(name));
    const filter = (file) => !/CompilerId|\.bin$/.test(file);
    fs.cpSync(path.join(built, 'CMakeFiles', version), path.join(this.probed, 'CMakeFiles', version), {
      recursive: true,
      filter,
    });
    const cache = fs.readFileSync(path.join(built, 'CMakeCache.txt'), 'utf8').split('\n');
    fs.writeFileSync(
      path.join(this.probed, 'CMakeCache.txt'),
      cache.filter((line) => !OF_ONE_BUILD.test(line)).join('\n'),
    );
  }

  checkOut(files) {
    fs.rmSync(this.checkout, { recursive: true, force: true });
    for (const [name, content] of files) {
      const file = path.join(this.checkout, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      if (typeof content === 'string') fs.writeFileSync(file, content);
      else fs.symlinkSync(content.link, file);
    }
  }

  /** Runs a job from nothing, as CI does. A build that reused old objects would miss edits to undeclared inputs. */
  run(files, script) {
    const key = createHash('sha256')
      .update(JSON.stringify([[...files], script]))
      .digest('hex');
    const kept = this.logs && path.join(this.logs, `${key}.json`);
    if (kept && fs.existsSync(kept)) return JSON.parse(fs.readFileSync(kept, 'utf8'));
    if (!fs.existsSync(this.probed)) this.#probe();
    this.checkOut(files);
    fs.cpSync(this.probed, path.join(this.checkout, 'build'), { recursive: true });
    const env = { PATH: process.env.PATH, LC_ALL: 'C.UTF-8' };
    const { status, stdout } = spawnSync('sh', ['-ec', `exec 2>&1\n${script.join('\n')}`], {
      cwd: this.checkout,
      env,
      encoding: 'utf8',
    });
    const heading = [`##[group]Run ${script[0]}`, ...script, 'shell: /usr/bin/bash -e {0}', '##[endgroup]'].join('\n');
    const ending = status === 0 ? '' : `##[error]Process completed with exit code ${status}.\n`;
    const result = { passed: status === 0, log: `${heading}\n${stdout.replaceAll(this.checkout, WORKSPACE)}${ending}` };
    if (kept) fs.writeFileSync(kept, JSON.stringify(result));
    return result;
  }

  /** Commits each set of files on top of the one before, and returns the commits. */
  commit(versions) {
    const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const branch = `refs/heads/edit-${this.#commits++}`;
    const commands = versions.flatMap((files, index) => [
      `commit ${branch}\nmark :${index + 1}\ncommitter test <test@example.com> ${index} +0000\n${data('Change')}deleteall\n`,
      ...[...files].map(([name, content]) =>
        typeof content === 'string'
          ? `M 100644 inline ${name}\n${data(content)}`
          : `M 120000 inline ${name}\n${data(content.link)}`,
      ),
      `\nget-mark :${index + 1}\n`,
    ]);
    return this.git(['fast-import', '--quiet'], commands.join('')).trim().split('\n');
  }

  git(args, input) {
    return execFileSync('git', ['--git-dir', this.repository, ...args], { input, encoding: 'utf8' });
  }
}
