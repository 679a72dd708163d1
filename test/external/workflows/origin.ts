import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { commitAll, git } from '../../support/checkout.js';
import { fleetTemplate } from '../../support/fleet.js';
import { root } from '../../support/hosts/common.js';

export function writeAll(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    if (content === undefined) continue;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(
      join(folder, file),
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
  }
}

/** The repository that the examples are written for, with more lines in its aks-pools.yml. */
export const teamFiles = (template = fleetTemplate, config = '') => ({
  'infra/main.json': template,
  'aks-pools.yml': readFileSync(join(root, 'examples/aks-pools.yml'), 'utf8') + config,
});

/** Makes the remote of a clone. With `newer` files, its branch is one commit ahead. */
export function publishOrigin(clone, origin, newer) {
  git(clone, 'clone', '--quiet', '.', origin);
  if (!newer) return;
  writeAll(origin, newer);
  commitAll(origin);
}

/** The repository of the night-scaling examples, whose stage dev is the sample cluster. */
export const NIGHT_FILES = {
  'aks-pools.yml':
    'stages: { dev: { resource-group-name: rg-demo, cluster-name: aks-demo }, prod: {} }',
};
