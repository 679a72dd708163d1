import { createHash } from 'node:crypto';
import { valueAt } from '../../shared/model/value.js';
import type { Pool } from './pool.js';
import { nodesOf, sameValue, type PoolProperties } from './properties.js';
import { resizes } from './resize-rules.js';
import { minorOf } from './versions.js';

const ROLLING = `currentOrchestratorVersion nodeImageVersion enableFIPS securityProfile.enableVTPM
  securityProfile.enableSecureBoot localDNSProfile artifactStreamingProfile
  creationData`.split(/\s+/);

/** Whether a node that was built as `before` says must be reimaged to be as `after` says. */
export function reimages(before: PoolProperties, after: PoolProperties): boolean {
  const differs = (path: string) => !sameValue(valueAt(before, path), valueAt(after, path));
  const changed = (path: string) => (path in before || !/Version$/.test(path)) && differs(path);
  const sshRolls = minorOf(before.currentOrchestratorVersion ?? '') >= 37;
  return (
    resizes(before, after) ||
    ROLLING.some(changed) ||
    (sshRolls && differs('securityProfile.sshAccess'))
  );
}

export interface Machine {
  name: string;
  zone: string | undefined;
  state: 'creating' | 'up' | 'reimaging';
  /** The pool's properties from which its disk was made. */
  build: PoolProperties;
  /** Goes up when it gets a new disk. */
  boots: number;
  /** Set when it is not part of `count`: a roll added it, or a scale-in is draining it. */
  extra?: 'surge' | 'leaving';
}

/** A pool's machines. Instance numbers are never used twice, so deletions leave gaps. */
export class ScaleSet {
  machines: Machine[] = [];
  /** What new and reimaged machines are built from. */
  model: PoolProperties;
  /** Goes up whenever a machine comes up or goes down. */
  revision = 0;
  private made = 0;

  constructor(
    private readonly pool: Pool,
    private readonly clusterId: string,
  ) {
    this.model = pool.properties;
  }

  get counted(): Machine[] {
    return this.machines.filter(({ extra }) => !extra);
  }

  get outdated(): Machine[] {
    const builds = [...new Set(this.machines.map(({ build }) => build))];
    const old = builds.filter((build) => build !== this.model && reimages(build, this.model));
    return this.machines.filter(({ build, extra }) => old.includes(build) && extra !== 'leaving');
  }

  /** The machines that would be added next. Each goes to the zone that has fewest. */
  next(count: number): Machine[] {
    if (count <= 0) return [];
    const { name, properties } = this.pool;
    const hash = createHash('sha256').update(`${this.clusterId}/${name}/${properties.vmSize}`);
    const suffix = String(hash.digest().readUInt32BE() % 1e8).padStart(8, '0');
    const { availabilityZones: given } = properties;
    const zones = (Array.isArray(given) ? given : []).map(String).sort();
    const tallies = zones.map((zone) => ({
      zone,
      size: this.machines.filter((machine) => machine.zone === zone).length,
    }));
    return Array.from({ length: count }, (_, index) => {
      const [emptiest] = tallies.toSorted((a, b) => a.size - b.size);
      if (emptiest) emptiest.size++;
      const instance = (this.made + index).toString(36).padStart(6, '0');
      const identity = { name: `aks-${name}-${suffix}-vmss${instance}`, zone: emptiest?.zone };
      return { ...identity, state: 'creating', build: this.model, boots: 0 };
    });
  }

  add(count: number, extra?: 'surge'): Machine[] {
    const added = this.next(count).map((machine) => ({ ...machine, extra }));
    this.made += added.length;
    this.machines = this.machines.concat(added);
    return added;
  }

  /**
   * Adds the machines that `count` asks for, and marks those that are too many as leaving.
   * @param goesFirst Such machines leave before the newest do.
   */
  fit(goesFirst: (machine: Machine) => boolean = () => false): Machine[] {
    const { counted } = this;
    const wanted = nodesOf(this.pool.properties);
    this.add(wanted - counted.length);
    const rank = (it: Machine) => (it.state === 'creating' ? 2 : Number(goesFirst(it)));
    const spare = wanted === 0 ? this.machines.filter(({ extra }) => extra === 'surge') : [];
    const leaving = [...counted.sort((a, b) => rank(a) - rank(b)).slice(wanted), ...spare];
    for (const machine of leaving) machine.extra = 'leaving';
    return leaving;
  }

  boot(machines: Machine[]): void {
    for (const machine of machines) machine.state = 'up';
    this.revision++;
  }

  /** Takes the machines down and gives them new disks, until they are booted. */
  reimage(machines: Machine[]): void {
    for (const machine of machines)
      Object.assign(machine, { state: 'reimaging', build: this.model, boots: machine.boots + 1 });
    this.revision++;
  }

  remove(machines: Machine[]): void {
    const gone = new Set(machines);
    this.machines = this.machines.filter((machine) => !gone.has(machine));
    this.revision++;
  }
}
