import { Simulator } from '../../../simulator/index.js';
import { fleetTemplate, system } from '../../support/fleet.js';

/** Clusters that each lack a pool. `names` is the reverse of the template's order. */
export function oneClusterPerWave(count) {
  const simulator = new Simulator({ durations: 0 });
  const names = Array.from({ length: count }, (_, index) => `aks-${index}`);
  for (const name of names) simulator.addCluster({ name, pools: { system } });
  const resources = names.map((name) => ({ ...fleetTemplate.resources[0], name }));
  return { simulator, template: { ...fleetTemplate, resources }, names: names.reverse() };
}

/** The clusters that were written to, in order. One that was returned to is there again. */
export const turnsOf = (simulator) =>
  simulator.writes
    .map(({ path }) => /managedClusters\/([^/]+)/i.exec(path)[1])
    .filter((name, at, all) => name !== all[at - 1]);

/** A line of aks-pools.yml under which nothing may displace pods. */
export const FROZEN = 'freeze: 2000-01-01..2999-01-01\n';

/** The fleet's template, with another size for `apps`. */
export const withNodes = (defaultValue) => ({
  ...fleetTemplate,
  parameters: { ...fleetTemplate.parameters, nodes: { type: 'int', defaultValue } },
});
