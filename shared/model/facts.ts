// What is read before planning, beyond the cluster, and only when the plan needs it.
import type { Finding } from '../findings/finding.js';
import type { JsonObject } from './value.js';

/** A VM size as one subscription sees it in one region. */
export interface VmSize {
  family: string;
  vcpus: number;
  memoryGb: number;
  /** Without those that are restricted. */
  zones: string[];
  /** Azure's reason, when the whole region is restricted. */
  restricted?: string;
  /** All that Azure lists, such as `PremiumIO` and `RetirementDateUtc`. */
  capabilities: Readonly<Record<string, string | undefined>>;
}

/** By name in lower case. */
export type VmSizes = ReadonlyMap<string, VmSize>;

/** The moves that `upgrade` and `allow: rollback` ask for and that the service offers. */
export interface Upgrades {
  /** The control plane's full version now. */
  version: string;
  /** The versions that it goes through, the last being the template's. Empty when it stays. */
  path: string[];
  /** Each of those requests must raise every pool with the control plane. */
  wholeCluster: boolean;
  /** The most minor versions by which a pool may trail the control plane. */
  maxSkew: number;
  /** By pool: the newest node image, where the pool has an older one. */
  images: Record<string, string | undefined>;
  /** By pool: the properties that take it back to its declared version. */
  rollbacks: Record<string, JsonObject | undefined>;
  /** Why something that was asked for is not among these. */
  findings: Finding[];
}

/** What `window` and `freeze` allow. Times are in milliseconds since the epoch. */
export interface Calendar {
  /** The first moment, from that time on, at which work that displaces pods may start. */
  opensAt(time: number): number;
}

export interface ClusterFacts {
  sizes?: VmSizes;
  upgrades?: Upgrades;
}
