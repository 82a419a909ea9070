// Makes failing tests out of history: a commit that updates a check would have broken that test if it had forgotten to.
import { Repository } from '../../src/git/repository.ts';
import { namesOfCodeIn } from '../../src/triage/lean/background.ts';
import { kindOfFile } from '../../src/triage/lean/file-kinds.ts';
import { literalPartsOf } from '../../src/triage/lean/terms.ts';

const CHECK = /^\s*(?:\/\/|;|#)\s*(?!RUN|REQUIRES|XFAIL|UNSUPPORTED|TODO|NOTE|FIXME)[A-Z][A-Z0-9_-]*:\s*(.+)$/;
const ASSERTION = /^\s*(?:EXPECT_\w+|ASSERT_\w+|assert)\s*\((.+)$/;
const EXPECTED_OUTPUT = /\.expected$/;
/** An example needs commits on both sides of it. */
const MARGIN = { newer: 20, older: 70 };
const MOST_FILES = 100;

const checkOn = (line) => line && CHECK.exec(line.text)?.[1];
const printedBy = (check) => literalPartsOf(check).join('');

/** A check that is replaced while the test's input stays the same. */
function replacedCheck({ lines }) {
  for (let start = 0; start < lines.length; start++) {
    let end = start;
    while (lines[end] && lines[end].kind !== ' ') end++;
    const run = lines.slice(start, end);
    const [before, after] = ['-', '+'].map((kind) => run.find((line) => line.kind === kind));
    start = end;
    if (!checkOn(before) || !checkOn(after) || !run.every(checkOn)) continue;
    const [expected, actual] = [checkOn(before), printedBy(checkOn(after))];
    if (printedBy(expected).replace(/\s/g, '') !== actual.replace(/\s/g, ''))
      return { side: 'base', line: before.oldLine, expected, actual };
  }
  return undefined;
}

/** An assertion that comes with the code that makes it pass. To undo that code would break it. */
function newAssertion({ lines }, path) {
  const expectedOn = ({ text }) => (EXPECTED_OUTPUT.test(path) ? text : ASSERTION.exec(text)?.[1]);
  const line = lines.find((each) => each.kind === '+' && expectedOn(each));
  return line && { side: 'head', line: line.newLine, expected: expectedOn(line), actual: '' };
}

function brokenCheckIn(files) {
  if (!files.some(({ path }) => kindOfFile(path) === 'code')) return undefined;
  for (const { path, status, hunks = [] } of files) {
    if (status !== 'modified' || kindOfFile(path) !== 'test') continue;
    const check = hunks.map((hunk) => replacedCheck(hunk) ?? newAssertion(hunk, path)).find(Boolean);
    if (check) return { path, ...check };
  }
  return undefined;
}

function testOf({ path, line, expected, actual }, tree) {
  const [[, content] = []] = tree.read([path]);
  const source = (content?.toString() ?? '').split(/\r?\n/);
  const script = source.flatMap((text) => /\bRUN:\s*(.*)/.exec(text)?.[1] ?? []).join('\n');
  const commands = script.replaceAll('\\\n', ' ').split('\n').slice(0, 1);
  const siblings = EXPECTED_OUTPUT.test(path) ? ['.c', '.test'].map((end) => path.replace(EXPECTED_OUTPUT, end)) : [];
  return {
    name: path,
    files: [path, ...siblings],
    configs: [],
    source,
    failedAt: line - 1,
    commands,
    expected,
    actual,
    stack: [],
  };
}

/** Reads `commits` commits of a clone, after the newest `skip`, and spreads at most `examples` over them. */
export function readProject(clone, { commits: most, skip, examples: mostExamples }) {
  const repository = new Repository(clone);
  const history = repository.history(repository.resolve(`HEAD~${skip}`));
  const { commits } = history.recent(most);
  const changes = new Map();
  for (let start = 0; start < commits.length; start += 25) {
    const batch = commits.slice(start, start + 25).filter(({ paths }) => paths.length <= MOST_FILES);
    for (const [commit, change] of history.changesOf(batch)) changes.set(commit, change);
  }
  const found = commits.flatMap((commit, age) => {
    const isInside = age >= MARGIN.newer && age < commits.length - MARGIN.older;
    const check = isInside && brokenCheckIn(changes.get(commit)?.files ?? []);
    return check ? [{ age, check }] : [];
  });
  const step = Math.ceil(found.length / mostExamples);
  const examples = found
    .filter((_, index) => index % step === 0)
    .map(({ age, check }) => {
      const tree = repository.tree(repository.resolve(commits[age].id + (check.side === 'base' ? '^' : '')));
      return { age, test: testOf(check, tree), codeNames: namesOfCodeIn(tree.files.keys()) };
    });
  return { commits, changes, examples };
}
