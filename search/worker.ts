import { parentPort } from 'node:worker_threads';
import './undici.js';
import { trySeed } from './trial.js';

parentPort?.on('message', (seed: number) => {
  void trySeed(seed).then((outcome) => parentPort?.postMessage(outcome));
});
