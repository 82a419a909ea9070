import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parseConfig } from '../src/triage/config.ts';
import { VERDICT_OF } from '../src/model/finding.ts';
import { ACTION, cli, ROOT } from './support/processes.js';
import { RUN_ACTION } from './support/run-step.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const fence = (text, language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(text)[1];

function tableUnder(heading, page) {
  const section = read(page).split(`## ${heading}\n`)[1].split('\n## ')[0];
  return section.match(/^\| `.*/gm).map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

it.each([
  ['', ACTION],
  [' of the run action', RUN_ACTION],
])('documents the inputs and outputs%s', (suffix, action) => {
  const page = 'docs/configuration.md';
  const quoted = (text) => (text === undefined ? '' : `\`${text}\``);
  expect(tableUnder(`Inputs${suffix}`, page)).toEqual(
    Object.entries(action.inputs).map(([name, input]) => [quoted(name), quoted(input.default), input.description]),
  );
  expect(tableUnder(`Outputs${suffix}`, page)).toEqual(
    Object.entries(action.outputs).map(([name, output]) => [quoted(name), output.description]),
  );
});

it('documents every cause', () => {
  expect(Object.keys(VERDICT_OF).filter((cause) => !read('docs/verdicts.md').includes(`\`${cause}\``))).toEqual([]);
});

it('shows a config file of version 1 that opens whole', () => {
  const config = parseConfig(Buffer.from(fence(read('docs/configuration.md'), 'yaml')), 'the example');
  expect([config.runnerFaults.length, config.knownIssues.length, config.isIgnored('utils/bazel/x/BUILD')]).toEqual([
    1,
    2,
    true,
  ]);
});

it('has a README whose workflow is the linted example, and whose command works', async () => {
  const readme = read('README.md');
  expect(fence(readme, 'yaml')).toBe(read('examples/workflows/after-ci.yml'));
  const args = /^node dist\/cli\.js (.*)/m.exec(readme)[1].split(' ');
  expect((await cli(args)).stdout).toContain('This PR causes the Windows failure');
});

it('links only to files and headings that exist', () => {
  const pages = [
    'README.md',
    'CONTRIBUTING.md',
    'CHANGELOG.md',
    ...fs
      .readdirSync(path.join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const anchorsIn = (file) =>
    read(file)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].flatMap(([link, target, anchor]) => {
      const file = target ? path.join(path.dirname(page), target) : page;
      const exists = fs.existsSync(path.join(ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));
      return exists ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});
