import { explainThrown } from '../explain/thrown.ts';
import { block, matching, type TestReader } from '../reader.ts';

/** Surefire 2 writes `method(Class)`, and Surefire 3 `Class.method`. */
const NAME = String.raw`(?:([^\s(.]{1,300})\(([\w$]{1,100}\.[\w.$]{1,500})\)|(\S.{0,1000}?))`;
const RESULT = new RegExp(
  String.raw`^(?:\[ERROR\] )?(?!Tests run:)${NAME} {1,2}(?:-- )?Time elapsed: [\d.,]{1,12} ?s(?:ec)? {1,2}<<< (FAILURE|ERROR)!$`,
);
const FLAKE = /^\[WARNING\] (?:[\w.$]{1,500}\.)?([^\s(.]{1,300})\(([\w.$]{1,500})\)$|^\[WARNING\] (\S{1,1000})$/;

export const maven: TestReader = {
  words: ['<<< FAILURE!', '<<< ERROR!', '] Flakes:'],
  open(text, { results }) {
    if (text === '[WARNING] Flakes:')
      return block({ endsBefore: (next) => !next.startsWith('[') || next.includes('Tests run:') }, (lines) => {
        for (const [entry, method, holder, whole] of lines.map((line) => FLAKE.exec(line) ?? []))
          if (entry) results.forget(whole ?? `${holder}.${method}`);
      });
    const [, method, holder, whole, status] = (text.endsWith('!') && RESULT.exec(text)) || [];
    if (!status) return undefined;
    const name = whole ?? `${holder}.${method}`;
    return block(
      { endsBefore: matching(/^\[(?:INFO|WARNING|ERROR)\]|^Results ?:|^Running |<<< (?:FAILURE|ERROR)!$/) },
      (output) =>
        results.add({ framework: 'maven', name, status, output, resultLine: text, explanation: explainThrown(output) }),
    );
  },
};
