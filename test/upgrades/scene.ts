// A cluster at 1.33 with a System pool and three others, and a template that declares it.
import { SYSTEM, template, world } from '../support/world.js';

export const DAY = 86_400_000;
export const USER = { mode: 'User', count: 3, vmSize: 'Standard_D4s_v5' };
/** The System pool is declared last, so that the order of the rolls is not the template's by chance. */
export const POOLS = { canary: { ...USER, count: 1 }, apps: USER, db: USER, system: SYSTEM };
export const NEW_IMAGE = 'AKSUbuntu-2204gen2containerd-202608.01.0';
export const OLD_IMAGE = 'AKSUbuntu-2204gen2containerd-202607.09.0';

const withPools = (changes = {}) =>
  Object.fromEntries(
    Object.entries({ ...POOLS, ...changes }).map(([name, pool]) => [
      name,
      { ...POOLS[name], ...pool },
    ]),
  );

/** `pools` is laid over the usual ones. */
export const at = (kubernetesVersion, pools = {}) =>
  template(withPools(pools), { cluster: { kubernetesVersion } });

export function scene({
  pools = {},
  clock = undefined,
  behaviour = {},
  durations = 20_000,
  ...seed
} = {}) {
  const made = world(withPools(pools), { cluster: seed, clock, behaviour, durations });
  const { cluster, sim, run } = made;
  return {
    ...made,
    validate: (declared, settings = {}) => run('validate', declared, settings),
    deploy: (declared, settings = {}) => run('deploy-incremental', declared, settings),
    releaseImage: (date = '202608.01.0') => void (cluster.releases.imageDate = date),
    /** As a role on the cluster alone would. */
    scopeToCluster: () => sim.access.deny({ path: '/locations/eastus/kubernetesVersions' }),
    versions: () => [
      cluster.currentVersion,
      ...Object.values(cluster.pools()).map((pool) => pool.currentOrchestratorVersion),
    ],
  };
}

/** The findings of one code, each as "severity: message". */
export const said = ({ plan }, wanted) =>
  plan.findings
    .filter(({ code }) => code === wanted)
    .map(({ severity, message }) => `${severity}: ${message}`);

/** Each write as its target and the version that it asks for. */
export const moves = ({ writes }) =>
  writes.map(({ method, path, body }) => {
    const [last, before] = path.split('/').reverse();
    if (method === 'POST') return `${before} ${last === 'abort' ? last : 'image'}`;
    return `${last} ${body.properties.kubernetesVersion ?? body.properties.orchestratorVersion}`;
  });
