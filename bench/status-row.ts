import { resolve } from 'node:path';
import { measure, repeated } from './measure.js';
import type { Row } from './rows.js';
import { account, withSite } from './site.js';
import { seed } from './workload.js';

const CLUSTERS = 500;
/** A size with an end date, so that the sizes to move to are looked up for every cluster. */
const RETIRING = { mode: 'User', vmSize: 'Standard_D4s_v3', count: 1 };

export const statusRow = () =>
  withSite({ throttling: true }, async (site): Promise<Row> => {
    for (let index = 0; index < CLUSTERS; index++)
      seed(site.simulator, 8, `aks${index}`).addPool('old', RETIRING);
    const command = [process.execPath, resolve('cli/aks-pools.mjs'), 'status', '--no-kubernetes'];
    const { seconds, calls, megabytes } = await repeated(5, async () => {
      const sample = await measure(site, command, {
        AKS_POOLS_RESOURCE_MANAGER_URL: site.url,
        AKS_POOLS_SUBSCRIPTION_ID: account.subscription,
        AZURE_ACCESS_TOKEN: site.simulator.access.token,
        NODE_EXTRA_CA_CERTS: site.certificateFile,
      });
      const whole = [`${CLUSTERS} clusters, ${CLUSTERS * 10} pools`, 'Pool old could have'];
      return { ...sample, ok: sample.ok && whole.every((text) => sample.log.includes(text)) };
    });
    return {
      work: `Status of ${CLUSTERS} clusters of 10 pools, without Kubernetes, under throttling`,
      ours: `${seconds.toFixed(2)} s, ${calls} calls, ${megabytes.toFixed(0)} MB`,
      result: `${seconds.toFixed(1)} s`,
      target: 'At most 25 calls and 10 s',
      met: calls <= 25 && seconds <= 10,
    };
  });
