import { describe, expect, it } from 'vitest';
import { extract } from '../../src/logs/extract.ts';
import { bytesOf } from '../../src/model/bytes.ts';

const suite = (totals, ...tests) => `<testsuite name="mill" ${totals}>${tests.join('')}</testsuite>`;
const test = (classname, name, inner = '', rest = '') =>
  `<testcase classname="${classname}" name="${name}" ${rest}>${inner}</testcase>`;
const FAILURE = '<failure message="expected 5 but was 4"/>';
const [FAILS, PASSES] = [test('mill.SackTest', 'holds()', FAILURE), test('mill.SackTest', 'holds()')];

async function read(...suites) {
  const { failures, showsSuccess } = await extract(bytesOf(`<testsuites>${suites.join('')}</testsuites>`));
  return showsSuccess ? 'passed' : failures.map(({ message }) => message);
}

describe("a JUnit report's totals", () => {
  it.each(['errors="2"', 'failures="0" errors="2"', 'failures="2"'])('count without details: %s', async (totals) => {
    expect(await read(suite(totals, PASSES))).toEqual([
      'A JUnit report counts 2 failures in `mill` for which it gives no details.',
    ]);
  });

  it('add what the failed tests leave unexplained, once for nested suites', async () => {
    const totals = 'failures="1" errors="1"';
    expect(await read(suite(totals, suite(totals, FAILS)))).toEqual([
      'expected 5 but was 4',
      expect.stringContaining('counts 1 failure in'),
    ]);
  });

  it('are explained by an error outside any test', async () => {
    const error = '<error message="the database did not start"/>';
    expect(await read(suite('errors="1"', error, PASSES))).toEqual(['the database did not start']);
  });

  it('are not needed where a test has only a failed status', async () => {
    expect(await read(suite('', test('a', 'b', '', 'status="failed"')))).toHaveLength(1);
  });
});

describe('a test that a JUnit report has twice', () => {
  const twice = (classname, name) => [test(classname, name, FAILURE), test(classname, name)];

  it.each([
    ['Gradle', suite('failures="2"', FAILS, FAILS, test('mill.SackTest', 'other()'), PASSES)],
    ['gotestsum', suite('failures="1"', ...twice('example.com/mill', 'TestSack/full'))],
    ['Surefire', suite('failures="0"', test('a.B', 'c', '<flakyFailure message="no"/>'))],
    ['a tool whose totals leave the attempt out', suite('failures="0"', ...twice('a sack', 'holds five'))],
  ])('passed on a retry under %s', async (_, xml) => expect(await read(xml)).toBe('passed'));

  it.each([
    ['it fails last', [suite('', PASSES, FAILS)]],
    ['it is repeated', [suite('', PASSES, FAILS, PASSES)]],
    ['it is then skipped', [suite('', FAILS, test('mill.SackTest', 'holds()', '<skipped/>'))]],
    ['another suite has the name', [suite('', FAILS), suite('', PASSES)]],
    ['another class has the name', [suite('', FAILS, test('mill.BagTest', 'holds()'))]],
    ['another line has the name', [suite('', test('a', 'b', FAILURE, 'line="1"'), test('a', 'b', '', 'line="9"'))]],
    ['the name is a title', [suite('failures="1"', ...twice('sack', 'holds five'))]],
    ['the title is one word', [suite('failures="1"', ...twice('test/sack.test.ts', 'works'))]],
    ['two folders of CTest have the name', [suite('failures="1"', ...twice('unit', 'unit'))]],
  ])('still fails where %s', async (_, suites) => expect(await read(...suites)).toEqual(['expected 5 but was 4']));
});
