import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SortedPaths } from '../../src/model/path-lists.ts';

// These names sort on both sides of the slash.
const path = fc.array(fc.constantFrom('a', 'a.c', 'a-b', 'a0', 'ab', 'é'), { minLength: 1, maxLength: 3 });

it('lists a folder as a plain filter does', () => {
  const property = fc.property(fc.array(path, { maxLength: 40 }), path, (paths, [top]) => {
    const files = new Map(paths.map((parts) => [`${parts.join('/')}/file`, 'id']));
    const below = [...files.keys()].filter((file) => file.startsWith(`${top}/`)).sort();
    const sorted = new SortedPaths(files);
    expect(sorted.below(top)).toEqual(below);
    expect(sorted.hasFolder(top)).toBe(below.length > 0);
    expect(sorted.entriesOf(top)).toEqual([...new Set(below.map((file) => file.split('/', 2).join('/')))]);
  });
  fc.assert(property, { seed: 13 });
});
