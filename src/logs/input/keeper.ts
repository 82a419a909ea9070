import type { Extraction, KeptLog } from '../../model/failure.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Bytes } from '../../model/sources.ts';

/** Keeps the text of logs as they are read. A download or a pipe cannot be read again for a comparison. */
export class LogKeeper {
  #room: number = LIMITS.keptRunBytes;

  async keep(bytes: Bytes, read: (bytes: Bytes) => Promise<Extraction>): Promise<Extraction> {
    const log: KeptLog = { chunks: [], isWhole: false, failures: [] };
    const extraction = await read(this.#copied(bytes, log));
    log.failures = extraction.failures;
    return { ...extraction, logs: [log], failures: extraction.failures.map((each) => ({ ...each, logs: [log] })) };
  }

  async *#copied(bytes: Bytes, log: KeptLog): Bytes {
    let left = Math.min(this.#room, LIMITS.keptLogBytes);
    for await (const chunk of bytes) {
      if (left > 0) log.chunks.push(Buffer.from(chunk.subarray(0, left)));
      this.#room -= Math.max(0, Math.min(left, chunk.length));
      left -= chunk.length;
      yield chunk;
    }
    log.isWhole = left >= 0;
  }
}
