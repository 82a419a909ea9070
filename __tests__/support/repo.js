import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { cleanUps } from './clean-ups.js';

let scratch;
/** A copy of a repository costs less than the calls of git that made it. */
const originals = new Map();
cleanUps.push(() => {
  originals.clear();
  if (scratch) fs.rmSync(scratch, { recursive: true, force: true });
  scratch = undefined;
});

export function temporaryFolder() {
  scratch ??= fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'triage-test-')));
  return fs.mkdtempSync(path.join(scratch, 'd'));
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) fs.rmSync(file);
    else if (Array.isArray(content)) fs.writeFileSync(file, replaced(fs.readFileSync(file, 'utf8'), ...content));
    else fs.writeFileSync(file, content);
  }
  return folder;
}

function replaced(text, before, after) {
  if (!text.includes(before)) throw new Error(`the fixture has no "${before}"`);
  return text.replace(before, () => after);
}

export function temporaryFile(content, name = 'input.txt') {
  return path.join(writeFiles(temporaryFolder(), { [name]: content }), name);
}

const SETTINGS = [
  'user.name=test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  // Or each commit starts one more process.
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

/** A real git repository. An edit is a file's text, `null` to delete it, or `[before, after]`. */
export class Repo {
  dir = temporaryFolder();

  constructor(files) {
    const key = JSON.stringify(files);
    const original = originals.get(key);
    if (original) {
      this.root = original.root;
      fs.cpSync(original.dir, this.dir, { recursive: true });
      return;
    }
    this.git('init', '--quiet', '--initial-branch=main', '--template=');
    fs.mkdirSync(path.join(this.dir, '.git/hooks'));
    this.root = this.commit(files);
    const dir = temporaryFolder();
    fs.cpSync(this.dir, dir, { recursive: true });
    originals.set(key, { dir, root: this.root });
  }

  git(...args) {
    return execFileSync('git', [...SETTINGS, ...args], {
      cwd: this.dir,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  }

  commit(edits, subject = 'Change') {
    writeFiles(this.dir, edits);
    this.git('add', '--all');
    return / (\w{40,64})\] /.exec(this.git('-c', 'core.abbrev=no', 'commit', '--allow-empty', '-m', subject))[1];
  }

  /** Commits edits together with a submodule's commit. The submodule is not checked out. */
  commitSubmodule(folder, commit, edits = {}) {
    fs.mkdirSync(path.join(this.dir, folder), { recursive: true });
    this.git('update-index', '--add', '--cacheinfo', `160000,${commit},${folder}`);
    return this.commit(edits);
  }

  /** Each commit's id, subject and parents, newest first. */
  log(head) {
    const lines = this.git('log', '--format=%H%x09%s%x09%P', head).split('\n').filter(Boolean);
    return lines
      .map((line) => line.split('\t'))
      .map(([id, subject, parents]) => [id, subject, parents.match(/\w+/g) ?? []]);
  }

  /** The files of a change, as GitHub's API lists them. */
  listFiles(base, head) {
    return this.git('diff', '--name-status', '--no-renames', base, head)
      .trim()
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const [letter, filename] = line.split('\t');
        const diff = this.git('diff', base, head, '--', filename);
        return {
          filename,
          status: { A: 'added', D: 'removed', M: 'modified' }[letter],
          patch: diff.slice(diff.indexOf('@@')).trimEnd(),
        };
      });
  }
}
