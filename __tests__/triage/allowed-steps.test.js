import { describe, expect, it } from 'vitest';
import { judge } from '../support/core.js';
import { stepLog } from '../support/logs.js';

const LINT = stepLog('flake8 --jobs 4', "bake.py:1:1: F401 'os' imported but unused");
const DOWN = 'curl: (22) The requested URL returned error: 503';
const OUTAGE = stepLog('curl -fO "$FLOUR"', DOWN, '##[error]Process completed with exit code 22.');

const workflowWith = (setting) => ({
  '.github/workflows/ci.yml': `jobs:
  bake:
    steps:
      - run: flake8 --jobs \${{ matrix.jobs }}
        ${setting}
      - run: curl -fO "$FLOUR"
        if: always()
`,
});
const judgeWith = (log, files) =>
  judge(log, { 'bake.py': 'import os\n' }, { project: { 'bake.py': 'print(1)\n', ...files } });

describe('a failed step in a log file', () => {
  it('is left out if the workflow allows it to fail', async () => {
    const { failures } = await judgeWith(LINT + OUTAGE, workflowWith('continue-on-error: true'));
    expect(failures.map(({ kind }) => kind)).toEqual(['environment']);
  });

  it('counts if the workflow does not', async () => {
    expect(await judgeWith(LINT + OUTAGE, workflowWith(''))).toMatchObject({ kind: 'lint', verdict: 'related' });
  });

  it('counts if a later step fails only to pass its outcome on', async () => {
    const log = LINT + stepLog('exit 1');
    expect((await judgeWith(log, workflowWith('continue-on-error: true'))).verdict).toBe('related');
  });

  it.each([
    ['there is no workflow', {}],
    ['an expression decides', workflowWith('continue-on-error: ${{ matrix.trial }}')],
  ])('is neither blamed nor left out before another failure, if %s', async (_, files) => {
    const result = await judgeWith(LINT + OUTAGE, files);
    expect(result).toMatchObject({ kind: 'lint', verdict: 'unknown' });
    expect(result.says).toContain('may be allowed to fail');
  });

  it('is blamed if only an upload of its results fails after it', async () => {
    const upload = '##[group]Run actions/upload-artifact@v4\n##[endgroup]\n##[error]No files were found\n';
    expect((await judgeWith(LINT + upload, {})).verdict).toBe('related');
  });
});
