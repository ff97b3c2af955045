/** `TOOLWRIGHT_FUZZ_SEED` chooses the inputs, and `TOOLWRIGHT_FUZZ_SCALE` multiplies their number. */
import { seededRandom } from "../../scripts/bench/measure.js";

export const seed = Number(process.env.TOOLWRIGHT_FUZZ_SEED || 1);
const scale = Number(process.env.TOOLWRIGHT_FUZZ_SCALE || 1);

export const scaled = (count) => Math.ceil(count * scale);
export const patient = { timeout: 120_000 * Math.max(1, scale) };

export function newDice() {
  const random = seededRandom(Math.imul(seed, 0x9e3779b1) >>> 0);
  const below = (count) => Math.floor(random() * count);
  return {
    below,
    chance: (odds) => random() < odds,
    pick: (list) => list[below(list.length)],
    several: (most, make) => Array.from({ length: below(most + 1) }, make),
  };
}
