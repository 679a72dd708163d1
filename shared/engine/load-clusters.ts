import pLimit from 'p-limit';
import { lookupIn } from '../azure/lookup.js';
import type { ClusterApi } from '../cloud/cluster-api.js';
import { readWhenIdle } from '../cloud/poll.js';
import type { Provider } from '../cloud/provider.js';
import { error, Failure, hasErrors, note, warning, type Finding } from '../findings/finding.js';
import {
  undeclaredCluster,
  type ClusterAddress,
  type Declarations,
  type DeclaredCluster,
} from '../model/declared.js';
import type { LiveCluster } from '../model/live.js';
import { Unknown } from '../model/value.js';
import type { ClusterDecision, PlanInput } from '../plan/decision.js';
import { readDeclarations } from '../templates/read.js';
import { readWaves, type Named, type Wave } from './fleet/waves.js';
import { listedClusters } from './listed-clusters.js';
import { DEFAULT_KIND, loadProvider, readers } from './registry.js';
import type { Session } from './session.js';

/** One declared cluster, with its live state where that could be read. */
export interface LoadedCluster {
  address: ClusterAddress;
  provider: Provider;
  input: PlanInput;
  api?: ClusterApi;
  /** Its name in messages: `group/name` where another cluster of the run has the same. */
  label: string;
  /** Names the cluster when the run has several, since their pools may share a name. */
  log: Session['log'];
  /** Under `waves`. */
  wave?: Wave;
}

export interface RunMode {
  /** The task will write, so a busy cluster is waited for. */
  writes: boolean;
  deploysFirst: boolean;
  /** Only the clusters of this wave are planned. */
  wave?: number;
  /** By cluster, the batch size of the plan that was shown, which a second plan keeps. */
  surges?: ReadonlyMap<string, number | undefined>;
  /** The task only checks, so a retired service or a stopped cluster is a warning rather than an error. */
  checksOnly?: true;
}

const CLUSTERS_AT_ONCE = 8;

/** Reads the templates, then each cluster. One that cannot be read does not hide the others. */
export async function loadClusters(
  session: Session,
  mode: RunMode,
  planner: (input: PlanInput) => ClusterDecision,
): Promise<{ loadedClusters: LoadedCluster[]; findings: Finding[] }> {
  const declarations = await declare(session);
  for (const secret of declarations.secrets) session.mask(secret);
  const { clusters } = declarations;
  // Planning from a broken template would bury its error under the consequences.
  if (hasErrors(declarations.findings))
    return { loadedClusters: [], findings: declarations.findings };
  if (clusters.length === 0) throw noCluster(declarations, session);

  const { upgrade, allow, waves, offline } = session.settings;
  const order = waves?.trim()
    ? await readWaves(waves, await allNames(clusters, session), offline)
    : undefined;

  // The list only tells which clusters need nothing. Every other plan is made from single reads,
  // which check one answer against another. Upgrades and deployments find work that it cannot see.
  const findListed = listedClusters(clusters, session);
  const listIsEnough = !mode.deploysFirst && upgrade.length === 0 && !allow.includes('rollback');
  const readUnchanged: ReadUnchanged = async ({ provider, address, input }) => {
    if (!listIsEnough) return undefined;
    const live = await findListed(provider, address, input.declared);
    if (live?.state !== 'ready') return undefined;
    const { jobs, pools, findings } = planner({ ...input, live, offline: false });
    const differs = pools.some(({ orphan, skipped }) => orphan || skipped.length > 0);
    return jobs.length > 0 || differs || hasErrors(findings) ? undefined : live;
  };

  const names = clusters.flatMap(({ name }) => known(name)?.toLowerCase() ?? []).sort();
  const shared = new Set(names.filter((name, at) => name === names[at + 1]));
  const read = await pLimit(CLUSTERS_AT_ONCE).map(clusters, (cluster) => {
    const declared = { ...cluster, gaps: [...cluster.gaps, ...declarations.gaps] };
    const { name = '', resourceGroup } = namedAs(cluster);
    const label =
      resourceGroup && shared.has(name.toLowerCase()) ? `${resourceGroup}/${name}` : name;
    const labelled = (line: string) =>
      line.startsWith(`${name}: `) ? label + line.slice(name.length) : `${label}/${line}`;
    const log = (line: string) => session.log(name && clusters.length > 1 ? labelled(line) : line);
    return loadCluster(declared, label, { ...session, log }, mode, readUnchanged);
  });
  return {
    loadedClusters: read.map(({ loaded }) => ({
      ...loaded,
      wave: order?.waveOf(namedAs(loaded.input.declared)),
    })),
    findings: [
      ...declarations.findings,
      ...(order?.findings ?? []),
      ...read.flatMap(({ findings }) => findings),
    ],
  };
}

type ReadUnchanged = (cluster: LoadedCluster) => Promise<LiveCluster | undefined>;

const known = (value: string | Unknown | undefined) =>
  value instanceof Unknown ? undefined : value;

const namedAs = ({ name, resourceGroup, subscriptionId }: DeclaredCluster): Named => ({
  name: known(name),
  resourceGroup: known(resourceGroup),
  subscriptionId: known(subscriptionId),
});

/** `waves` speaks of the whole fleet, even when `cluster-name` picks one cluster of it. */
async function allNames(picked: readonly DeclaredCluster[], session: Session) {
  const { settings } = session;
  const { clusters } =
    settings.clusterName && settings.sources.length > 0
      ? await declare({ ...session, settings: { ...settings, clusterName: undefined } })
      : { clusters: [] };
  return (clusters.length > 1 ? clusters : picked).map(namedAs);
}

function declare(session: Session): Promise<Declarations> | Declarations {
  const { settings } = session;
  if (settings.sources.length > 0)
    return readDeclarations(
      settings,
      session,
      readers,
      settings.offline ? undefined : lookupIn(session),
    );
  const { clusterName: name, resourceGroupName: resourceGroup, subscriptionId } = settings;
  if (!name)
    throw new Failure(
      'cluster-address-unknown',
      'No cluster is named. Set template-file, or cluster-name and resource-group-name.',
    );
  const cluster = undeclaredCluster({ kind: DEFAULT_KIND, name, resourceGroup, subscriptionId });
  return { clusters: [cluster], gaps: [], findings: [], secrets: [] };
}

function noCluster({ gaps: [gap] }: Declarations, { settings }: Session): Failure {
  const { templateFile, parametersFile } = settings.sources[0] ?? {};
  const place = gap?.place ?? { file: templateFile ?? parametersFile ?? '' };
  const remedy = gap
    ? `One may be hidden: ${gap.reason}.`
    : 'Check that this is the right template, and that its parameter file is given.';
  return new Failure('no-cluster', `No cluster and no node pool is declared. ${remedy}`, place);
}

function unknownAddress({ name, resourceGroup, subscriptionId }: DeclaredCluster) {
  const parts = [
    { part: 'name', why: name },
    { part: 'resource group', why: resourceGroup },
    { part: 'subscription', why: subscriptionId },
  ];
  return parts.find(
    (entry): entry is { part: string; why: Unknown } => entry.why instanceof Unknown,
  );
}

async function loadCluster(
  declared: DeclaredCluster,
  label: string,
  session: Session,
  { writes, deploysFirst, checksOnly }: RunMode,
  readUnchanged: ReadUnchanged,
): Promise<{ loaded: LoadedCluster; findings: Finding[] }> {
  const { settings, policy } = session;
  const provider = await loadProvider(declared.kind);
  const loaded: LoadedCluster = {
    address: { kind: declared.kind, ...namedAs(declared), name: known(declared.name) ?? '' },
    provider,
    label,
    log: session.log,
    input: {
      declared,
      now: session.clock.now(),
      offline: true,
      deploysFirst,
      cordons: policy.connects && !!provider.rules.drains,
      policy,
      rules: provider.rules,
      settings,
    },
  };
  const unread = (...findings: Finding[]) => ({ loaded, findings });
  if (!provider.connect) {
    return unread(
      (checksOnly ? warning : error)('service-retired', provider.retired ?? '', declared.place),
    );
  }

  const unknown = unknownAddress(declared);
  if (unknown && (!settings.offline || unknown.part === 'name')) {
    const remedy = unknown.part === 'name' ? 'Set cluster-name, or pass' : 'Pass';
    const message = `The cluster's ${unknown.part} is unknown because ${unknown.why.reason}. ${remedy} the value as a parameter.`;
    return unread(
      (settings.offline ? note : error)('cluster-address-unknown', message, declared.place),
    );
  }
  if (settings.offline) return unread();

  try {
    const api = await provider.connect(loaded.address, session, declared);
    const { name, resourceGroup, subscriptionId } = (loaded.address = api.address);
    const live =
      (await readUnchanged(loaded)) ??
      (await (writes && !settings.dryRun ? readWhenIdle(api, session) : api.read()));
    if (!live && !(deploysFirst && declared.properties)) {
      const where = resourceGroup
        ? ` in resource group ${resourceGroup} of subscription ${subscriptionId}`
        : '';
      const remedy =
        declared.properties && resourceGroup ? ', or create it first (deploy-template does)' : '';
      return unread(
        error(
          'cluster-not-found',
          `There is no cluster ${name}${where}. Check the name and where it is looked for${remedy}.`,
          declared.place,
        ),
      );
    }
    return {
      loaded: { ...loaded, api, input: { ...loaded.input, live, offline: false } },
      findings: [],
    };
  } catch (cause) {
    return unread(Failure.from(cause).finding);
  }
}
