import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Simulator, type SimulatorOptions } from '../simulator/index.js';
import { serve } from '../simulator/server.js';

/** A simulator that is being served, and a folder to work in. */
export interface Site {
  simulator: Simulator;
  url: string;
  folder: string;
  certificateFile: string;
}

/** Both tools sign in as this application, with its secret. */
export const account = {
  subscription: '00000000-0000-0000-0000-000000000000',
  tenant: '00000000-0000-0000-0000-000000000001',
  client: '00000000-0000-0000-0000-000000000002',
  secret: 'secret-of-the-benchmark',
  group: 'rg-demo',
};

export async function withSite<Result>(
  { kubernetes, ...options }: SimulatorOptions & { kubernetes?: boolean },
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const simulator = new Simulator(options);
  const server = await serve(simulator, { kubernetes });
  const folder = await mkdtemp(join(tmpdir(), 'aks-pools-bench-'));
  try {
    const certificateFile = join(folder, 'simulator.pem');
    await writeFile(certificateFile, server.certificate);
    return await work({ simulator, url: server.url, folder, certificateFile });
  } finally {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  }
}
