// Writes the files that are made from the source. With --check, only says which are out of date.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { toJSONSchema } from 'zod/mini';
import { planSchema } from '../shared/model/plan-schema.js';
import { actionFiles } from './generated/action-manifests.js';
import { statusSchema } from '../shared/model/status.js';
import { configSchema } from './generated/config-schema.js';
import { findingsPage } from './generated/findings-page.js';
import { inputsPage } from './generated/inputs-page.js';
import { pipelineTemplateFiles } from './generated/pipeline-templates.js';
import { propertiesPage } from './generated/properties-page.js';
import { taskFiles } from './generated/task-manifests.js';
import { workflowFiles } from './generated/workflows.js';

const files: Record<string, string> = {
  ...actionFiles(),
  ...taskFiles(),
  ...workflowFiles(),
  ...pipelineTemplateFiles(),
  'docs/reference/inputs.md': inputsPage(),
  'docs/reference/findings.md': findingsPage(),
  'docs/reference/properties.md': await propertiesPage(),
  'docs/aks-pools.schema.json': configSchema(),
  'docs/status.schema.json': JSON.stringify({
    title: 'aks-pools status',
    ...toJSONSchema(statusSchema, { target: 'draft-7', io: 'input' }),
  }),
  'docs/plan.schema.json': JSON.stringify({
    title: 'aks-pools plan',
    ...toJSONSchema(planSchema, { target: 'draft-7' }),
  }),
};

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

for (const [file, draft] of Object.entries(files)) {
  const text = await format(draft, { ...(await resolveConfig(file)), filepath: file });
  if (existsSync(file) && (await readFile(file, 'utf8')) === text) continue;
  if (check) {
    console.error(`${file} is out of date. Run npm run generate.`);
    process.exitCode = 1;
  } else {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
    console.log(`Wrote ${file}.`);
  }
}
