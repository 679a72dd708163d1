import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Value } from '../../../model/value.js';
import { builtin, integer, text, type Builtins } from '../call.js';
import { Refusal } from '../syntax.js';

interface Network {
  bits: 32 | 128;
  first: bigint;
  prefix: number;
}

const sizeOf = (bits: number, prefix: number) => 1n << BigInt(bits - prefix);

const numberOf = (address: string): bigint =>
  BigInt(`0x${Buffer.from(ipaddr.parse(address).toByteArray()).toString('hex')}`);

const addressOf = (number: bigint, bits: number): string =>
  ipaddr
    .fromByteArray([...Buffer.from(number.toString(16).padStart(bits / 4, '0'), 'hex')])
    .toString();

function networkOf(value: Value | undefined): Network {
  const [, address = '', length] = /^([\da-f:.]+)\/(\d{1,3})$/i.exec(text(value)) ?? [];
  const bits = isIP(address) === 4 ? 32 : 128;
  const prefix = Number(length);
  if (!isIP(address) || prefix > bits) throw new Refusal('needs a network such as 10.0.0.0/16');
  return { bits, prefix, first: numberOf(address) & -sizeOf(bits, prefix) };
}

/** The first and last address of an IPv4 network are no hosts. ARM gives the smallest ones one host. */
function hostsOf({ bits, first, prefix }: Network): [bigint, bigint] {
  const last = first + sizeOf(bits, prefix) - 1n;
  if (bits === 128) return [first, last];
  return prefix < 31 ? [first + 1n, last - 1n] : [first, first];
}

export const cidrFunctions: Builtins = {
  parseCidr: builtin('contents', 1, 1, ([value], call) => {
    call.spend(20);
    const network = networkOf(value);
    const { bits, first, prefix } = network;
    const [firstHost, lastHost] = hostsOf(network);
    return {
      network: addressOf(first, bits),
      netmask: addressOf(sizeOf(bits, 0) - sizeOf(bits, prefix), bits),
      ...(bits === 32 && { broadcast: addressOf(first + sizeOf(bits, prefix) - 1n, bits) }),
      firstUsable: addressOf(firstHost, bits),
      lastUsable: addressOf(lastHost, bits),
      cidr: prefix,
    };
  }),
  cidrSubnet: builtin('contents', 3, 3, ([value, length, position], call) => {
    call.spend(10);
    const { bits, first, prefix } = networkOf(value);
    const [longer, index] = [integer(length), BigInt(integer(position))];
    if (longer < prefix || longer > bits || index < 0n || index >= sizeOf(longer, prefix)) {
      throw new Refusal('asks for a subnet that does not fit in the network');
    }
    return `${addressOf(first + index * sizeOf(bits, longer), bits)}/${longer}`;
  }),
  cidrHost: builtin('contents', 2, 2, ([value, position], call) => {
    call.spend(10);
    const network = networkOf(value);
    const host = network.first + BigInt(integer(position)) + 1n;
    if (host <= network.first || host > hostsOf(network)[1])
      throw new Refusal('asks for a host outside the network');
    return addressOf(host, network.bits);
  }),
};
