// The core alone, as it runs on a project whose build it does not understand.
import { describe, expect, it } from 'vitest';
import { judge } from '../support/core.js';
import { stepLog } from '../support/logs.js';

const NO_BUILD_MODEL = {
  rules: [],
  read: () => ({
    stepOf: () => undefined,
    inputsOf: () => undefined,
    reachOfBuildFile: () => undefined,
    isHarmlessEdit: () => false,
    editedCode: () => new Map(),
    isOwnLanguage: () => false,
    testOf: () => undefined,
    holdsProject: () => false,
  }),
  withPatches: (_, findings) => findings,
};

const PROJECT = {
  'src/main.rs': 'fn main() {\n    let sacks = 3;\n    println!("{}", sacks);\n}\n',
  'src/wheel.rs': 'pub const TURNS: u8 = 1;\n',
  'scale.py': 'def weigh():\n    return 3\n',
  'test_scale.py': 'from scale import weigh\n\ndef test_weigh():\n    assert weigh() == 3\n',
  'requirements.txt': 'grain==1.0\n',
  'docs/guide.md': 'Read this.\n',
};
const EDIT_GUIDE = { 'docs/guide.md': 'Read that.\n' };
const ask = (log, edits, options) => judge(log, edits, { project: PROJECT, model: NO_BUILD_MODEL, ...options });

const COMPILE = stepLog(
  'cargo build',
  `error[E0425]: cannot find value \`bags\` in this scope
 --> src/main.rs:3:20
  |
3 |     println!("{}", bags);
  |                    ^^^^ not found in this scope
`,
);
const LINT = stepLog('flake8', "./scale.py:1:1: F401 'os' imported but unused");
const DEPENDENCY = stepLog(
  'pip install -r requirements.txt',
  `ERROR: Could not find a version that satisfies the requirement grain==9.9 (from versions: 1.0)
ERROR: No matching distribution found for grain==9.9`,
);
const TEST = stepLog(
  'pytest',
  `=================================== FAILURES ===================================
__________________________________ test_weigh __________________________________

    def test_weigh():
>       assert weigh() == 4
E       assert 3 == 4

test_scale.py:4: AssertionError
=========================== short test summary info ============================
FAILED test_scale.py::test_weigh - assert 3 == 4
============================== 1 failed in 0.01s ===============================`,
);
const SHUTDOWN = stepLog(
  'cargo build',
  '',
  '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.',
);

describe.each([false, true])('with only a diff: %s', (diffOnly) => {
  it.each([
    ['compile-error', COMPILE, { 'src/main.rs': [', sacks', ', bags'] }],
    ['lint-error', LINT, { 'scale.py': ['def', 'import os\ndef'] }],
    ['dependency-error', DEPENDENCY, { 'requirements.txt': ['1.0', '9.9'] }],
  ])('blames a %s on the line that the change wrote', async (cause, log, edits) => {
    expect(await ask(log, edits, { diffOnly })).toMatchObject({
      verdict: 'related',
      cause,
      guilty: [{ file: Object.keys(edits)[0] }],
    });
  });
});

it('blames a test whose failing assertion the change wrote', async () => {
  expect(await ask(TEST, { 'test_scale.py': ['== 3', '== 4'] })).toMatchObject({
    verdict: 'related',
    cause: 'test-failure',
  });
});

it.each([
  ['runner-fault', SHUTDOWN],
  ['out-of-reach', DEPENDENCY],
])('excuses a change to a document: %s', async (cause, log) => {
  expect(await ask(log, EDIT_GUIDE)).toMatchObject({ verdict: 'infrastructure', cause });
});

it.each([
  ['compile', COMPILE, { 'src/wheel.rs': ['1', '2'] }],
  ['test', TEST, { 'scale.py': ['def', 'TARE = 1\ndef'] }],
])('neither blames nor excuses other code for a failing %s, whose inputs are not known', async (kind, log, edits) => {
  expect(await ask(log, edits)).toMatchObject({ verdict: 'unknown', kind });
});
