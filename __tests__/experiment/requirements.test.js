import fc from 'fast-check';
import { expect, it } from 'vitest';
import { differingNames, entriesInLock, requirementsIn } from '../../src/experiment/carry-over/setup/requirements.ts';

it.each([
  ['Mill_Gears[fast]==1.2 ; python_version < "3.12"', 'mill-gears', '1.2'],
  ['gears==1.*', 'gears', undefined],
  ['oil==1\rgears==2\r', 'gears', '2'],
  ['dependencies = ["oil", "gears>=1,<2"]', 'gears', undefined],
  ['run: pip install oil==3 gears==1.0.post1', 'gears', '1.0.post1'],
  ['"@mill/gears": "1.2.3",', '@mill/gears', '1.2.3'],
  ['"gears": "1.2",', 'gears', undefined],
  ['"gears": "1.2.3 || 2"', 'gears', undefined],
  ['npm install gears@1.2.3', 'gears', '1.2.3'],
])('%s pins %s at %s', (text, name, pinned) => {
  expect(requirementsIn(text).get(name)).toEqual([{ wanted: expect.stringMatching(/\d/), pinned }]);
});

const LOCKS = {
  uv: (name, version) => `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = { registry = "a" }\n`,
  npm: (name, version) => `    "node_modules/a/node_modules/${name}": {\n      "version": "${version}",\n    },\n`,
  yarn: (name, version) => `"${name}@^1.0.0":\n  version "${version}"\n  resolved "a"\n`,
  pnpm: (name, version) => `  '${name}@${version}':\n    resolution: {integrity: a}\n`,
};

it.each(Object.keys(LOCKS))('finds just the updated package in a lock file of %s', (tool) => {
  const names = fc.uniqueArray(fc.stringMatching(/^(?:@[a-z]{1,5}\/)?[a-z][a-z\d]{0,8}$/), { minLength: 1 });
  const property = fc.property(names, fc.nat(), fc.constantFrom('\n', '\r\n'), (all, at, end) => {
    const updated = all[at % all.length];
    const [before, after] = ['1.0.0', '2.0.0'].map((version) =>
      entriesInLock(
        all
          .map((name) => LOCKS[tool](name, name === updated ? version : '1.0.0'))
          .join('\n')
          .replaceAll('\n', end),
      ),
    );
    expect([differingNames(before, after), after.get(updated)[0].pinned]).toEqual([[updated], '2.0.0']);
  });
  fc.assert(property, { seed: 19 });
});

it('does not take the version of a package from git for a pin', () => {
  const [before, after] = ['a', 'b'].map((commit) =>
    entriesInLock(`name = "gears"\nversion = "1.0"\nsource = { git = "gears#${commit}" }\n`),
  );
  expect([differingNames(before, after), after.get('gears')[0].pinned]).toEqual([['gears'], undefined]);
});
