import { textAt, type JsonObject } from '../model/value.js';

/** As `key=value:effect`. Azure keeps them so, in `nodeTaints`, and ACK as objects, in `taints`. */
export const taintsOf = ({ nodeTaints, taints }: JsonObject): string[] =>
  [nodeTaints ?? taints ?? []].flat().map((taint) => {
    const [key, value, effect] = ['key', 'value', 'effect'].map(
      (part) => textAt(taint, part) ?? '',
    );
    return typeof taint === 'string' ? taint : `${key}=${value}:${effect}`;
  });

/** A new `NoExecute` taint evicts the running pods at once, whatever their disruption budgets. */
export const newNoExecuteTaints = (before: JsonObject, after: JsonObject): string[] =>
  taintsOf(after).filter(
    (taint) => /:NoExecute$/i.test(taint) && !taintsOf(before).includes(taint),
  );
