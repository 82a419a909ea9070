import { firstPlaceIn } from '../../places.ts';
import type { TestReader } from '../reader.ts';

const REPORT = /^\[ {2}(?:ERROR| LINE) {3}\] --- (.+)/;
/** Its names have no dot, which tells them from GoogleTest's. */
const FAILED = /^\[ {2}FAILED {2}\] ([A-Za-z_]\w{0,500})$/;
const OWN_LINE = /^\[(?: RUN {6}| {2}FAILED {2}|={10})\]/;

/** The report goes to standard error, and ends with the verdict. The place in it looks like a compiler's error. */
export const cmocka: TestReader = {
  words: ['   ] --- ', 'FAILED'],
  open(text, { before, results }) {
    if (REPORT.test(text)) return true;
    const name = FAILED.exec(text)?.[1];
    if (!name) return undefined;
    const output = before.slice(before.findLastIndex((line) => OWN_LINE.test(line.trim())) + 1);
    const reports = output.map((line) => REPORT.exec(line.trim())?.[1]);
    const at = reports.findIndex(Boolean);
    // The list at the end repeats the names.
    if (at < 0) return results.mentionOf(name) ? true : undefined;
    const explanation = { message: reports[at] ?? '', at, locations: firstPlaceIn(reports.findLast(Boolean) ?? '') };
    results.add({ framework: 'cmocka', name, status: 'FAILED', output, cases: [name], resultLine: text, explanation });
    return true;
  },
};
