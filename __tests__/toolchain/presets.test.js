import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { Presets } from '../../src/cpp/project/presets.ts';
import { treeOf } from '../support/core.js';
import { temporaryFolder, writeFiles } from '../support/repo.js';

const presets = (configurePresets, include) => JSON.stringify({ version: 6, include, configurePresets });
const FILES = {
  'CMakePresets.json': presets(
    [
      { name: 'left', inherits: 'root', cacheVariables: { B: 'left', GONE: null }, environment: { WHO: 'left' } },
      { name: 'right', inherits: 'root', cacheVariables: { A: 'right', B: 'right', C: { value: true } } },
      { name: 'both', inherits: ['left', 'right'], cacheVariables: { D: '${dollar}{x}-${hostSystemName}' } },
      { name: 'other-way', inherits: ['right', 'left'], toolchainFile: '${fileDir}/t.cmake' },
    ],
    ['cmake/root.json'],
  ),
  'cmake/root.json': presets([
    {
      name: 'root',
      generator: 'Ninja',
      binaryDir: 'out',
      environment: { WHO: 'root', BOTH: '$env{WHO}-${presetName}' },
      cacheVariables: { A: 'root', GONE: false, E: '$env{BOTH}', F: '${sourceDir}/x-${generator}' },
    },
  ]),
};

it.each(['root', 'left', 'right', 'both', 'other-way'])(
  'the preset %s has the variables that CMake gives it',
  (name) => {
    const folder = writeFiles(temporaryFolder(), FILES);
    const [shown] = execFileSync('cmake', ['--preset', name, '-N'], { cwd: folder, encoding: 'utf8' }).split(
      'Preset environment',
    );
    const real = [...shown.matchAll(/^ {2}(\w+)(?::\w+)?="(.*)"$/gm)].map(([, variable, value]) => [variable, value]);
    const ours = new Presets(treeOf(FILES), '').optionsOf([name], folder, 'linux');
    expect(Object.fromEntries(ours)).toEqual({ CMAKE_GENERATOR: 'Ninja', ...Object.fromEntries(real) });
  },
);
