import { expect, it } from 'vitest';
import { narrowCommand } from '../../src/experiment/narrow/narrow.ts';
import { newFailure } from '../../src/model/failure.ts';
import { temporaryFolder, writeFiles } from '../support/repo.js';

const test = (framework, target) =>
  newFailure({ type: 'test', framework, status: 'FAILED', cases: [] }, '', { target });

function narrowed(command, failure, { files = {}, changed = false } = {}) {
  const cwd = writeFiles(temporaryFolder(), files);
  return narrowCommand(command, [failure], { cwd, env: {}, log: '', scratch: cwd, isChanged: () => changed })?.command;
}

const onPosix = it.skipIf(process.platform === 'win32');
const PYTEST = '-rfEp --maxfail=0 --verbosity=2 a.py::b';

onPosix.each([
  ['pip install pytest && pytest tests', `pip install pytest && pytest ${PYTEST}`],
  [
    'A="x y" python -m pytest -n $(nproc) --cov src -v tests 2>&1 | tee log',
    `A="x y" python -m pytest -n $(nproc) --cov src -v ${PYTEST} 2>&1 | tee log`,
  ],
  ['(cd sub; pytest -k "a or b" $OPTIONS) # pytest', `(cd sub; pytest $OPTIONS ${PYTEST}) # pytest`],
  ["bash -ec 'pytest tests'", `bash -ec 'pytest ${PYTEST}'`],
  ['cat > a <<END\npytest\nEND\npytest x', `cat > a <<END\npytest\nEND\npytest ${PYTEST}`],
  ['if [ -d t ]; then pytest t; fi', `if [ -d t ]; then pytest ${PYTEST}; fi`],
  ['cat <<END\npytest\nEND', 'cat <<END\npytest\nEND'],
])('keeps the rest of %j', (command, expected) => {
  expect(narrowed(command, test('pytest', 'a.py::b'))).toBe(expected);
});

onPosix('keeps the name of a test as text', () => {
  expect(narrowed('pytest', test('pytest', "a.py::b[$(rm x)'; y]"))).toContain(`'a.py::b[$(rm x)'\\''; y]'`);
});

onPosix('keeps the script that npm runs first, and leaves alone a package.json that the change edits', () => {
  const files = { 'package.json': '{ "scripts": { "pretest": "tsc", "test": "jest src" } }' };
  const failure = test('jest', 'a.js › b');
  expect(narrowed(['npm', 'test'], failure, { files }).at(-1)).toMatch(/\(tsc\) && \(jest -t .* a\.js\)$/);
  expect(narrowed(['npm', 'test'], failure, { files, changed: true })).toBeUndefined();
});
