// Makes a whole project from a seed: some checks, some files that no check uses, and a CI job.
import { check } from './checks.js';
import { lines, Project } from './project.js';

export const WORKFLOW = '.github/workflows/ci.yml';

/** Files and CMake code that nothing else uses. Their switches are harmless. */
function addBystanders(project) {
  const harmless = (kind, before, after) => project.oneOf({ [kind]: () => project.switch(before, after, true) });
  const [name, folder] = [project.name(), project.folder()];
  project.write(`docs/guide-${name}.md`, `Read ${harmless('a document', 'this', 'that')}.`);
  project.write(`${folder}/${name}.h`, `#define LEVEL ${harmless("another library's header", '1', '2')}`);
  project.write(
    `${folder}/${name}.c`,
    lines(
      `#include "${name}.h"`,
      `// ${harmless('a comment elsewhere', 'One.', 'Two.')}`,
      `int ${name}(void) { return LEVEL + ${harmless("another library's source", '1', '2')}; }`,
    ),
  );
  project.write(
    `${folder}/CMakeLists.txt`,
    lines(
      `add_library(${name} OBJECT ${name}.c)`,
      `target_compile_definitions(${name} PRIVATE SIDE=${harmless("another library's flags", '1', '2')})`,
    ),
  );
  return {
    cmake: `add_subdirectory(${folder})`,
    otherJob: harmless('another job', 'one', 'two'),
    otherPreset: () => harmless('another preset', '1', '2'),
  };
}

function addPresets(project, otherValue) {
  const shared = { name: 'shared', hidden: true, cacheVariables: Object.fromEntries(project.job.presets) };
  const own = [
    { name: 'ci', inherits: 'shared' },
    { name: 'desk', inherits: 'shared', cacheVariables: { DESK: otherValue } },
  ];
  const include = project.oneIn(2)
    ? [project.add('.json', JSON.stringify({ version: 4, configurePresets: [shared] }, null, 2))]
    : [];
  project.write(
    'CMakePresets.json',
    JSON.stringify({ version: 4, include, configurePresets: include.length > 0 ? own : [shared, ...own] }, null, 2),
  );
  project.job.options.push('--preset ci');
}

/** The project has `script`, the lines that its job runs. */
export function generate(seed) {
  const project = new Project(seed);
  const checks = Array.from({ length: 1 + project.below(2) }, () => check(project));
  const bystanders = addBystanders(project);
  if (project.job.presets.length > 0) addPresets(project, bystanders.otherPreset());
  project.write(
    'CMakeLists.txt',
    lines(
      `cmake_minimum_required(VERSION ${project.version})`,
      'project(demo C)',
      'enable_testing()',
      project.prelude,
      project.shuffled([...checks, bystanders.cmake]),
    ),
  );

  const generator = project.oneIn(8) ? '"Unix Makefiles"' : 'Ninja';
  const commands = [
    ...project.job.setup,
    ['cmake -S . -B build -G', generator, '-Wno-deprecated', ...project.job.options].join(' '),
    'cmake --build build -j 1',
    'ctest --test-dir build --output-on-failure',
  ];
  project.script = project.oneIn(4)
    ? [`sh -e${project.pick(['x', ''])} ${project.add('.sh', lines(commands))}`]
    : commands;
  project.write(
    WORKFLOW,
    lines(
      'on: pull_request',
      'jobs:',
      '  build:',
      '    runs-on: ubuntu-latest',
      '    steps:',
      '      - run: |',
      project.script.map((line) => `          ${line}`),
      '  other:',
      '    runs-on: ubuntu-latest',
      `    steps: [{ run: echo ${bystanders.otherJob} }]`,
    ),
  );
  return project;
}
