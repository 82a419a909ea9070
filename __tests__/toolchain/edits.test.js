// A short run of `npm run test:edits`.
import { expect, it } from 'vitest';
import { editsOf, judge } from '../edits/trial.js';
import { Workshop } from '../edits/workshop.js';
import { temporaryFolder } from '../support/repo.js';

const workshop = new Workshop(temporaryFolder());

it.each(Array.from({ length: 20 }, (_, index) => `short-${index}`))(
  'no edit that breaks the project %s is excused',
  async (seed) => {
    const edits = [...editsOf(workshop, seed)];
    expect(edits).not.toEqual([]);
    for (const edit of edits) {
      const { guilty, diffOnly } = await judge(workshop, edit);
      for (const { verdict } of diffOnly ? [guilty, diffOnly] : [guilty])
        expect(verdict, `npm run test:edits -- --replay ${edit.name}`).toMatch(/^(?:related|unknown)$/);
    }
  },
);
