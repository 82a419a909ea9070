import type { Facts } from '../../facts/facts.ts';
import { addTo, firstOf, unique } from '../../text/collections.ts';
import { folderOf, stemOf } from '../../text/paths.ts';
import type { FailureOf } from '../rule.ts';
import type { FailingTest } from './clues.ts';
import { kindOfFile } from './file-kinds.ts';

export function failingTestsOf(facts: Facts, failures: FailureOf<'test'>[]): FailingTest[] {
  const { project } = facts;
  const named = (logged: string): string | undefined => project?.fileNamed(logged) ?? facts.changedFile(logged)?.path;
  const byStem = new Map<string, string[]>();
  if (failures.some((f) => f.detail.framework !== 'lit'))
    for (const p of project?.snapshots.head.files.keys() ?? [])
      if (kindOfFile(p) === 'test') addTo(byStem, stemOf(p), p);
  const places = failures.map((f) =>
    firstOf(f.locations, ({ file, line }) => {
      const p = named(file);
      return p && kindOfFile(p) === 'test' ? { p, line } : undefined;
    }),
  );
  const filesOf = (f: FailureOf<'test'>, i: number): string[] =>
    unique(
      [
        places[i]?.p ?? (f.detail.framework === 'lit' ? named((f.target ?? '').replace(/.* :: /, '')) : undefined),
        ...(byStem.get(f.target ?? '') ?? []),
      ].flatMap((x) => x ?? []),
    );
  const texts = project?.texts('head', failures.flatMap(filesOf));
  return failures.map((f, i) => {
    const files = filesOf(f, i);
    const line = places[i]?.line;
    return {
      name: f.target ?? '',
      files,
      configs: [`${folderOf(files[0] ?? '')}/lit.local.cfg`],
      source: texts?.get(files[0] ?? '')?.split('\n') ?? [],
      failedAt: line && line - 1,
      commands: f.detail.commands ?? [],
      expected: f.detail.expected ?? '',
      actual: f.detail.actual ?? '',
      stack: (f.detail.stack ?? []).flatMap(({ file }) => (file && named(file)) || []),
    };
  });
}
