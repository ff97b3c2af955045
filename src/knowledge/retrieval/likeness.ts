/** Compares names by the cosine between vectors of letters, letter pairs and letter triples, which a typo changes little. */

const buckets = 1 << 14;
const edge = 1;

export class NameVectors {
  private readonly keys: string[] = [];
  /** The buckets of all keys, one after another, and where those of each key end. */
  private grams = new Uint16Array(1 << 12);
  private readonly ends: number[] = [];
  private readonly lastKeyWith = new Uint32Array(buckets);

  /** A gram counts once, however often a name has it. */
  add(key: string): void {
    const number = this.keys.push(key);
    let end = this.ends.at(-1) ?? 0;
    if (end + 3 * (key.length + 1) > this.grams.length)
      this.grams = new Uint16Array(this.grams.buffer.transfer(2 * this.grams.byteLength));
    const note = (gram: number): void => {
      const bucket = gram % buckets;
      if (this.lastKeyWith[bucket] !== number) this.grams[end++] = bucket;
      this.lastKeyWith[bucket] = number;
    };
    let [before, previous] = [0, edge];
    for (let at = 0; at <= key.length; at++) {
      const code = at < key.length ? key.charCodeAt(at) : edge;
      if (code !== edge) note(code);
      note(previous * 131 + code * 7 + 4099);
      if (before !== 0) note(before * 1543 + previous * 193 + code * 11 + 8209);
      [before, previous] = [previous, code];
    }
    this.ends.push(end);
  }

  /** The keys whose likeness to `wanted`, from 0 to 1, is at least `least`. The likest come first. */
  closeTo(wanted: string, least: number): [key: string, likeness: number][] {
    const own = new NameVectors();
    own.add(wanted);
    const [inWanted, wantedSize] = [own.lastKeyWith, own.ends[0] as number];
    const { grams, ends, keys } = this;
    const close: [string, number][] = [];
    for (let number = 0, at = 0; number < ends.length; number++) {
      const end = ends[number] as number;
      const size = end - at;
      let shared = 0;
      for (; at < end; at++) shared += inWanted[grams[at] as number] as number;
      const likeness = shared / Math.sqrt(size * wantedSize);
      if (likeness >= least && likeness > 0) close.push([keys[number] as string, Number(likeness.toFixed(2))]);
    }
    return close.sort((a, b) => b[1] - a[1]);
  }
}
