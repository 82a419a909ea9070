import { expect, it } from 'vitest';
import { temporaryFolder } from '../support/repo.js';
import { HEAVIER, MILL, run } from './mill.js';

it('a quick command that cannot be narrowed is repeated often before its failure is called gone', async () => {
  const check = '[ -e $PLACE/ran ] && exit\ntouch $PLACE/ran\necho "the wheel is stuck"; exit 1\n';
  const { failure } = await run({
    files: { ...MILL, 'check.sh': check },
    change: HEAVIER,
    env: { PLACE: temporaryFolder() },
  });
  expect(failure).toMatchObject({ leans: 'infrastructure', experiment: { head: { runs: 31, failed: 0 } } });
});
