// Lets an approval cover a value that the plan hides.
import type { Change } from '../../model/plan.js';
import { isObject, type Json } from '../../model/value.js';

/** Gives undefined for a cluster that has no key. */
export type Seal = (subject: string, value: Json) => string | undefined;

export const sealWith =
  (hash: (text: string) => string | undefined): Seal =>
  (subject, value) =>
    hash(canonical({ [subject.toLowerCase()]: value }));

/** `shown`, with a seal of the values that it stands for if it hides any. */
export function sealed(shown: Change, values: Partial<Change>, owner: string, seal: Seal): Change {
  const real = { ...shown, ...values };
  if (equal(real.from, shown.from) && equal(real.to, shown.to)) return shown;
  // Taking our tags off a pool can turn an empty collection into none.
  const from = equal(real.from, null) ? null : real.from;
  return { ...shown, seal: seal(`${owner}/${shown.property}`, { from, to: real.to }) };
}

function canonical(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort().join()}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const entries = Object.entries(value).map(
    ([key, part]) => `${JSON.stringify(key)}:${canonical(part)}`,
  );
  return `{${entries.sort().join()}}`;
}

/** Equal whatever the order of keys and items, which the service does not keep. */
export function equal(a: Json | undefined, b: Json | undefined): boolean {
  // The service does not tell an empty collection from none.
  const [left, right] = [a, b].map((value) => canonical(value).replace(/^(\{\}|\[\])$/, 'null'));
  return left === right;
}

/** Whether a change is the one that was shown, in what is hidden too. */
export const isSame = (now: Change, shown: Change): boolean =>
  now.property === shown.property &&
  equal(now.from, shown.from) &&
  equal(now.to, shown.to) &&
  (!shown.seal || shown.seal === now.seal);
