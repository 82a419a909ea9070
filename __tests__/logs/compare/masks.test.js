import { expect, it } from 'vitest';
import { differing, stable } from '../../../src/logs/compare/masks.ts';

it.each([
  ['not ok 23 - resolves', 'not ok 24 - resolves'],
  ['2) Rope ties a knot', '1) Rope ties a knot'],
  ['==== 1 failed, 20 passed in 1.20s ====', '=== 1 failed, 121 passed in 11.07s ==='],
  ['Aug 5, 2026 1:02:03 PM mill.Rope@1b6d3586 tore', 'Sep 12, 2026 11:42:13 AM mill.Rope@4554617c tore'],
  ["thread 'ties' (4711) panicked at src/lib.rs:3:5:", "thread 'ties' (81) panicked at src/lib.rs:9:5:"],
  ['cannot open /home/a/mill/rope.db', 'cannot open D:\\a\\mill\\rope.db'],
  ['cannot open /tmp/.tmpAbCdEf', 'cannot open /tmp/.tmpXyZuvw'],
  ['dial 10.0.0.4:53122 refused', 'dial 10.0.0.9:40001 refused'],
])('takes %s for %s', (one, other) => {
  expect(stable(one)).toBe(stable(other));
});

it.each([
  ['expected 3, got 4', 'expected 3, got 5'],
  ['1 failed, 20 passed', '2 failed, 20 passed'],
  ['2 tests failed', '3 tests failed'],
  ['2 files would be reformatted', '3 files would be reformatted'],
  ['a/util.py: bad import', 'b/util.py: bad import'],
  ['cannot fetch https://one.example.org/a.tgz', 'cannot fetch https://two.example.org/a.tgz'],
])('tells %s from %s', (one, other) => {
  expect(stable(one)).not.toBe(stable(other));
});

it('leaves the lines that one side has more often, in any order', () => {
  const lines = (text) => [...text].map((each) => ({ text: each }));
  expect(differing(lines('abcab'), lines('dbac'))).toEqual([lines('ab'), lines('d')]);
});
