import { readFile } from 'node:fs/promises';
import { delimiter, dirname, join, resolve } from 'node:path';
import { parse } from 'yaml';
import type { Runtime } from '../../system/runtime.js';

export interface KubeUser {
  token?: string;
  tokenFile?: string;
  'client-certificate'?: string;
  'client-key'?: string;
  'client-key-data'?: string;
  exec?: { command: string; args?: string[] | null };
  'auth-provider'?: { name: string; config?: Record<string, string> };
}

export interface Context {
  name: string;
  cluster: { server: string; 'certificate-authority'?: string; 'proxy-url'?: string };
  user: KubeUser;
}

interface Kubeconfig {
  current?: string;
  contexts: { name: string; context?: { cluster: string; user?: string } }[];
  clusters: { name: string; cluster?: Context['cluster'] }[];
  users: { name: string; user?: KubeUser }[];
}

/**
 * Undefined when the text is no kubeconfig: the parser's own message would quote the credentials.
 * @param folder What the paths in it are relative to.
 */
export function parseKubeconfig(text: string, folder = '.'): Kubeconfig | undefined {
  const anchor = <Key extends string>(entry: { [K in Key]?: string } | undefined, key: Key) => {
    if (entry?.[key]) entry[key] = resolve(folder, entry[key]);
  };
  try {
    const raw = (parse(text, { logLevel: 'error' }) ?? {}) as Partial<Kubeconfig> & {
      'current-context'?: string;
    };
    const config = {
      current: raw['current-context'],
      contexts: (raw.contexts ?? []).filter(({ context }) => context),
      clusters: (raw.clusters ?? []).filter(({ cluster }) => cluster),
      users: (raw.users ?? []).filter(({ user }) => user),
    };
    for (const { cluster } of config.clusters) anchor(cluster, 'certificate-authority');
    for (const { user } of config.users) {
      for (const key of ['tokenFile', 'client-certificate', 'client-key'] as const)
        anchor(user, key);
      // A bare name is looked up on the PATH.
      if (/[/\\]/.test(user?.exec?.command ?? '')) anchor(user?.exec, 'command');
    }
    return config;
  } catch {
    return undefined;
  }
}

/** The contexts that name a server, the current one first. As in kubectl, the first file to use a name wins. */
export function contextsOf(configs: Kubeconfig[]): Context[] {
  const clusters = configs.flatMap((config) => config.clusters);
  const users = configs.flatMap((config) => config.users);
  const contexts = configs
    .flatMap((config) => config.contexts)
    .filter((entry, index, all) => all.findIndex(({ name }) => name === entry.name) === index)
    .flatMap(({ name, context }) => {
      const cluster = clusters.find((entry) => entry.name === context?.cluster)?.cluster;
      const user = users.find((entry) => entry.name === context?.user)?.user ?? {};
      return cluster?.server ? [{ name, cluster, user }] : [];
    });
  const current = configs.find((config) => config.current)?.current;
  const rank = ({ name }: Context) => (name === current ? 0 : 1);
  return contexts.sort((a, b) => rank(a) - rank(b));
}

/**
 * The contexts of the job's own kubeconfig. Reading them contacts no server and runs no plugin.
 * The client library's own search is not used, as it fails on a name that two files share, and ends
 * at the pod's service account or localhost.
 */
export async function jobContexts({ env, log }: Runtime): Promise<Context[]> {
  const home = env.HOME || env.USERPROFILE;
  const files = env.KUBECONFIG || (home ? join(home, '.kube', 'config') : '');
  const configs: Kubeconfig[] = [];
  for (const file of files.split(delimiter).filter(Boolean)) {
    const config = await readFile(file, 'utf8').then(
      (text) => parseKubeconfig(text, dirname(file)) ?? 'it is not a valid kubeconfig',
      ({ code = 'unknown error' }: NodeJS.ErrnoException) => code,
    );
    if (typeof config !== 'string') configs.push(config);
    else if (config !== 'ENOENT') log(`The kubeconfig ${file} cannot be read: ${config}.`);
  }
  return contextsOf(configs);
}

export function pointsTo({ cluster }: Context, server: string): boolean {
  const [a, b] = [cluster.server, server].map((url) => URL.canParse(url) && new URL(url).href);
  return !!a && a === b;
}
