import { v5 } from 'uuid';
import type { Value } from '../../../model/value.js';
import { builtin, text, type Builtins } from '../call.js';
import { isOpen, spoiledBy, unknown } from '../provenance.js';

const GUID_NAMESPACE = '11fb06fb-712d-4ddd-98c7-e71bbd588830';
const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';
const C1 = 0x239b961b;
const C2 = 0xab0e9789;

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));
const scrambleLow = (word: number) => Math.imul(rotate(Math.imul(word, C1), 15), C2);
const scrambleHigh = (word: number) => Math.imul(rotate(Math.imul(word, C2), 17), C1);

function avalanche(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** ARM's 64-bit hash: MurmurHash3 on two 32-bit lanes. */
function murmur64(bytes: Buffer): bigint {
  const padded = Buffer.concat([bytes, Buffer.alloc(8)]);
  let [low, high, at] = [0, 0, 0];
  for (; at + 8 <= bytes.length; at += 8) {
    low ^= scrambleLow(padded.readInt32LE(at));
    low = (Math.imul(rotate(low, 19) + high, 5) + 0x561ccd1b) | 0;
    high ^= scrambleHigh(padded.readInt32LE(at + 4));
    high = (Math.imul(rotate(high, 13) + low, 5) + 0x0bcaa747) | 0;
  }
  low ^= scrambleLow(padded.readInt32LE(at)) ^ bytes.length;
  high ^= scrambleHigh(padded.readInt32LE(at + 4)) ^ bytes.length;
  low += high;
  high += low;
  high = avalanche(high);
  low = avalanche(low) + high;
  high += low;
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}

function uniqueString(seed: Buffer): string {
  const bits = murmur64(seed) << 1n;
  return Array.from(
    { length: 13 },
    (_, at) => BASE32[Number((bits >> BigInt(60 - 5 * at)) & 31n)],
  ).join('');
}

const guid = (seed: Buffer): string => v5(seed, GUID_NAMESPACE);

const hashing = (hash: (seed: Buffer) => string) =>
  builtin('nothing', 1, Infinity, (args, call): Value => {
    call.spend(10);
    const open = args.filter(isOpen);
    if (open.length > 0) return spoiledBy(open, [hash.name, ...args], { segment: true });
    return hash(Buffer.from(args.map((arg) => text(call.contents(arg))).join('-')));
  });

export const hashFunctions: Builtins = {
  uniqueString: hashing(uniqueString),
  guid: hashing(guid),
  newGuid: builtin('nothing', 0, 0, () =>
    unknown('newGuid() differs in every deployment', { segment: true }),
  ),
};
