// Settings of V8 that suit the analysis of a large repository. Its module is loaded only when one is wanted.
import { once } from '../model/collections.ts';

const setting = (flag: string): (() => void) =>
  once(() => process.getBuiltinModule('node:v8').setFlagsFromString(flag));

/** V8 would let the heap grow to several times what is in use, and a huge change uses hundreds of megabytes. */
export const holdHeapDown = setting('--heap-growing-percent=30');

/**
 * Analysing sources runs much code for a few seconds. To compile it with inlining takes a third of the processor time,
 * and does not pay off. Reading a log does gain from it, and comes first.
 */
export const compileQuickly = setting('--no-turbo-inlining');
