import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { failuresIn } from '../support/core.js';
import { jobLog } from '../support/logs.js';

const logOf = (name) => readFileSync(new URL(`../fixtures/variations/${name}.log`, import.meta.url), 'utf8');
const failureIn = async (...lines) => (await failuresIn(jobLog(lines.flat().join('\n'))))[0];
const progress = (length) => Array.from({ length }, (_, index) => `grinding sack ${index}`);
const FAILED_CASE = ['a sack holds five *** FAILED ***', '  4 is less than 5', '  in the cellar', '  with two bags'];

describe('the leading line', () => {
  it.each([
    ['a list', ['Failed tests:', '  mill.SackSuite']],
    ['a verdict on the suite', ['Suite mill: FAIL']],
  ])('is the failure, and not %s that repeats it', async (_, recap) => {
    const { message } = await failureIn(FAILED_CASE, progress(60), '1 test failed', progress(10), recap);
    expect(message).toBe('4 is less than 5');
  });

  it('is the exception that nothing caught', async () => {
    expect((await failureIn(logOf('python-chain'))).message).toBe('RuntimeError: the mill has no grain');
  });

  it("is npm's reason, and not the object that follows it", async () => {
    expect((await failureIn(logOf('npm-refused'))).message).toContain('ECONNREFUSED');
  });
});

describe('the excerpt', () => {
  it('has the reason for the first failure, however many follow', async () => {
    const later = [...'bcdefghijklm'].flatMap((name) => [`wheel ${name} turns *** FAILED ***`, ...progress(9)]);
    const { excerpt } = await failureIn(FAILED_CASE, progress(60), later);
    expect(excerpt).toEqual(expect.arrayContaining(FAILED_CASE));
    expect(excerpt.length).toBeLessThanOrEqual(30);
  });

  it('leaves out a mild complaint from long before', async () => {
    const { excerpt } = await failureIn('No sieve found', progress(200), FAILED_CASE);
    expect(excerpt).not.toContain('No sieve found');
  });
});
