import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { narrowCommand, runnerOf } from '../../src/experiment/narrow/narrow.ts';
import { runCommand } from '../../src/experiment/process.ts';
import { plainText } from '../../src/experiment/trials.ts';
import { extract } from '../../src/logs/extract.ts';
import { bytesOf } from '../../src/model/bytes.ts';
import { FRAMEWORKS } from '../experiment/frameworks.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';

function projectOf({ files, build }) {
  const [cwd, scratch] = [temporaryFolder(), temporaryFolder()];
  const env = { ...process.env, TICKS: path.join(scratch, 'ticks'), GOPROXY: 'off' };
  return {
    setting: { cwd, scratch, env, isChanged: () => false },
    ticks: () => fs.readFileSync(env.TICKS, 'utf8').length,
    async write(edit) {
      writeFiles(cwd, Object.fromEntries(Object.entries(files).map(([name, text]) => [name, edit(text)])));
      if (build) expect((await runCommand(build, { cwd, env })).status).toBe(0);
    },
    async run({ command, variables }) {
      const { output, status } = await runCommand(command, { cwd, env: { ...env, ...variables } });
      const { failures } = await extract(bytesOf(plainText(output)));
      return { output: plainText(output), hasSucceeded: status === 0, failures };
    },
  };
}

const answering = (answer) => (text) => text.replaceAll('ANSWER', answer);

describe.concurrent('the narrow command', () => {
  it.each(Object.entries(FRAMEWORKS))(
    'of %s repeats one test, and tells a pass from an absence',
    async (_, framework) => {
      const { command, hides = ['sums', 'adds'] } = framework;
      const project = projectOf(framework);
      await project.write(answering('4'));
      const first = await project.run({ command });
      const tests = first.failures.filter(({ detail }) => detail.type === 'test');
      expect(tests, first.output).toHaveLength(1);
      const narrow = narrowCommand(command, tests, { ...project.setting, log: first.output });
      const hasPassed = (run) => runnerOf(tests[0]).showsPass(run, tests[0], tests);

      const again = await project.run(narrow);
      expect(
        again.failures.map(({ target }) => target),
        again.output,
      ).toContain(tests[0].target);
      await project.write(answering('5'));
      const mended = await project.run(narrow);
      expect(hasPassed(mended), mended.output).toBe(true);
      expect(project.ticks()).toBe(1);
      await project.write((text) => answering('5')(text).replaceAll(...hides));
      expect(hasPassed(await project.run(narrow))).toBe(false);
    },
  );

  const pytests = 'def test_one():\n    assert 1 == 2\ndef test_two():\n    assert 1 == 3\n';
  const nodeTests = ['one', 'two']
    .map((name) => `require('node:test')('FILE ${name}', () => { throw Error('no'); });\n`)
    .join('');
  const PYTEST = '/usr/bin/python3 -B -m pytest -q -p no:cacheprovider';
  it.each([
    ['pytest', PYTEST, 'test_FILE.py', pytests, (file) => fs.rmSync(file), 2],
    ['pytest', PYTEST, 'test_FILE.py', pytests, (file) => fs.appendFileSync(file, ')'), 2],
    ['pytest', PYTEST, 'test_FILE.py', pytests, (file) => fs.appendFileSync(file, 'del test_two'), 1],
    ['node --test', 'node --test', 'FILE.test.js', nodeTests, (file) => fs.rmSync(file), 2],
  ])('of %s shows which missing tests kept the others from running', async (_, command, name, text, spoil, missing) => {
    const files = Object.fromEntries(['a', 'b'].map((each) => [name, text].map((it) => it.replaceAll('FILE', each))));
    const project = projectOf({ files });
    await project.write(answering(''));
    const { failures, output: log } = await project.run({ command });
    spoil(path.join(project.setting.cwd, name.replace('FILE', 'b')));
    const { output } = await project.run(narrowCommand(command, failures, { ...project.setting, log }));
    expect(failures.filter((test) => runnerOf(test).isStoppedBy(test, output))).toEqual(failures.slice(4 - missing));
  });

  const cmake =
    'cmake_minimum_required(VERSION 3.20)\nproject(p C)\nadd_library(a a.c)\nadd_custom_target(b COMMAND touch ../other)\n';
  it.each([
    ['Ninja', 'cmake -B build -G Ninja && ninja -C build -j1 a b && touch other'],
    ['cmake --build', 'cmake -B build -G Ninja && cmake --build build --target a b -- -j1; touch other; exit 1'],
    ['Make', 'make CFLAGS=-O1 all'],
  ])('of %s builds one target and nothing after it', async (tool, command) => {
    const files = { 'a.c': 'int a = ANSWER;\n', 'CMakeLists.txt': cmake, Makefile: 'all: a.o\n\ttouch other\n' };
    const project = projectOf({ files });
    await project.write(answering('missing'));
    const first = await project.run({ command });
    const other = path.join(project.setting.cwd, 'other');
    fs.rmSync(other, { force: true });
    const narrow = narrowCommand(command, first.failures, { ...project.setting, log: first.output });
    expect((await project.run(narrow)).failures[0].message).toBe(first.failures[0].message);
    await project.write(answering('5'));
    expect([(await project.run(narrow)).hasSucceeded, fs.existsSync(other)]).toEqual([true, false]);
  });
});
