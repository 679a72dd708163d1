import type { Host } from '../../shared/engine/host.js';
import type { PropertyRule } from '../../shared/model/property.js';
import type { Settings } from '../../shared/model/settings.js';
import type { Json, JsonObject } from '../../shared/model/value.js';
import type { Simulator } from '../../simulator/index.js';
import type { Declaration, Fleet, Write } from '../judge/evidence.js';
import type { VirtualClock } from '../play/clock.js';

/** What the search must know about one kind of cluster. Pools are in its property table's terms. */
export interface Kind {
  properties: readonly PropertyRule[];
  /** The simulator's switches, each with its choices. */
  switches: Record<string, readonly (string | number)[]>;
  /** The properties that hold a pool's labels and its taints. */
  labels: string;
  taints: string;
  taint(key: string, effect: string): Json;
  /** An ordinary pool, less its scaling, labels and taints. */
  pool(role: 'System' | 'User'): JsonObject;
  /** The values that give a pool larger machines. */
  larger: JsonObject;
  /** @param secret The text that comes from the secure parameter `secret`, wherever it stands. */
  template(clusters: string[], declared: Declaration, children: boolean, secret?: string): Json;
  open(clock: VirtualClock, behaviour: Record<string, string | number>): Cloud;
}

/** One simulated cloud. */
export interface Cloud {
  /** Only for AKS, the one kind that has a simulated Kubernetes. */
  aks?: Simulator;
  addCluster(name: string, pools: Record<string, JsonObject>): void;
  /** Adds a pool or changes some of its properties at once, as a person would in the portal. */
  setPool(cluster: string, pool: string, values: JsonObject): void;
  state(): Fleet;
  /** What one run needs to reach this cloud, with every request passing through `carry`. */
  connect(carry: Carry): Promise<Connection>;
}

export interface Connection {
  host: Pick<Host, 'signIn' | 'kubernetesTransport'>;
  env: Record<string, string>;
  settings: Partial<Settings>;
  /** Text that must reach no output. */
  credentials: string[];
  close?(): Promise<void>;
}

/** The ways in which one request can go wrong. */
export type Mishap =
  | 'throttled'
  | 'server-error'
  | 'forbidden'
  | 'denied-by-policy'
  | 'drop-before'
  | 'drop-after'
  | 'fails-late';

export interface Request {
  to: 'cloud' | 'kubernetes';
  /** The permission that the request needs: its method and the type of what it is sent to. */
  action: string;
  /** Absent for a read. */
  write?: Pick<Write, 'verb' | 'cluster' | 'pool' | 'lifts' | 'isUpkeep'>;
  /** A fault may change the text of an Azure request before it is sent. */
  body?: string;
}

/** Delivers a request. `send` reaches the simulator, and calls `took` if the request had its effect. */
export type Carry = <Answer>(
  request: Request,
  send: (mishap: Mishap | undefined, took: () => void) => Promise<Answer>,
) => Promise<Answer>;

/** Puts `reference` wherever the template holds the text `secret`. */
export function referring(template: Json, secret: string | undefined, reference: Json): Json {
  const text = JSON.stringify(template, (_, value: Json) => (value === secret ? reference : value));
  return JSON.parse(text) as Json;
}
