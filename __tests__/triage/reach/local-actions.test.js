import { describe, expect, it } from 'vitest';
import { reachOfWorkflow } from '../../../src/triage/reach/workflow.ts';
import { failureOf, snapshotsOf } from '../../support/memory.js';

const CI = '.github/workflows/ci.yml';
const SETUP = '.github/actions/setup/action.yml';
const composite = (step) => `runs:\n  using: composite\n  steps: [${step}]\n`;
const FILES = {
  [SETUP]: composite('{ run: install gcc }'),
  'tests/setup/action.yml': composite('{ run: install gcc }'),
  '.github/actions/outer/action.yml': composite('{ parallel: [{ uses: $/.github/actions/setup }] }'),
  '.github/actions/odd/action.yml': composite('{ include: setup }'),
  '.github/actions/other/action.yml': composite('{ run: echo }'),
  '.github/workflows/called.yml': 'jobs: { a: { steps: [{ uses: ./.github/actions/setup }] } }',
};

function answer(job, { top = 'on: push', path = SETUP, name = 'build' } = {}) {
  const { change, ...trees } = snapshotsOf(
    { ...FILES, [CI]: `${top}\njobs:\n  build: { ${job} }\n` },
    { [path]: ['gcc', 'clang'] },
  );
  const failure = failureOf({ type: 'compile-error' }, { jobs: [{ name, workflowPath: CI }] });
  return reachOfWorkflow(failure, change.files[0], trees)?.answer;
}

describe('an edit to a local action', () => {
  it.each([
    '{ uses: $/.github/actions/setup }',
    '{ uses: ./.github/actions/setup/ }',
    '{ uses: .\\.github\\actions\\setup }',
    '{ parallel: [{ run: make }, { uses: ./.github/actions/setup }] }',
    '{ uses: actions/checkout@v5, with: { path: work/src } }, { uses: ./work/src/.github/actions/setup }',
    '{ uses: ./.github/actions/outer }',
  ])('reaches a job with the steps %s', (steps) => {
    expect(answer(`steps: [${steps}]`)).toBe('reaches');
  });

  it('reaches a job through a workflow that is called from the top of the repository', () => {
    expect(answer('uses: $/.github/workflows/called.yml', { name: 'build / a' })).toBe('reaches');
  });

  it('reaches the job from any folder', () => {
    expect(answer('steps: [{ uses: ./tests/setup }]', { path: 'tests/setup/action.yml' })).toBe('reaches');
  });

  it.each([
    ['a kind of step that is not known', 'steps: [{ sequence: [{ uses: setup }] }]'],
    ['such a step in an action', 'steps: [{ uses: ./.github/actions/odd }]'],
    ['a key of a job that is not known', 'extends: common, steps: [{ run: make }]'],
    ['steps that come from an expression', 'steps: "${{ fromJSON(vars.STEPS) }}"'],
    ['an action that a script puts in place', 'steps: [{ run: ./prepare.sh }, { uses: ./tmp/tools }]'],
    ['a way to name an action that is not known', 'steps: [{ uses: "self:setup" }]'],
    ['an action of what may be the same repository', 'steps: [{ uses: me/kiln/.github/actions/setup@main }]'],
    ['a key of a workflow that is not known', 'steps: [{ run: make }]', 'imports: [common]'],
    ['another workflow as its trigger', 'steps: [{ run: make }]', 'on: { workflow_run: { workflows: [Build] } }'],
  ])('may reach a job with %s', (_, job, top) => {
    expect(answer(job, { top })).toBe('unknown');
  });

  it('cannot reach a job that uses only other actions', () => {
    const steps = '{ uses: actions/checkout@v5 }, { parallel: [{ uses: $/.github/actions/other }, { run: make }] }';
    expect(answer(`runs-on: ubuntu-latest, steps: [${steps}]`)).toBe('cannot');
  });
});
