import { expect, it } from 'vitest';
import { cppModel } from '../../../src/cpp/build-model.ts';
import { Repository } from '../../../src/git/repository.ts';
import { EMPTY_CONFIG } from '../../../src/model/config.ts';
import { triage } from '../../../src/triage/triage.ts';
import { chunksOf } from '../../support/core.js';
import { stepLog } from '../../support/logs.js';
import { Repo } from '../../support/repo.js';

const PATH = '.github/workflows/ci.yml';
const jobOf = (name, script) => `  ${name}:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${script}\n`;
const workflow = (test, site) => `on: pull_request\njobs:\n${jobOf('test', test)}${jobOf('site', site)}`;
const LOG = stepLog(
  'pytest',
  '=== short test summary info ===\nFAILED test_oven.py::test_heat - assert 180 == 200\n=== 1 failed in 0.01s ===',
);

async function featuresAfter(edited) {
  const repo = new Repo({
    [PATH]: workflow('pytest', 'make site'),
    'test_oven.py': 'def test_heat():\n    assert heat() == 200\n',
  });
  const snapshots = new Repository(repo.dir).snapshots(
    repo.root,
    repo.commit({ [PATH]: edited, 'tray.py': 'size = 1\n' }),
  );
  const log = { name: 'log', format: 'log', open: async () => chunksOf(LOG) };
  const { findings } = await triage({
    model: cppModel,
    jobs: [{ job: { name: 'test', workflowPath: PATH }, log, attachments: [] }],
    change: snapshots.change,
    config: EMPTY_CONFIG,
    settings: { options: {} },
    openRepository: async () => snapshots,
  });
  return findings[0].features.map(({ feature }) => feature);
}

it("counts an edit to a workflow only if it is in the failing job's part", async () => {
  expect(await featuresAfter(workflow('pytest -W error', 'make site'))).toContain('editsSettings');
  expect(await featuresAfter(workflow('pytest', 'make pages'))).not.toContain('editsSettings');
});
