# Made by `npm run generate` from the tables in shared/inputs/.
name: Validate AKS node pools
description: Check a template and show what it would change in the live cluster. Never writes to the cloud.
branding:
  icon: layers
  color: blue
inputs:
  config-file:
    description: A file that holds inputs. By default `aks-pools.yml`, if the working directory has it. `none` reads no file.
  stage:
    description: The stage of the configuration file to use. Required when it has several.
  template-file:
    description: The ARM JSON or Bicep template that declares the pools. Also a ROS template, or a Terraform plan as JSON.
  parameters-file:
    description: A JSON or `.bicepparam` parameter file. A `.bicepparam` file names its template, so it may stand alone.
  parameters:
    description: 'Values that beat the parameter file: a JSON or YAML map, `key=value` pairs, or `-key value`.'
  secure-parameters:
    description: Secret overrides, in the syntax of `parameters`. Each goes to every deployment that declares it.
  deployments:
    description: 'For pools spread over several deployments: a YAML list whose entries each have their own template, parameters and, if need be, subscription, group and location.'
  expand-variables:
    description: 'Fills `${NAME}` and `${NAME=default}` in a JSON parameter file from the environment, as azd does. Default: `false`.'
  variables:
    description: 'Values for `expand-variables` that beat the environment: a JSON or YAML map, or `NAME=value` lines.'
  subscription-id:
    description: The subscription of the template's deployment. By default, the one that comes with the sign-in.
  resource-group-name:
    description: The resource group of the template's deployment.
  location:
    description: The location that the template's expressions see. Online, it is looked up when needed.
  deployment-name:
    description: The deployment name that the template's expressions see. For ROS, the stack's name.
  cluster-name:
    description: Picks one declared cluster, or names the only one when its name cannot be evaluated. Write `group/name` or `subscription/group/name` when several share a name. Without it, every declared cluster is handled.
  ignore-changes:
    description: Properties left to someone else, such as `count`, `work.maxCount` or `tags.owner`.
  on-immutable-change:
    description: 'When a change needs a new pool: `fail` before any write, `replace` the pool through a temporary one, or `skip` that change. `resize` changes `vmSize` in place where AKS can, and otherwise replaces. Default: `fail`.'
  rebuild:
    description: Pools to replace, or nodes to exchange, although nothing differs from the template.
  max-surge:
    description: 'How many extra nodes a replacement may hold, as a number or a percentage. `auto` is the most that quota and addresses allow, up to the whole pool. Default: `auto`.'
  upgrade:
    description: Raises the `control-plane` to the template's version, lets `pools` that state no version follow it, or installs the newest `node-images`. By default, none.
  deploy-template:
    description: "Also deploys everything else in the template, in ARM's Incremental mode. Default: `false`."
  rewritten-template-file:
    description: Where to save the template as `deploy-template` submits it, for inspection.
  allow:
    description: The risks that you accept. `local-data-loss` destroys data on nodes, `unmanaged-pods` ends pods that nothing recreates, and `interrupted-work` cuts Jobs and marked pods short. `unmarked-removal` removes a pool that refuses our tags, which is unsafe beside another run. `rollback` lowers the version of an AKS pool. ACK has `buy-prepaid`, `strand-prepaid` and `undrained-removal`.
  ignore-findings:
    description: Codes of errors to treat as warnings. It lifts only forecasts of what the service would refuse, never a guard or an approval.
  api-version:
    description: The AKS API version for pools. By default ours, or the template's when it declares a property that ours lacks.
  prune:
    description: 'After deploying, sync deletes the live pools that no template declares. validate plans those deletions unless this is set to `false`. Default: `false`.'
  keep:
    description: 'Pools that are never pruned: names, or patterns such as `gpu*`.'
  max-deletions:
    description: 'With more orphans than this in a cluster, none is deleted. Default: `3`.'
  workload-checks:
    description: '`standard` refuses a change that would strand pods or lose data, and backs out if moved pods fail. `strict` also refuses what `standard` would wait for, and insists on every optional check. `off` only warns, but still protects data. Default: `standard`.'
  drain:
    description: 'Who moves the pods. With `kubectl` this task does, and can back out. With `aks` the service does, and no workload is checked. `auto` is like `kubectl`, but leaves a safe scale-in to AKS. Default: `auto`.'
  offline:
    description: 'Checks the template with no credentials and no network, as for a pull request from a fork. Default: `false`.'
  restore-modules:
    description: 'Under `offline`, still downloads the public Bicep modules that are missing, with no credentials. Default: `false`.'
  fail-on:
    description: 'What fails the task: an `error`, also a `warning`, or also `changes`, for a drift check. Default: `error`.'
  comment:
    description: 'Keeps the plan in one pull request comment for each cluster and template, or in one for a fleet. Default: `false`.'
  github-token:
    description: "The token for `comment`, which needs `pull-requests: write`. By default, the job's own."
    default: ${{ github.token }}
  plan-file:
    description: validate writes the plan here, even when it fails. Any other task reads it, and does only what was approved. In a pipeline, validate defaults to a temporary file.
  cost:
    description: 'Shows the monthly list price of each changed pool, before and after. Default: `false`.'
  currency:
    description: 'The currency of the prices. Default: `USD`.'
  prices-url:
    description: Where prices are read, with no token. By default, Azure's Retail Prices API.
  waves:
    description: The order of the clusters, with one line or list entry of names or patterns for each wave. Clusters that match none go last.
  window:
    description: Lines such as `Mon-Thu 22:00-05:00 Europe/Berlin`. Outside them, work that displaces pods is deferred.
  freeze:
    description: Lines such as `2026-12-20..2027-01-03`, in UTC or a time zone given after the days. On those days, work that displaces pods is deferred, whatever `window` says.
  client-id:
    description: The application or managed identity to sign in as. With no secret, the job's OIDC token proves it.
  tenant-id:
    description: The Microsoft Entra tenant to sign in to.
  client-secret:
    description: The secret that goes with `client-id`.
  access-token:
    description: A Resource Manager token to use as it is. It cannot be renewed, so it must outlast the run.
  auth-type:
    description: "`auto` picks the method from the other inputs. `service-principal` insists on a secret or OIDC, `identity` uses the machine's managed identity, and `azure-cli` the login left by `az login`. Default: `auto`."
  audience:
    description: "The audience that the application's federated credential expects of the job's OIDC token. Default: `api://AzureADTokenExchange`."
  environment:
    description: A named cloud. By default, that of the service connection or `az login`, else `AzureCloud`.
  resource-manager-url:
    description: The Resource Manager endpoint of a custom cloud, or of the simulator.
  authority-host:
    description: The sign-in endpoint of a custom cloud, or of the simulator.
outputs:
  has-changes:
    description: '`true` when the plan holds a change, else `false`. An orphan counts unless it is kept.'
  created:
    description: A JSON array of the pools that were created, or would be when the task only plans.
  updated:
    description: A JSON array of the pools that were updated, or would be.
  replaced:
    description: A JSON array of the pools that were replaced, or would be.
  deleted:
    description: A JSON array of the pools that were deleted, or would be.
  orphans:
    description: A JSON array of the pools that are live, and neither declared nor kept.
  deferred:
    description: A JSON array of the pools that have work that waits for a `window`, or for the end of a `freeze`.
  plan-file:
    description: The path of the plan file.
  matrix:
    description: One entry for each cluster, in the shape that the host's matrix strategy takes.
  wave-count:
    description: The number of waves. Without `waves`, 1.
  wave-1:
    description: The part of `matrix` in wave 1.
  wave-2:
    description: The part of `matrix` in wave 2.
  wave-3:
    description: The part of `matrix` in wave 3.
  wave-4:
    description: The part of `matrix` in wave 4.
  wave-5:
    description: The part of `matrix` in wave 5.
  wave-6:
    description: The part of `matrix` in wave 6.
  turn-1:
    description: The part of `matrix` with work to do now, in turn 1.
  turn-2:
    description: The part of `matrix` with work to do now, in turn 2.
  turn-3:
    description: The part of `matrix` with work to do now, in turn 3.
  turn-4:
    description: The part of `matrix` with work to do now, in turn 4.
  turn-5:
    description: The part of `matrix` with work to do now, in turn 5.
  turn-6:
    description: The part of `matrix` with work to do now, in turn 6.
  watched:
    description: The part of `matrix` that has no turn, and whose workloads a later wave waits for.
  rollout-error:
    description: Why the plan cannot go in turns, if it cannot.
  monthly-cost-change:
    description: With `cost`, the change in monthly list price as a plain number. Empty unless every changed pool has a price.
runs:
  using: node24
  main: index.cjs
