import type { Allowance, Settings } from '../../model/settings.js';
import { numberAt, type JsonObject } from '../../model/value.js';
import { counted } from '../../model/words.js';
import { newNoExecuteTaints } from '../../pools/taints.js';

/** One request, as far as it bears on nodes. */
export interface Move {
  pool: string;
  nodes: number;
  /** Undefined for a create. */
  before?: JsonObject;
  /** Undefined for a delete. */
  after?: JsonObject;
  /** Set when the nodes were looked at. Otherwise they are taken to be billed as their pool is. */
  hasPrepaidNodes?: boolean;
}

export const isPrepaid = (properties: JsonObject | undefined): boolean =>
  properties?.instanceChargeType === 'PrePaid';

/** The sizes between which ACK keeps a pool with these properties. */
export function sizeRange(properties: JsonObject | undefined): { least: number; most: number } {
  const size = (name: string) =>
    numberAt(properties, properties?.enableAutoScaling ? name : 'count') ?? 0;
  return { least: size('minCount'), most: size('maxCount') };
}

/** The pool may now lose nodes that it would have kept. */
export function mayShrink({ nodes, before, after }: Move): boolean {
  const { least } = sizeRange(after);
  return least < nodes && (!after || least < sizeRange(before).least || cuts(nodes, before, after));
}

function cuts(nodes: number, before: JsonObject | undefined, after: JsonObject | undefined) {
  const { most } = sizeRange(after);
  return most < nodes && (!after || most !== sizeRange(before).most);
}

/** The risks of the move that `allow` does not accept, each as a clause with its remedy. */
export function refusals(move: Move, { allow }: Settings): string[] {
  const { pool, nodes, before, after, hasPrepaidNodes = isPrepaid(before) } = move;
  const { least, most } = sizeRange(after);
  const moreRoom = most > nodes && (most > sizeRange(before).most || !isPrepaid(before));
  const doing = `${after ? (before ? 'changing' : 'creating') : 'deleting'} pool ${pool}`;
  const bought = `${least < most ? 'up to ' : ''}${counted(most - nodes, 'prepaid node')}`;
  const risks: [Allowance, boolean, string][] = [
    ['buy-prepaid', isPrepaid(after) && (least > nodes || moreRoom), `buys ${bought}`],
    [
      'undrained-removal',
      cuts(nodes, before, after),
      `removes ${counted(nodes - most, 'node')} that ACK may not drain first`,
    ],
    [
      'undrained-removal',
      !!before && !!after && nodes > 0 && newNoExecuteTaints(before, after).length > 0,
      `puts a NoExecute taint on ${counted(nodes, 'running node')}, which evicts their pods past any disruption budget`,
    ],
    [
      'strand-prepaid',
      hasPrepaidNodes && mayShrink(move),
      'can take prepaid nodes out of the cluster, and they stay paid for',
    ],
  ];
  return risks
    .filter(([allowance, applies]) => applies && !allow.includes(allowance))
    .map(([allowance, , risk]) => `${doing} ${risk}. Add ${allowance} to allow to accept that`);
}
