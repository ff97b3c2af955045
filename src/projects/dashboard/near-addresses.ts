import { distance } from "fastest-levenshtein";

/** Up to five of `addresses`, the most like `wanted` first. */
export function nearAddresses(wanted: string, addresses: string[]): string[] {
  return addresses
    .map((address) => ({ address, far: distance(address, wanted.toLowerCase()) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, 5)
    .map(({ address }) => address);
}
