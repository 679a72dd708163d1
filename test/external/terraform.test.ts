// Needs tofu on the PATH. Its built-in terraform_data stands in for the AzAPI provider, so that the
// flags, references and omissions are those of real plans, with no network.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { AKS, GROUP } from '../kinds/terraform-plans.js';
import { scratchFile, world } from '../support/world.js';

const folder = scratchFile('terraform');
const tofu = (...args) =>
  execFileSync('tofu', args, {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: 'pipe',
  });

beforeAll(() => {
  mkdirSync(join(folder, 'pools'), { recursive: true });
  writeFileSync(
    join(folder, 'main.tf'),
    `variable "team" {
      default   = "opensesame"
      sensitive = true
    }
    resource "terraform_data" "subnet" {
      input = { type = "Microsoft.Network/virtualNetworks/subnets@2024-01-01" }
    }
    resource "terraform_data" "aks" {
      input = {
        type = "${AKS}@2025-05-01", name = "aks-demo", parent_id = "${GROUP}"
        body = jsonencode({ properties = { agentPoolProfiles = [
          { name = "system", mode = "System", count = 3, nodeLabels = { team = var.team } }
        ] } })
      }
    }
    module "pools" {
      source  = "./pools"
      cluster = terraform_data.aks.id
      subnet  = terraform_data.subnet.id
    }`,
  );
  writeFileSync(
    join(folder, 'pools', 'main.tf'),
    `variable "cluster" {}
    variable "subnet" {}
    resource "terraform_data" "pool" {
      for_each         = { a = 1, b = 2 }
      triggers_replace = var.cluster
      input = {
        type = "${AKS}/agentPools@2025-05-01", name = each.key, parent_id = var.cluster
        body = { properties = { count = each.value, vnetSubnetID = var.subnet, nodeTaints = ["a=b:NoSchedule", var.subnet] } }
      }
    }`,
  );
  tofu('init');
});

/** The plan with each `input` lifted to be the attributes of an azapi_resource. */
function planned(...flags) {
  tofu('plan', '-out=tfplan', ...flags);
  const json = tofu('show', '-json', 'tfplan')
    .toString()
    .replaceAll('terraform_data', 'azapi_resource');
  const plan = JSON.parse(json, (key, value) => {
    if (key === 'expressions') return { ...value, parent_id: value.triggers_replace };
    return key.startsWith('after') && value?.input ? { id: value.id, ...value.input } : value;
  });
  return scratchFile('plan.json', JSON.stringify(plan));
}

const validate = (file) => world(null).run('validate', file, { offline: true });

test('a whole plan gives every pool, with its unknown and sensitive parts', async () => {
  const vouched = { ...JSON.parse(readFileSync(planned(), 'utf8')), complete: true };
  const { plan, codes } = await validate(scratchFile('plan.json', vouched));
  const unknown = expect.arrayContaining(['vnetSubnetID', 'nodeTaints']);
  expect(codes).not.toContain('pools-incomplete');
  expect(plan.clusters).toMatchObject([
    {
      name: 'aks-demo',
      pools: [
        { name: 'system', declared: { nodeLabels: '(secure)' } },
        { name: 'a', declared: { count: 1 }, unknown },
        { name: 'b', declared: { count: 2 }, unknown },
      ],
    },
  ]);
  expect(JSON.stringify(plan)).not.toContain('opensesame');
});

test('a targeted plan is seen to be incomplete', async () => {
  const { findings } = await validate(
    planned('-target=terraform_data.aks', '-target=terraform_data.subnet'),
  );
  expect(findings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('nothing for module.pools') }),
  );
});

test('a plan that targets one new instance of a loop is not taken for whole', async () => {
  const { findings } = await validate(planned('-target=module.pools.terraform_data.pool["a"]'));
  expect(findings).toContainEqual(
    expect.objectContaining({
      code: 'pools-incomplete',
      message: expect.stringContaining("jq '.complete = true'"),
    }),
  );
});

test('the binary plan and the state are told from a plan', async () => {
  tofu('plan', '-out=tfplan');
  expect((await validate(join(folder, 'tfplan'))).codes).toEqual(['terraform-not-a-plan']);
  tofu('apply', '-auto-approve');
  for (const file of [
    join(folder, 'terraform.tfstate'),
    scratchFile('state.json', tofu('show', '-json').toString()),
  ])
    expect((await validate(file)).errors[0].message).toContain('holds Terraform state');
});
