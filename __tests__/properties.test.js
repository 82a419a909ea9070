import { createPatch } from 'diff';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseScript, spellingOf } from '../src/cpp/cmake/language/parser.ts';
import { ProjectFiles } from '../src/cpp/cmake/project-files.ts';
import { evaluate } from '../src/cpp/project/project.ts';
import { MacroTable } from '../src/cpp/source/macros.ts';
import { scanSource } from '../src/cpp/source/source-scanner.ts';
import { parseDiff } from '../src/git/parse-diff.ts';
import { Repository } from '../src/git/repository.ts';
import { readAdvisorComment } from '../src/logs/advisor.ts';
import { parseSymbol } from '../src/logs/diagnostics/linkers/symbol-name.ts';
import { ExplainedError, InputError } from '../src/model/errors.ts';
import { renderMarkdown } from '../src/report/markdown.ts';
import { parseConfig } from '../src/triage/config.ts';
import { diffOf, failuresIn, reportOn, treeOf } from './support/core.js';
import {
  advisorBlock,
  advisorOnTests,
  compileEdge,
  jobLog,
  litFailure,
  ninjaLog,
  windowsLink,
} from './support/logs.js';
import { DROP_GRAIN, EDIT_DOCS, EDIT_SAIL, MILL } from './support/mill.js';
import { outsideCode } from './support/render.js';
import { Repo } from './support/repo.js';

fc.configureGlobal({ seed: 20_260_304, numRuns: 200 });

const soup = (pieces, maxLength = 30) =>
  fc
    .array(
      fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary', maxLength: 3 })),
      { maxLength },
    )
    .map((parts) => parts.join(''));
const holds = (...args) =>
  fc.assert(fc.asyncProperty(...args.slice(0, -1), async (...values) => void (await args.at(-1)(...values))));

/** Runs a parser, which may refuse its input only with one of our own errors. */
function outcomeOf(parse) {
  try {
    parse();
    return 'read';
  } catch (error) {
    return error instanceof InputError || error instanceof ExplainedError ? 'read' : error;
  }
}

describe('the log reader', () => {
  const log = soup([
    `${windowsLink()}\n`,
    `${litFailure('A :: b', 'x')}\n`,
    '[1/2] x\n',
    'a.c:1:1: error: x\n',
    'make: *** [a.o] Error 1\n',
    'CMake Error at x:1 (y):\n',
    '[ RUN      ] A.B\n',
    '##[group]Run x\n',
    '##[endgroup]\n',
    '\n',
    '\r\n',
    'é',
  ]);

  it('gives the same result however the stream is cut into chunks', () =>
    holds(log, fc.integer({ min: 1, max: 300 }), async (text, size) => {
      const failures = await failuresIn(`start\n${text}`);
      expect(await failuresIn(`start\n${text}`, size)).toEqual(failures);
      expect(failures.filter(({ message }) => message.includes('not read to its end'))).toEqual([]);
    }));

  it('never calls a log with a failed step passed', () =>
    holds(log, async (text) =>
      expect((await reportOn({ log: `${text}\n##[error]Process completed with exit code 1.\n` })).verdict).toBe(
        'unknown',
      ),
    ));
});

describe('the other parsers', () => {
  it("the advisor's: a test's output never changes what failed", () =>
    holds(
      soup([
        '```\n',
        '</details>\n',
        '# x\n',
        'The build succeeded and',
        'This test is flaky in main.\n',
        '\n',
        'FAILED: x\n',
      ]),
      async (output) => {
        const { failures, showsSuccess } = await readAdvisorComment(
          advisorOnTests('Linux', advisorBlock('A.b/c', output)),
        );
        expect([showsSuccess, failures.map(({ target, advisor }) => [target, advisor])]).toEqual([
          false,
          [['A.b/c', undefined]],
        ]);
      },
    ));

  it("the diff's: every line has its own number on its side", () => {
    const lines = fc.array(fc.constantFrom('a', 'b', '', '-- x', '++ y', '@@ z', 'diff --git a/q b/q'), {
      minLength: 1,
      maxLength: 20,
    });
    return holds(lines, lines, (before, after) => {
      fc.pre(before.join() !== after.join());
      for (const { kind, text, oldLine, newLine } of parseDiff(
        createPatch('f', `${before.join('\n')}\n`, `${after.join('\n')}\n`),
      ).files[0].hunks.flatMap((hunk) => hunk.lines)) {
        expect(kind === '+' ? after[newLine - 1] : before[oldLine - 1]).toBe(text);
      }
    });
  });

  it("the diff's and the config's: any text is read or refused", () =>
    holds(
      soup([
        'diff --git a/x b/x\n',
        '--- a/x\n',
        '+++ b/x\n',
        '@@ -1 +1 @@\n',
        '-a\n',
        '+b\n',
        'ignore-paths:',
        ' [',
        ']',
        '\n',
        '- ',
        '&a ',
        '*a',
      ]),
      (text) => {
        expect([outcomeOf(() => parseDiff(text)), outcomeOf(() => parseConfig(Buffer.from(text), 'x'))]).toEqual([
          'read',
          'read',
        ]);
      },
    ));

  it("JUnit's: a report that is cut anywhere is never a success", () => {
    const xml = '<testsuites><testcase name="a"/><testcase name="b"><failure>no</failure></testcase></testsuites>';
    return holds(fc.nat(xml.length), async (length) =>
      expect((await reportOn({ log: xml.slice(0, length) })).verdict).toBe('unknown'),
    );
  });

  it("CMake's: comments and spacing change no command", () =>
    holds(
      fc.array(
        fc.tuple(
          fc.constantFrom('a', '"b c"', '${d}', '"#)"', '-De="f g"', '$<h:i>'),
          fc.constantFrom(' ', '\n', ' # ) "\n', ' #[[ ( ]] ', '\r\n\t'),
        ),
      ),
      (pairs) => {
        const { commands } = parseScript('x', `f(${pairs.flat().join('')})`);
        expect(commands.map(spellingOf)).toEqual([`f(${pairs.map(([word]) => word).join(' ')})`]);
      },
    ));

  it("CMake's evaluator: any commands run to an end", () => {
    const names = [
      'set',
      'list',
      'string',
      'if',
      'else',
      'endif',
      'foreach',
      'endforeach',
      'function',
      'endfunction',
      'x',
      'file',
      'math',
      'add_library',
      'target_link_libraries',
      'set_property',
      'get_property',
      'cmake_path',
      'cmake_parse_arguments',
      'include',
      'return',
      'add_llvm_library',
      'add_custom_command',
    ];
    const words = [
      'x',
      '${x}',
      '"${x};"',
      '1',
      '-1',
      'APPEND',
      'GET',
      'REGEX',
      'REPLACE',
      'GLOB',
      'IN',
      'RANGE',
      'NOT',
      'MATCHES',
      'EXPR',
      'TARGET',
      'PROPERTY',
      'ALIAS',
      '$ENV{Y}',
      '$<IF:',
      '>',
      '"("',
      '[',
      'constructor',
      '__proto__',
    ];
    const command = fc
      .tuple(fc.constantFrom(...names), fc.array(fc.constantFrom(...words), { maxLength: 5 }))
      .map(([name, args]) => `${name}(${args.join(' ')})`);
    return holds(fc.array(command, { maxLength: 25, size: 'max' }), (commands) => {
      expect(
        outcomeOf(() =>
          evaluate(new ProjectFiles(treeOf({ 'CMakeLists.txt': commands.join('\n') })), { sourceDir: '', options: {} }),
        ),
      ).toBe('read');
    });
  });

  it("C++'s: nothing in a comment is a definition, and any symbol is read or passed over", () =>
    holds(
      soup(['void f() {}', '{', '}', '(', ')', '<', '"', "'", '#if X\n', '::', 'operator', '_Z', '?', ' ', '\n']),
      (text) => {
        const scan = (source) => scanSource('a.cpp', source, new Set(['f']), new MacroTable());
        expect(scan(`/* ${text.replaceAll('*', '')} */\nvoid f() {}`)).toHaveLength(1);
        expect([outcomeOf(() => scan(text)), outcomeOf(() => parseSymbol(text))]).toEqual(['read', 'read']);
      },
    ));
});

it('the renderer keeps any text inside code', () =>
  holds(
    soup(['`', '``', '```', '|', '\\', '*', '<b>', '</details>', '@', '](', ' ', '<!--', '~~~', '&lt;'], 12),
    async (noise) => {
      const text = `${noise}EVIL${noise}`.replace(/[\r\n]/g, '');
      const log = `${ninjaLog(windowsLink({ symbol: text }))}${litFailure(`A :: ${text}`, text, noise)}\nCMake Error at ${text}:1 (x):\n  ${text}`;
      const markdown = renderMarkdown(await reportOn({ log, diff: diffOf('a.md', 'a', 'b') }), {
        repositoryUrl: 'http://127.0.0.1/a/b',
        commits: { base: 'a', head: 'b' },
      });
      expect(markdown).not.toContain('<!--');
      expect(outsideCode(markdown).replace(/href="http:\/\/127[^"]*"/g, '')).not.toMatch(/EVIL|<b>|@/);
    },
  ));

it('taking evidence away never turns related into infrastructure', async () => {
  const compileError = ninjaLog(
    compileEdge(
      'wheel/CMakeFiles/wheel.dir/wheel.cpp.o',
      'wheel/wheel.cpp',
      "wheel/wheel.cpp:5:1: error: use of undeclared identifier 'weigh'",
    ),
  );
  const lostSail = windowsLink({ target: 'sail.lib', symbol: 'void other(void)' });
  const faults = [
    [DROP_GRAIN, ninjaLog(lostSail, windowsLink())],
    [{ 'grain/CMakeLists.txt': ['  weigh.cpp\n', ''] }, ninjaLog(windowsLink())],
    [{ 'grain/weigh.cpp': ['int sacks', 'long sacks'] }, ninjaLog(windowsLink())],
    [{ 'include/grain.h': ['weigh', 'heft'] }, `${compileError}tar: No space left on device`],
  ].flatMap(([edits, log]) =>
    [EDIT_DOCS, EDIT_SAIL].map((bystander) => {
      const repo = new Repo(MILL);
      return {
        log: jobLog(log),
        snapshots: new Repository(repo.dir).snapshots(repo.root, repo.commit({ ...edits, ...bystander })),
      };
    }),
  );
  for (const fault of faults) expect((await reportOn(fault)).verdict).toBe('related');

  const losses = fc.record({
    repository: fc.boolean(),
    hunks: fc.boolean(),
    files: fc.nat(2),
    references: fc.boolean(),
    logEnd: fc.option(fc.nat(1500)),
  });
  await holds(fc.constantFrom(...faults), losses, async ({ log, snapshots }, lost) => {
    const files = snapshots.change.files
      .slice(lost.files)
      .map((file) => (lost.hunks ? { ...file, hunks: undefined } : file));
    const change = { files, gap: lost.files > 0 ? 'some files are not listed' : undefined };
    const rest = (lost.references ? log.replace(/.*>>> .*\r\n/g, '') : log).slice(0, lost.logEnd ?? undefined);
    const { verdict } = await reportOn({
      log: rest,
      change,
      snapshots: lost.repository ? undefined : { ...snapshots, change },
    });
    expect(['related', 'unknown']).toContain(verdict);
  });
});
