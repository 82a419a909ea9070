const GAP = Buffer.from('\n[premerge-triage left out the middle of this output.]\n');
const LONGEST_WORD = 4096;

/** The length of a long word at the cut. It is dropped, because a part of a secret cannot be recognised and masked. */
const cutWordIn = (bytes: Buffer): number =>
  /^[!-~]{8,}/.exec(bytes.toString('latin1', 0, LONGEST_WORD))?.[0].length ?? 0;

/** Keeps the start of an output and its end, where a tool sums up. */
export class BoundedOutput {
  readonly #start: Buffer[] = [];
  readonly #end: Buffer[] = [];
  readonly #half: number;
  #endBytes = 0;
  #total = 0;

  constructor(maxBytes: number) {
    this.#half = Math.ceil(maxBytes / 2);
  }

  add(chunk: Buffer): void {
    const room = Math.max(0, this.#half - this.#total);
    this.#total += chunk.length;
    if (room > 0) this.#start.push(chunk.subarray(0, room));
    if (chunk.length <= room) return;
    this.#end.push(chunk.subarray(room));
    this.#endBytes += chunk.length - room;
    // Dropping many chunks at once keeps the cost of each low.
    if (this.#endBytes < 1.25 * this.#half) return;
    let dropped = 0;
    for (const { length } of this.#end) {
      if (this.#endBytes - length < this.#half) break;
      this.#endBytes -= length;
      dropped++;
    }
    this.#end.splice(0, dropped);
  }

  bytes(): Buffer {
    if (this.#total <= 2 * this.#half) return Buffer.concat([...this.#start, ...this.#end]);
    const [start, end] = [Buffer.concat(this.#start), Buffer.concat(this.#end).subarray(-this.#half)];
    const before = cutWordIn(Buffer.from(start.subarray(-LONGEST_WORD)).reverse());
    return Buffer.concat([start.subarray(0, start.length - before), GAP, end.subarray(cutWordIn(end))]);
  }
}
