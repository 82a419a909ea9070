import { describe, expect, it } from 'vitest';
import { theBase, theChange } from '../../src/model/text/subject.ts';
import { decide, decideOverall } from '../../src/triage/decide.ts';
import { unknownChange } from '../../src/model/change.ts';
import { WEIGHTS } from '../../src/model/lean-weights.ts';

const CHANGE = { files: [{ path: 'a' }, { path: 'b' }] };
const claim = (type, rule, rest) => ({ type, rule, evidence: [{ text: rule }], ...rest });
const blame = (rule = 'blame', rest = {}) =>
  claim('blame', rule, { cause: 'compile-error', nextStep: 'Fix.', ...rest });
const observed = (rest) =>
  claim('excuse', 'observed', { cause: 'flaky-test', strength: 'inferred', nextStep: 'Re-run.', ...rest });
const fromGraph = (answers, rule = 'graph') =>
  claim('excuse', rule, {
    cause: 'out-of-reach',
    basis: ({ path }) => ({ answer: answers[path], why: { text: `${rule} ${path}` } }),
    nextStep: 'Update.',
  });
// A feature counts once, so each hint takes the next of these.
const FEATURES = ['editsInput', 'editsCause', 'editsNamedLine'];
let made = 0;
function hint(weight, rest) {
  const feature = FEATURES[made++ % FEATURES.length];
  return claim('hint', `hint ${weight}`, { feature, degree: weight / WEIGHTS[feature], ...rest });
}
const [DOUBT, HARMLESS] = [claim('doubt', 'doubt', { strength: 'inferred' }), { a: 'cannot', b: 'cannot' }];
const texts = ({ evidence }) => evidence.map(({ text }) => text);

describe('blame', () => {
  it('wins over everything, and the first one is used', () => {
    const claims = [observed(), fromGraph(HARMLESS), DOUBT, hint(-9), blame('first'), blame('second')];
    expect(decide(claims, CHANGE)).toMatchObject({
      cause: 'compile-error',
      rule: 'first',
      nextStep: 'Fix.',
      evidence: [{ text: 'first' }],
    });
    expect(decide(claims, unknownChange('x')).cause).toBe('compile-error');
  });

  it('alone keeps a guilty line, and has no culprit', () => {
    const evidence = [{ text: 'line', guiltyLine: 3 }];
    const culprit = claim('remark', 'r', { evidence: [], culprit: { commit: 'c' } });
    expect(decide([blame('b', { evidence }), culprit], CHANGE)).toMatchObject({ evidence, culprit: undefined });
    expect(decide([hint(2), culprit], CHANGE).culprit).toBeUndefined();
    for (const other of [observed({ evidence }), hint(-2, { evidence })])
      expect(decide([other, culprit], CHANGE)).toMatchObject({
        evidence: [{ text: 'line', guiltyLine: undefined }],
        culprit: { commit: 'c' },
      });
  });
});

describe('an excuse', () => {
  it('from the graph needs "cannot" for every changed file', () => {
    expect(decide([fromGraph(HARMLESS)], CHANGE)).toMatchObject({
      cause: 'out-of-reach',
      nextStep: 'Update.',
      rule: 'graph',
    });
    for (const answer of ['reaches', 'unknown']) {
      const judgement = decide([fromGraph({ a: 'cannot', b: answer })], CHANGE);
      expect([judgement.cause, judgement.doubt, texts(judgement)]).toEqual(['undetermined', undefined, ['graph b']]);
    }
  });

  it('from the graph does not hold for a change with no files', () => {
    expect(texts(decide([fromGraph(HARMLESS)], { files: [] }))).toEqual([
      'The change edits no files, so we have nothing to compare the failure with.',
    ]);
  });

  it('holds when an earlier one does not, and against any hint', () => {
    expect(decide([fromGraph({}), hint(9), observed()], CHANGE)).toMatchObject({
      cause: 'flaky-test',
      rule: 'observed',
    });
  });

  it('that was seen on the base comes before any other', () => {
    const [flaky, onBase] = [observed(), observed({ strength: 'observed', cause: 'broken-base', rule: 'base' })];
    const inGraph = { ...fromGraph(HARMLESS), cause: 'broken-base' };
    expect(decide([flaky, inGraph, onBase], CHANGE).rule).toBe('base');
    expect(decide([onBase, flaky, inGraph], CHANGE).rule).toBe('base');
    expect(decide([flaky, inGraph], CHANGE).rule).toBe('observed');
    expect(decide([inGraph, flaky], CHANGE).rule).toBe('graph');
  });

  it('that was seen on the base outranks a doubt from reading, and no other obstacle', () => {
    const onBase = observed({ strength: 'observed', cause: 'broken-base' });
    const aboutTheSighting = { ...DOUBT, strength: 'observed' };
    expect(decide([DOUBT, hint(3), onBase], CHANGE).cause).toBe('broken-base');
    expect(decide([DOUBT, aboutTheSighting, onBase], CHANGE)).toMatchObject({
      cause: 'undetermined',
      doubt: 'observed',
    });
    expect(decide([onBase], unknownChange('it is cut short')).cause).toBe('undetermined');
    expect(decide([onBase], CHANGE, true).cause).toBe('undetermined');
    expect(decide([onBase, blame()], CHANGE).cause).toBe('compile-error');
  });

  it('that an experiment tested outranks every doubt and blame', () => {
    const claims = [blame(), { ...DOUBT, strength: 'observed' }, observed({ strength: 'tested' })];
    expect(decide(claims, CHANGE).cause).toBe('flaky-test');
  });

  it('that fails shows only the first obstacle', () => {
    expect(texts(decide([fromGraph({}, 'one'), fromGraph({}, 'two')], CHANGE))).toEqual(['one a']);
  });

  it.each([observed(), fromGraph(HARMLESS)])(
    'is vetoed by a doubt, and by a change that is not wholly known (%#)',
    (excuse) => {
      expect(decide([excuse, DOUBT], CHANGE)).toMatchObject({
        cause: 'undetermined',
        doubt: 'inferred',
        rule: 'doubt',
      });
      const partial = decide([excuse], { ...unknownChange('it is cut short'), files: CHANGE.files });
      expect([partial.cause, texts(partial)]).toEqual([
        'undetermined',
        ['The change is not fully known: it is cut short.'],
      ]);
    },
  );
});

describe('hints', () => {
  it.each([
    [[1], 'related', 'Check whether the changes named above explain the failure.'],
    [[-0.5, -0.5], 'infrastructure', `Check whether ${theBase} fails in the same way.`],
    [[], undefined, `Run the same step on ${theBase}. If it passes there, ${theChange} is probably the cause.`],
  ])('of %j lean %s', (weights, leans, nextStep) => {
    expect(
      decide(
        weights.map((weight) => hint(weight)),
        CHANGE,
      ),
    ).toMatchObject({ cause: 'undetermined', leans, nextStep });
  });

  it('are shown strongest first, and with a lean only those that support it', () => {
    const shown = (...weights) =>
      texts(
        decide(
          weights.map((weight) => hint(weight)),
          CHANGE,
        ),
      );
    expect(shown(1, -0.5, 3)).toEqual(['hint 3', 'hint 1']);
    expect(shown(-1, 0.5, -3)).toEqual(['hint -3', 'hint -1']);
    expect(shown(1, 2, 3)).toHaveLength(3);
  });
});

describe('remarks', () => {
  const WORDS = { problem: 'p', fix: { target: 't' }, group: 'g', reproduce: 'r' };

  it('fill in what the deciding claim leaves out, the first one first', () => {
    const remarks = [
      claim('remark', 'silent'),
      claim('remark', 'one', WORDS),
      claim('remark', 'two', { problem: 'q' }),
    ];
    expect(decide([...remarks, blame()], CHANGE)).toMatchObject(WORDS);
    expect(decide([...remarks, blame('b', { problem: 'own' })], CHANGE).problem).toBe('own');
    expect(decide(remarks, CHANGE)).toMatchObject({ ...WORDS, rule: undefined });
    expect(decide([], CHANGE)).toMatchObject({ problem: 'the step failed', evidence: [] });
  });

  it('give the next step of an open failure, after its reasons', () => {
    const remark = claim('remark', 'r', { nextStep: 'Remark.' });
    expect(decide([remark, hint(2)], CHANGE).nextStep).toBe('Remark.');
    expect(decide([remark, hint(2, { nextStep: 'Hint.' })], CHANGE).nextStep).toBe('Hint.');
  });

  it('come first in the evidence, without a sentence or a line that is there already', () => {
    const at = (text, file, line) => ({ text, file, line });
    const remark = claim('remark', 'r', {
      evidence: [
        at('same line', 'a', 1),
        at('other line', 'a', 2),
        at('other file', 'b', 1),
        at('no line', 'c'),
        at('twice'),
      ],
    });
    const tie = blame('b', { evidence: [at('tie', 'a', 1), at('file', 'c'), at('twice')] });
    expect(texts(decide([tie, remark], CHANGE))).toEqual([
      'other line',
      'other file',
      'no line',
      'twice',
      'tie',
      'file',
    ]);
  });
});

it('an excuse advises an update once a later commit has fixed the culprit', () => {
  const adviceWith = (culprit) => decide([fromGraph(HARMLESS), claim('remark', 'r', { culprit })], CHANGE).nextStep;
  expect(adviceWith({ commit: 'c' })).toBe('Update.');
  expect(adviceWith({ commit: 'c', mendedBy: { commit: 'd' } })).toContain('a later commit');
});

describe('a failure that a re-run has brought back', () => {
  const REPEATS = claim('remark', 'again', { repeats: true });

  it.each([
    ['a blame', blame(), 'Fix.'],
    ['a broken base', observed({ cause: 'broken-base', nextStep: 'Update.' }), 'Update.'],
    ['a culprit', observed({ culprit: { commit: 'c' }, nextStep: 'Wait.' }), 'Wait.'],
    ['a fix', observed({ fix: { target: 't' }, nextStep: 'Apply.' }), 'Apply.'],
  ])('keeps the advice of %s', (_, deciding, nextStep) => {
    expect(decide([deciding, REPEATS], CHANGE)).toMatchObject({ repeats: true, nextStep });
  });

  it.each([
    [observed(), 'Another re-run is unlikely to help.'],
    [hint(-2, { nextStep: 'Re-run.' }), 'Another re-run is unlikely to help.'],
    [hint(2, { nextStep: 'Re-run.' }), 'Check whether the changes named above explain the failure.'],
  ])('is otherwise not to be re-run (%#)', (deciding, advice) => {
    expect(decide([deciding, REPEATS], CHANGE).nextStep).toContain(advice);
  });

  it('is known only from a remark that says so', () => {
    expect(decide([observed({ repeats: true }), claim('remark', 'r')], CHANGE).nextStep).toBe('Re-run.');
  });
});

describe('the whole result', () => {
  const OF = {
    related: { cause: 'compile-error' },
    excused: { cause: 'link-flake' },
    open: { cause: 'undetermined' },
    toward: { cause: 'undetermined', leans: 'related' },
    away: { cause: 'undetermined', leans: 'infrastructure' },
  };

  it.each([
    ['excused toward related', { verdict: 'related' }],
    ['excused excused', { verdict: 'infrastructure' }],
    ['away open toward', { verdict: 'unknown', leans: 'related' }],
    ['excused away', { verdict: 'unknown', leans: 'infrastructure' }],
    ['away open', { verdict: 'unknown' }],
    ['away away excused open', { verdict: 'unknown', leans: 'infrastructure' }],
  ])('of %s is %j', (names, expected) => {
    expect(
      decideOverall(
        names.split(' ').map((name) => OF[name]),
        true,
      ),
    ).toEqual(expected);
  });

  it('of no failure is passed only with a sign of success', () => {
    expect([decideOverall([], true), decideOverall([], false)]).toEqual([
      { verdict: 'passed' },
      { verdict: 'unknown' },
    ]);
  });
});

it('what stands against an excuse is marked as a reservation only under a lean away from the change', () => {
  const blocked = fromGraph({ a: 'reaches' });
  expect(texts(decide([blocked, hint(-2)], CHANGE))).toEqual([
    'hint -2',
    `We cannot be sure that ${theChange} is harmless. graph a`,
  ]);
  expect(texts(decide([blocked, hint(2)], CHANGE))).toEqual(['hint 2']);
  expect(texts(decide([fromGraph({ a: 'unknown' }), hint(-2)], CHANGE))).toEqual(['hint -2']);
});
