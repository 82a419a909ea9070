import fs from 'node:fs';
import { expect, it } from 'vitest';
import { cppModel } from '../../src/cpp/build-model.ts';
import { rulesWith } from '../../src/triage/all-rules.ts';

const sections = fs
  .readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8')
  .split(/^### /m)
  .slice(1);

it('docs/rules.md has one section for each rule, and no other', () => {
  const documented = sections.map((section) => /^`(.*)`/.exec(section)?.[1]);
  expect(documented.sort()).toEqual(
    rulesWith(cppModel)
      .map(({ id }) => id)
      .sort(),
  );
});

it('each section has an example', () => {
  expect(sections.filter((section) => !section.includes('_Example:_'))).toEqual([]);
});
