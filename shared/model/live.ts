import type { JsonObject } from './value.js';

export interface LiveCluster {
  /** `busy` while an operation on the cluster itself runs. */
  state: 'ready' | 'busy' | 'failed' | 'stopped';
  /** The service's own word for the state. */
  status: string;
  /** The cluster as the service returned it, for its provider to read. */
  resource: JsonObject;
  /** Set only in a forecast, once a step has raised the control plane. */
  version?: string;
  /** The cluster-wide autoscaler settings, under their wire names. */
  profile?: JsonObject;
  pools: LivePool[];
}

export interface LivePool {
  name: string;
  /** `failed` covers a canceled operation too. */
  state: 'ready' | 'busy' | 'deleting' | 'failed';
  /** The service's own word for the state. */
  status: string;
  /** Why the last operation failed, when the service says. */
  problem?: string;
  stopped: boolean;
  nodes: number;
  /** Of a failed pool, where the service lists them: the nodes that were really built. */
  machines?: number;
  /** Where the service gives one: an id that a later pool of the same name does not share. */
  id?: string;
  /** Present when the service refuses a write to a pool that has changed since this read. */
  eTag?: string;
  /**
   * Under the names of the provider's property table. Every kind spells these alike: `count`,
   * `enableAutoScaling`, `minCount`, `maxCount`, `vmSize` where there is one, and `tags` (a map).
   */
  properties: JsonObject;
  /** The pool as the service returned it, for its provider to write back. */
  resource: JsonObject;
}

/** The live facts that a template may need. An offline run has none. */
export interface LiveLookup {
  /** The signed-in subscription, when the inputs name none. */
  subscriptionId(): Promise<string>;
  /** The name of the cloud that the run is signed in to, or its address if it has none. */
  cloud(): Promise<string>;
  /** A GET of any ARM id. Undefined when it does not exist. Throws `Failure` when refused. */
  resource(id: string, apiVersion: string): Promise<JsonObject | undefined>;
}
