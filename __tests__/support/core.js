// Calls the core in this process.
import { cppModel } from '../../src/cpp/build-model.ts';
import { parseDiff } from '../../src/git/parse-diff.ts';
import { extract } from '../../src/logs/extract.ts';
import { Repository } from '../../src/git/repository.ts';
import { unknownChange } from '../../src/model/change.ts';
import { EMPTY_CONFIG } from '../../src/model/config.ts';
import { renderJson } from '../../src/report/json.ts';
import { givenBase } from '../../src/triage/history/given-base.ts';
import { triage } from '../../src/triage/triage.ts';
import { MILL } from './mill.js';
import { Repo } from './repo.js';

export async function* chunksOf(content, size = Infinity) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export const failuresIn = async (content, size) => (await extract(chunksOf(content, size))).failures;

export function reportOn({
  log,
  comment,
  baseLogs,
  diff,
  change,
  snapshots,
  openRepository = snapshots && (async () => snapshots),
  config = EMPTY_CONFIG,
  options = {},
  model = cppModel,
}) {
  const source = (format, content) =>
    content === undefined
      ? []
      : [{ log: { name: format, format, open: async () => chunksOf(content) }, attachments: [] }];
  return triage({
    model,
    jobs: [...source('log', log), ...source('comment', comment)],
    change: change ?? snapshots?.change ?? (diff === undefined ? unknownChange('none was given') : parseDiff(diff)),
    config,
    settings: { options },
    history: baseLogs && givenBase(baseLogs.map((text) => source('log', text)[0].log)),
    openRepository,
  });
}

/** Triages a log against a change to a project. `base` is edits that the base already has. */
export async function judge(log, edits, { project = MILL, base: baseEdits, diffOnly, ...rest } = {}) {
  const repo = new Repo(project);
  const base = baseEdits ? repo.commit(baseEdits) : repo.root;
  const head = repo.commit(edits);
  const input = diffOnly
    ? { diff: repo.git('diff', base, head) }
    : { snapshots: new Repository(repo.dir).snapshots(base, head) };
  const report = await reportOn({ log, ...input, ...rest });
  const { verdict, failures, notes } = JSON.parse(renderJson(report));
  if (notes.some((note) => note.includes('could not be read'))) throw new Error(notes.join());
  return {
    ...failures[0],
    verdict,
    failures,
    report,
    repo,
    says: failures[0]?.evidence.map(({ text }) => text).join('\n'),
  };
}

export const diffOf = (path, before, after) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${before}\n+${after}\n`;
export const DOCS_DIFF = diffOf('docs/guide.md', 'one', 'two');

/** A commit's files held in memory. */
export const treeOf = (files) => ({
  commit: 'memory',
  files: new Map(Object.keys(files).map((path) => [path, path])),
  symlinks: new Map(),
  submodules: new Map(),
  unreadable: new Set(),
  stream(paths) {
    return this.read(paths);
  },
  read: (paths) => [...paths].filter((path) => path in files).map((path) => [path, Buffer.from(files[path])]),
});
