import { afterAll } from '@jest/globals';
import { openRealCluster, startFullControlPlane } from '../drain/real-cluster.js';
import { playAll } from './scenario.js';

const PARTS = 3;

/**
 * Declares every third scenario as a test on a real control plane. Nodes belong to a whole cluster,
 * so scenarios can run at once only in separate test files, which each have a control plane.
 */
export async function playOnRealStage(part) {
  let plane;
  let count = 0;
  afterAll(() => plane?.stop());
  async function onStage(pools, options, use) {
    plane ??= await startFullControlPlane();
    const stage = await openRealCluster(plane, pools, options);
    await use(stage).finally(stage.close);
  }
  await playAll(onStage, () => count++ % PARTS === part - 1);
}
