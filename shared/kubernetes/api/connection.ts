import { readFile } from 'node:fs/promises';
import type { Agent, RequestOptions } from 'node:https';
import { BlockList, isIPv4 } from 'node:net';
import type { KubernetesTransport, Runtime } from '../../system/runtime.js';
import type { Context } from './kubeconfig.js';

/** One API server, and one identity there. */
export interface Connection {
  server: string;
  /** The certificates, proxy and credentials for the next request. It may run a credential plugin. */
  options(): Promise<RequestOptions>;
  transport?: KubernetesTransport;
}

/**
 * The official client library is given this one context, so it can reach no other server.
 * @param token Stands in for the context's own credentials.
 */
export function connectionTo(
  { cluster, user }: Context,
  runtime: Pick<Runtime, 'env' | 'mask' | 'kubernetesTransport'>,
  token?: () => Promise<string>,
): Connection {
  const { tokenFile } = user;
  // The library does not know this key.
  if (tokenFile) token ??= async () => (await readFile(tokenFile, 'utf8')).trim();

  const load = async () => {
    const { KubeConfig } = await import('@kubernetes/client-node/dist/config.js');
    const name = 'aks-pools';
    const proxy = cluster['proxy-url'] || proxyFor(cluster.server, runtime.env);
    const config = new KubeConfig();
    config.loadFromString(
      JSON.stringify({
        'current-context': name,
        contexts: [{ name, context: { cluster: name, user: name } }],
        clusters: [{ name, cluster: { ...cluster, 'proxy-url': proxy } }],
        users: [{ name, user: token ? {} : user }],
      }),
    );
    return config;
  };
  let config: ReturnType<typeof load> | undefined;
  let masked: string | undefined;

  const options = async () => {
    const headers: Record<string, string> = {};
    const result: RequestOptions = { headers };
    await (await (config ??= load())).applyToHTTPSOptions(result);
    // Without this, every request would pay for a TLS handshake.
    Object.assign(result.agent as Agent, { keepAlive: true });
    if (token) headers.Authorization = `Bearer ${await token()}`;
    const secret = headers.Authorization?.replace('Bearer ', '');
    if (secret && secret !== masked) runtime.mask((masked = secret));
    return result;
  };
  // Requests that start together share one run of the plugin.
  let pending: Promise<RequestOptions> | undefined;
  return {
    server: cluster.server.replace(/\/$/, ''),
    transport: runtime.kubernetesTransport,
    options: () => (pending ??= options().finally(() => (pending = undefined))),
  };
}

/** The proxy that kubectl would take from the environment, which the library does not read. */
export function proxyFor(server: string, env: Runtime['env']): string | undefined {
  const proxy = env.HTTPS_PROXY || env.https_proxy;
  const { hostname, port } = new URL(server);
  if (!proxy || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) return undefined;
  const exempts = (entry: string) => {
    const [network = '', bits] = entry.split('/');
    if (isIPv4(network) && Number(bits) <= 32) {
      const range = new BlockList();
      range.addSubnet(network, Number(bits));
      return range.check(hostname);
    }
    const domain = entry.replace(/^\*?\./, '').replace(new RegExp(`:${port || 443}$`), '');
    return entry === '*' || `.${hostname}`.endsWith(`.${domain}`);
  };
  const entries = (env.NO_PROXY || env.no_proxy || '').toLowerCase().match(/[^,\s]+/g) ?? [];
  if (entries.some(exempts)) return undefined;
  return proxy.includes('://') ? proxy : `http://${proxy}`;
}
