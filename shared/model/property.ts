import type { Json } from './value.js';

/** From mildest to worst. */
export const impacts = ['in-place', 'rolls-nodes', 'new-pool'] as const;
export type Impact = (typeof impacts)[number];

/** How a declared value is compared with the live one. */
export type Comparison =
  /** Equal as JSON. */
  | 'exact'
  /** Text, in any letter case: sizes, resource ids, choices. */
  | 'any-case'
  /** A list in any order. The declared list replaces the live one. */
  | 'set'
  /** Keys and values. The declared map replaces the live one. */
  | 'map'
  /** An object of which only the declared keys count, at any depth. */
  | 'subset'
  /** Compared like `subset`, but the declared object replaces the live one. */
  | 'whole'
  /** A secret that the service does not give back: sent on a create, never compared or shown. */
  | 'never'
  /** A number that the service rounds. */
  | 'price'
  /** A version: a minor matches any of its patches, and a lower one is not applied. */
  | 'version';

/** One row of a provider's property table. */
export interface PropertyRule {
  /** The wire name; dotted when nested. */
  path: string;
  type: 'integer' | 'number' | 'boolean' | 'string' | 'list' | 'map' | 'object';
  /** `read-only` properties are accepted in a template, and never compared or sent. */
  impact: Impact | 'read-only';
  /** By default `set` for a list, `map`, `subset` for an object, `any-case` with `choices`, else `exact`. */
  compare?: Comparison;
  /** Known values in the service's own letter case. Another value is a warning. */
  choices?: readonly string[];
  /** The least and the greatest number that the service takes. */
  range?: readonly [number, number];
  /** What text (or each item of a list) must look like, and how to say so. */
  format?: { pattern: RegExp; expected: string };
  /** Old names of choices. */
  aliases?: Readonly<Record<string, string>>;
  /** What a live pool that lacks the property has. False and empty need no mention. */
  absentMeans?: Json;
  /** Declared values that mean "the service picks". Null and empty text always do. */
  unset?: readonly Json[];
  /** Entries of a live collection that the service (or we) own, which a declared one leaves in place. */
  owned?: RegExp;
  /** The maps within an object whose keys the user chooses. A declared one replaces the live one. */
  maps?: readonly string[];
  /** The keys of the map are the same in any letter case, as the names of Azure tags are. */
  anyCaseKeys?: true;
  /** Where the live pool shows the value in effect, when that is another property. */
  inEffect?: string;
  /** On a pool below this version, the change is only stored, and so is in place. */
  rollsFrom?: string;
  /** Its roll is known to give the nodes another image. */
  reimages?: true;
  /** That it is fixed is our assumption, which no message may state as a fact. */
  assumed?: true;
  /** Leaving this value is no change to one pool. `remedy` says what it is, and what to do. */
  migration?: { from: string; remedy: string };
  /** The change needs a new pool when the pool has, or is to have, these values. */
  newPoolWhen?: Readonly<Record<string, Json>>;
  /** The property means nothing unless the pool has these values. */
  onlyWhen?: Readonly<Record<string, Json>>;
  /** The property means nothing when the pool has these values. */
  unless?: Readonly<Record<string, Json>>;
  /**
   * A replacement inherits the live value of what the template leaves out, unless it changes one
   * of these properties, which the value had to suit.
   */
  dependsOn?: readonly string[];
  /** A replacement never inherits it. */
  inherited?: false;
  /** For docs/reference/properties.md. */
  note?: string;
}
