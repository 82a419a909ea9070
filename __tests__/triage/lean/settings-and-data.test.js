// Changes that look guilty and are not, and the reverse: edits to settings, to a test's data and to examples.
import { describe, expect, it } from 'vitest';
import { Repository } from '../../../src/git/repository.ts';
import { renderJson } from '../../../src/report/json.ts';
import { reportOn } from '../../support/core.js';
import { stepLog } from '../../support/logs.js';
import { Repo } from '../../support/repo.js';

const BRANCH = `                if name in {"route-9"}:
                    parse(text)
                    continue
`;
const repo = new Repo({
  ...Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`ferry/part${at}.py`, `size = ${at}\n`])),
  'README.md': '# Ferry\n\n    assert_eq!(seats(), 40);\n',
  'Cargo.toml': '[package]\nversion = "0.3.0"\nauthors = ["Ann"]\n\n\n\n[dependencies.tide]\nversion = "1.0"\n',
  'pyproject.toml': '[project]\nlicense = "MIT"\n\n[tool.black]\ntarget-version = ["py310"]\n',
  '.pre-commit-config.yaml': 'repos:\n  - repo: local\n    rev: v1.0\n',
  '.travis.yml': 'allow_failures:\n  - go: tip\nscript:\n  - gofmt -d .\n',
  '.github/workflows/ci.yml': 'steps:\n  - uses: harbour/upload@v3\n  - uses: harbour/rust-toolchain@1.70\n',
  'src/lib.rs':
    '/// ```\n/// assert_eq!(seats(), 40);\n/// ```\n#[doc = include_str!("../README.md")]\npub fn seats() -> u8 { 40 }\n',
  'tests/routes/route-2.md': '# Dover\n',
  'tests/routes/harwich.md': '# Harwich\n',
  'tests/test_routes.py': `class Routes(TestCase):
    def test_all(self):
        for name in NAMES:
            with self.subTest(name):
                text = read(name)
${BRANCH}                route = parse(text)
`,
  'dock/shared_test.go':
    'package dock\n\nfunc same(t *testing.T, a, b string) {\n\tt.Errorf("%s is not %s", a, b)\n}\n',
  'dock/signs.go': 'package dock\n\n//go:embed signs.md\nvar signs string\n\n// See notes.md.\n',
  'dock/signs.md': 'Mind the gap\n',
  'notes.md': 'Paint the signs\n',
  'dock/horn_test.go': 'package dock\n\nfunc TestHorn(t *testing.T) {\n\tsame(t, Horn(), "toot")\n}\n',
});

async function after(edits, log) {
  repo.git('reset', '--quiet', '--hard', repo.root);
  const snapshots = new Repository(repo.dir).snapshots(repo.root, repo.commit(edits));
  const { verdict, leans, failures } = JSON.parse(renderJson(await reportOn({ log, snapshots })));
  return { verdict, side: leans ?? verdict, says: failures[0].evidence.map(({ text }) => text).join('\n') };
}

const subtest = (error = 'ValueError: no such port', line = 9) =>
  stepLog(
    'python -m unittest',
    `${'='.repeat(70)}
ERROR: test_all (tests.test_routes.Routes.test_all) [route-2]
${'-'.repeat(70)}
Traceback (most recent call last):
  File "tests/test_routes.py", line ${line}, in test_all
    route = parse(text)
${error}

${'-'.repeat(70)}
Ran 1 test in 0.001s

FAILED (errors=1)`,
  );
const RELEASE = { 'Cargo.toml': ['0.3.0', '0.4.0'] };

describe('an edit to settings', () => {
  it.each([
    ["the project's version", RELEASE, 'infrastructure'],
    ['its authors', { 'Cargo.toml': ['Ann', 'Bo'] }, 'infrastructure'],
    ['the hooks of pre-commit', { '.pre-commit-config.yaml': ['v1.0', 'v2.0'] }, 'infrastructure'],
    ['the version of an action', { '.github/workflows/ci.yml': ['@v3', '@v4'] }, 'infrastructure'],
    ['the version of the toolchain', { '.github/workflows/ci.yml': ['@1.70', '@1.80'] }, 'related'],
    ["a dependency's version", { 'Cargo.toml': ['"1.0"', '"2.0"'] }, 'related'],
  ])('of %s gives a failing test its side', async (_, edits, side) => {
    expect((await after(edits, subtest())).side).toBe(side);
  });

  it('counts where the failure mentions the field', async () => {
    expect((await after(RELEASE, subtest('ValueError: the version is out of step'))).side).toBe('related');
  });

  it('is not blamed for removing the settings of another CI service', async () => {
    const log = stepLog(
      'gofmt -d .',
      'diff dock/a.go.orig dock/a.go\n--- dock/a.go.orig\n+++ dock/a.go\n@@ -1 +1 @@\n-a  b\n+a b',
    );
    const { verdict, says } = await after({ '.travis.yml': null }, log);
    expect(verdict).not.toBe('related');
    expect(says).not.toContain('is set up');
  });

  it("is not blamed for a word about layout outside the formatter's section", async () => {
    const edited = '[project]\nlicense = "MIT-style"\n\n[tool.black]\ntarget-version = ["py311"]\n';
    const log = stepLog('black --check .', 'would reformat ferry/part1.py\n\n1 file would be reformatted.');
    const { verdict, says } = await after({ 'pyproject.toml': edited }, log);
    expect(verdict).toBe('unknown');
    expect(says).toContain('is set up');
  });
});

describe('a test that runs over a folder of data', () => {
  it('points at the edited file that its case is named after, whatever the line looks like', async () => {
    const { side, says } = await after({ 'tests/routes/route-2.md': '# Calais\n' }, subtest());
    expect(side).toBe('related');
    expect(says).toContain('`tests/routes/route-2.md`, which the failing case is named after');
  });

  it('does not point at the file of another case', async () => {
    expect((await after({ 'tests/routes/harwich.md': '# Hull\n' }, subtest())).says).not.toContain('named after');
  });

  it('is not blamed on the removal of a branch for another case', async () => {
    expect((await after({ 'tests/test_routes.py': [BRANCH, ''] }, subtest(undefined, 6))).verdict).toBe('unknown');
  });
});

it.each(['README.md', 'src/lib.rs'])('suspects an edit to an example in %s, which rustdoc runs', async (path) => {
  const name = 'src/lib.rs - seats (line 1)';
  const log = stepLog(
    'cargo test --doc',
    `running 1 test\ntest ${name} ... FAILED\n\nfailures:\n\n---- ${name} stdout ----\nthread 'main' panicked at src/lib.rs:3:1:\nassertion failed\n\nfailures:\n    ${name}\n\ntest result: FAILED. 0 passed; 1 failed`,
  );
  expect((await after({ [path]: ['(), 40', '(), 41'] }, log)).side).toBe('related');
});

it('finds a Go test whose check fails in a helper of another file', async () => {
  const log = stepLog(
    'go test ./...',
    '--- FAIL: TestHorn (0.00s)\n    shared_test.go:4: toot is not honk\nFAIL\nFAIL\tferry/dock\t0.002s',
  );
  const { side, says } = await after({ 'dock/horn_test.go': ['toot', 'honk'] }, log);
  expect(side).toBe('related');
  expect(says).toContain('changes the test case that fails');
});

it.each([
  ['dock/signs.md', 'unknown'],
  ['notes.md', 'infrastructure'],
])('tells a directive that embeds a document from a comment that names one: %s', async (path, verdict) => {
  const log = stepLog('go test ./...', '--- FAIL: TestHorn (0.00s)\n    horn_test.go:4: it is too short\nFAIL');
  expect((await after({ [path]: 'Stop\n' }, log)).verdict).toBe(verdict);
});

it.each(['name.endswith(".md")', 'glob("**/*.{rst,md}")', 'search(r"\\.(rst|md)$", name)', 'open(name + ".md")'])(
  'suspects a document where a test has %s',
  async (code) => {
    const project = new Repo({ 'GUIDE.md': 'Board here\n', 'tests/test_routes.py': `${code}\n` });
    const snapshots = new Repository(project.dir).snapshots(project.root, project.commit({ 'GUIDE.md': 'Stop\n' }));
    expect(await reportOn({ log: subtest(), snapshots })).toMatchObject({ verdict: 'unknown', leans: 'related' });
  },
);

it("does not call a Go test's own file that of the check", async () => {
  const log = stepLog('go test ./...', '--- FAIL: TestHorn (0.00s)\n    shared_test.go:4: toot is not honk\nFAIL');
  expect((await after(RELEASE, log)).says).toContain('The test is in `dock/horn_test.go`');
});

it('leans away from an edit to code where a formatter lists only other files', async () => {
  const log = stepLog('prettier --check .', '[warn] notes.md\n[warn] Code style issues found in the above file.');
  const { side, says } = await after({ 'ferry/part7.py': ['7', '8'] }, log);
  expect(side).toBe('infrastructure');
  expect(says).not.toContain('The first problem');
});

it.each([
  ['ROOT.iterdir()', 'unknown'],
  ['os.walk(top)', 'unknown'],
  ['len(stops)', 'infrastructure'],
])('a change to a document, where the failing test has %s, is %s', async (code, verdict) => {
  const project = new Repo({ 'GUIDE.md': 'Board here\n', 'tests/test_routes.py': `${code}\n` });
  const snapshots = new Repository(project.dir).snapshots(project.root, project.commit({ 'GUIDE.md': 'Stop\n' }));
  expect((await reportOn({ log: subtest(), snapshots })).verdict).toBe(verdict);
});
