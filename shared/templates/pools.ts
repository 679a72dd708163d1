import { error, type Finding, type Place } from '../findings/finding.js';
import type { ClusterKind, DeclaredCluster, DeclaredPool, Gap } from '../model/declared.js';
import { isObject, Unknown, type Value, type ValueObject } from '../model/value.js';
import { isFreeText, textsOf } from '../pools/printable.js';
import { setKey } from '../system/keys.js';
import { addressKey, type Address } from './clusters.js';
import { reportOf, strayLists } from './doubts.js';
import { placeholderInName, unreplaced } from './placeholders.js';
import type { Path, ReadClusters, Reading, TemplateResource } from './resource.js';

/** How one kind of cluster lays out its pools in a template. */
export interface PoolLayout {
  kind: ClusterKind;
  /** In lower case. Every other resource is taken for a child pool, named by its last segment. */
  clusterType: string;
  /** The cluster that a resource is, or is a pool of. */
  clusterOf(resource: TemplateResource): Omit<Address, 'kind'>;
  /** The cluster's own settings that bear on its pools. Use `peek` for them. */
  settingsOf(cluster: TemplateResource): ValueObject;
  /** The name of an inline pool that has none, where the service has a default. */
  defaultName?(cluster: string | Unknown, index: number): string | Unknown;
  /** Findings about one property of a pool that is asked for. */
  review?(pool: string, key: string, reading: Reading): Finding[];
}

/** Reads a part that no pool depends on: nothing is fetched for it, and no error is reported. */
export function peek(resource: TemplateResource, ...path: Path): Reading | undefined {
  return resource.peek ? resource.peek(...path) : resource.read(...path);
}

const INLINE = ['properties', 'agentPoolProfiles'];

/**
 * One declaration for each resource: the clusters with their inline pools, then the child pools,
 * which ARM applies later. `readDeclarations` merges them in that order.
 */
export function gatherClusters(
  resources: readonly TemplateResource[],
  layout: PoolLayout,
): ReturnType<ReadClusters> {
  const findings: Finding[] = [];
  const declare = (resource: TemplateResource) => new Declaration(resource, layout, findings);
  const isCluster = ({ type }: TemplateResource) => type === layout.clusterType;

  const clusters = resources.filter(isCluster).map((resource) => declare(resource).asCluster());
  const keysOf = (declarations: Declaration[], on: boolean) => {
    const chosen = declarations.filter(({ condition }) => (condition !== false) === on);
    return new Set(chosen.map(({ cluster }) => addressKey(cluster)));
  };
  const [on, off] = [keysOf(clusters, true), keysOf(clusters, false)];
  const children = resources
    .filter((resource) => !isCluster(resource))
    .map((resource) => {
      const child = declare(resource);
      const key = addressKey(child.cluster);
      return child.asChild(off.has(key) && !on.has(key));
    });

  // A switched-off cluster of unknown name becomes a gap, as its pools may be another cluster's.
  const all = [...clusters, ...children];
  const live = keysOf(all, true);
  const gaps: Gap[] = [];
  const kept: DeclaredCluster[] = [];
  for (const { cluster } of all) {
    const { name, place, dormant } = cluster;
    if (!(name instanceof Unknown) || live.has(addressKey(cluster))) kept.push(cluster);
    else if (cluster.gaps.length > 0 || dormant.some(({ why }) => why === 'cluster-off')) {
      gaps.push({
        reason: `the name of a cluster whose condition is false is unknown because ${name.reason}`,
        place,
      });
    }
  }
  return { clusters: kept, gaps, findings };
}

/** What one resource says of one cluster. */
class Declaration {
  readonly cluster: DeclaredCluster;
  readonly condition: boolean | Unknown;

  constructor(
    private readonly resource: TemplateResource,
    private readonly layout: PoolLayout,
    private readonly findings: Finding[],
  ) {
    this.condition = resource.condition;
    const { place } = resource;
    this.cluster = {
      kind: layout.kind,
      ...layout.clusterOf(resource),
      place,
      pools: [],
      dormant: [],
      gaps: [],
    };
  }

  asCluster(): this {
    const { resource, layout, cluster, condition } = this;
    if (condition !== false) cluster.properties = layout.settingsOf(resource);
    const list = this.outline(INLINE);
    this.doubtStrays('agentpoolprofiles');
    if (list?.value instanceof Unknown)
      this.gap('the list of pools is unknown', list.value, list.place);
    else if (list && list.value !== null && !Array.isArray(list.value))
      this.invalid('agentPoolProfiles must be an array.', list.place);

    const seen = new Set<string>();
    for (const [index, item] of (Array.isArray(list?.value) ? list.value : []).entries()) {
      const path = [...INLINE, index];
      const { place } = peek(resource, ...path) ?? resource;
      const given =
        resource.read(...path, 'name')?.value ??
        (isObject(item) ? layout.defaultName?.(cluster.name, index) : undefined);
      const name = typeof given === 'number' ? String(given) : given;
      if (!(name instanceof Unknown) && (typeof name !== 'string' || name === '')) {
        this.invalid(
          `Item ${index + 1} of agentPoolProfiles must be an object with a name.`,
          place,
        );
        continue;
      }
      if (typeof name === 'string' && seen.has(name.toLowerCase()) && condition !== false) {
        const message = `agentPoolProfiles lists ${name} twice. Rename or remove one.`;
        this.findings.push(error('pool-declared-twice', message, place));
      }
      if (typeof name === 'string') seen.add(name.toLowerCase());
      this.add(name, path, place, 'cluster-off');
    }
    return this;
  }

  asChild(clusterIsOff: boolean): this {
    const { names, place, incomplete } = this.resource;
    this.add(names.at(-1) ?? '', ['properties'], place, clusterIsOff ? 'cluster-off' : 'pool-off');
    this.doubtStrays();
    if (incomplete) for (const pool of this.cluster.pools) pool.incomplete ??= incomplete;
    return this;
  }

  private add(
    name: string | Unknown,
    path: Path,
    place: Place,
    off: 'cluster-off' | 'pool-off',
  ): void {
    const { condition, cluster } = this;
    if (condition instanceof Unknown) {
      const pool = typeof name === 'string' ? `pool ${name}` : 'a pool';
      this.gap(`it is unknown whether ${pool} is deployed,`, condition, place);
      if (typeof name === 'string') cluster.dormant.push({ name, why: 'undecided', place });
    } else if (name instanceof Unknown) {
      if (condition || off === 'cluster-off')
        this.gap('the name of a pool is unknown', name, place);
    } else if (condition) cluster.pools.push(this.pool(name, path, place));
    else {
      const because = off === 'pool-off' ? this.resource.whyOff?.() : undefined;
      cluster.dormant.push({ name, why: off, place, ...(because && { because }) });
    }
  }

  private pool(name: string, path: Path, place: Place): DeclaredPool {
    // ACS allowed underscores in a name, and none of its pools is left to lose.
    if (this.layout.kind !== 'acs') this.refuseTokens(name, name, place);
    const version = peek(this.resource, 'apiVersion')?.value;
    const pool = {
      name,
      properties: {},
      place,
      places: {},
      sensitive: [] as string[],
      ...(typeof version === 'string' && { apiVersion: version }),
    };
    const body = this.outline(path)?.value ?? {};
    if (body instanceof Unknown) return { ...pool, incomplete: body };
    if (!isObject(body)) this.invalid(`The properties of pool ${name} must be an object.`, place);
    for (const key of Object.keys(isObject(body) ? body : {})) {
      const reading = key.toLowerCase() === 'name' ? undefined : this.resource.read(...path, key);
      if (!reading) continue;
      setKey(pool.properties, key, reading.value);
      setKey(pool.places, key, reading.place);
      if (reading.sensitive) pool.sensitive.push(key);
      else if (!isFreeText(key)) this.refuseTokens(name, reading.value, reading.place);
      this.findings.push(...(this.layout.review?.(name, key, reading) ?? []));
    }
    return pool;
  }

  private refuseTokens(pool: string, value: Value, place: Place): void {
    const found = textsOf(value).map(placeholderInName).find(Boolean);
    if (found) this.findings.push(unreplaced(`Pool ${pool}`, found, place));
  }

  /** Reads a list or object for its shape only, so that errors in unused members go unreported. */
  private outline(path: Path): Reading | undefined {
    const reading = peek(this.resource, ...path);
    return reading?.value instanceof Unknown ? this.resource.read(...path) : reading;
  }

  private doubtStrays(expected?: string): void {
    const { resource } = this;
    const body = peek(resource, 'properties');
    const { findings, gaps } = reportOf(
      strayLists(body?.value, body?.place ?? resource.place, expected),
    );
    this.findings.push(...findings);
    this.cluster.gaps.push(...gaps);
  }

  private gap(what: string, cause: Unknown, place: Place): void {
    this.cluster.gaps.push({ reason: `${what} because ${cause.reason}`, place });
  }

  private invalid(problem: string, place: Place): void {
    if (this.condition === false)
      this.cluster.gaps.push({ reason: 'a list of pools is malformed', place });
    else this.findings.push(error('template-invalid', `${problem} Correct it.`, place));
  }
}
