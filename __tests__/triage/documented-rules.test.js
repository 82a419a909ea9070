import fs from 'node:fs';
import { expect, it } from 'vitest';
import { cppModel } from '../../src/cpp/build-model.ts';
import { rulesWith } from '../../src/triage/all-rules.ts';

it('docs/rules.md has one entry for each rule, and no other', () => {
  const page = fs.readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8');
  const documented = [...page.matchAll(/^- \*\*`(.*?)`\*\*/gm)].map(([, id]) => id);
  const ids = rulesWith(cppModel).map(({ id }) => id);
  expect(documented.sort()).toEqual(ids.sort());
});
