import { placeIn } from '../explain/explanation.ts';
import { explainThrown } from '../explain/thrown.ts';
import { block, outdented, type TestReader } from '../reader.ts';

const RESULT = /^(?:Gradle Test (?:Run|Executor) [^>]{1,200}> ){0,2}(\w[^>]{0,500} > .{1,1000}) FAILED$/;

export const gradle: TestReader = {
  words: ['FAILED'],
  open(text, { line, results }) {
    const name = text.endsWith(' FAILED') ? RESULT.exec(text)?.[1] : undefined;
    if (!name) return undefined;
    return block({ endsBefore: outdented(line) }, (output) => {
      const thrown = explainThrown(output);
      // By default Gradle prints no frames, and gives the place after the exception's name.
      const locations = thrown.locations?.length ? thrown.locations : placeIn(thrown.message);
      results.add({
        framework: 'gradle',
        name,
        status: 'FAILED',
        output,
        resultLine: text,
        explanation: { ...thrown, locations },
      });
    });
  },
};
