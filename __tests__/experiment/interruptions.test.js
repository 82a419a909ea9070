import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { Repo, temporaryFolder } from '../support/repo.js';
import { belongings, loadDriver } from './work-trees.js';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 16);
const FAULTS = ['SIGKILL', 'full', 'SIGINT', 'SIGKILL', 'full', 'SIGTERM'];
// Few names, so that a file often takes the place of a folder or a link.
const NAMES = ['a', 'a/b', 'a/b/c', 'a/d', 'e', 'e/f g', 'é"\n', '-h'];
const COMMAND = 'mkdir -p out; cat e a/d > out/program 2>&1 || true; ls a > "out/$(ls | wc -l).xml" 2>&1 || true';

const edits = fc.array(
  fc.record({
    name: fc.constantFrom(...NAMES),
    kind: fc.constantFrom('file', 'file', 'program', 'private', 'link', 'none'),
    content: fc.constantFrom('1\n', '2\n', '1\r\n', '\0'),
  }),
  { minLength: 2, maxLength: 5 },
);

function edit({ dir }, changes) {
  for (const { name, kind, content } of changes) {
    const parts = name.split('/');
    for (let depth = 1; depth < parts.length; depth++) {
      const folder = path.join(dir, ...parts.slice(0, depth));
      if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) fs.rmSync(folder, { force: true });
      fs.mkdirSync(folder, { recursive: true });
    }
    const file = path.join(dir, name);
    fs.rmSync(file, { force: true, recursive: true });
    if (kind === 'link') fs.symlinkSync(content === '\0' ? 'nowhere' : '.', file);
    else if (kind !== 'none') fs.writeFileSync(file, content, { mode: { program: 0o755, private: 0o600 }[kind] });
  }
}

let drive;
beforeAll(async () => void (drive = await loadDriver()));

const cases = fc
  .sample(fc.tuple(fc.array(edits, { minLength: 5, maxLength: 5 }), fc.noBias(fc.integer({ min: 3, max: 130 }))), {
    seed: SEED,
    numRuns: RUNS,
  })
  .map(([states, at], index) => ({ states, at, fault: FAULTS[index % FAULTS.length] }));

test('the work tree and the clone are as they were, wherever a signal, a kill or a full disk comes', async () => {
  const tryOne = async ({ states: [older, base, committed, staged, unstaged], at, fault }) => {
    const repo = new Repo({ '.gitignore': 'out/\n*.local\n', stashed: '1' });
    const commits = [older, base, committed].map((changes) => (edit(repo, changes), repo.commit({})));
    fs.writeFileSync(path.join(repo.dir, 'stashed'), '2');
    repo.git('stash');
    edit(repo, staged);
    repo.git('add', '--all');
    edit(repo, unstaged);
    fs.writeFileSync(path.join(repo.dir, 'secrets.local'), 'mine');
    const env = { TMPDIR: temporaryFolder() };
    await drive(repo.dir, { command: COMMAND }, env);
    await drive(repo.dir, { command: COMMAND }, env);
    const before = belongings(repo.dir);

    const plan = { commits: [commits[1], commits[0], 'head'], command: COMMAND, fault, at };
    const { status, stdout, stderr } = await drive(repo.dir, plan, env);
    const about = `${fault} at step ${at}: ${stdout}${stderr}`;
    if (status === null) {
      const isMidway = fs.existsSync(path.join(repo.dir, '.git/premerge-triage'));
      const next = await drive(repo.dir, {}, env);
      expect(next.stdout.includes('An earlier call was killed'), about).toBe(isMidway);
    } else {
      expect(status, about).toBe(0);
      expect(fs.readdirSync(env.TMPDIR), about).toEqual([]);
    }
    expect(belongings(repo.dir), about).toEqual(before);
    return status === null || Number(/steps: (\d+)/.exec(stdout)[1]) >= at;
  };
  // Most of a case's time is spent waiting for the next second.
  const wasHit = [];
  for (let start = 0; start < cases.length; start += 8)
    wasHit.push(...(await Promise.all(cases.slice(start, start + 8).map(tryOne))));
  expect(wasHit.filter(Boolean).length).toBeGreaterThan(RUNS / 2);
});
