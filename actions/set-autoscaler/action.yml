# Made by `npm run generate` from the tables in shared/inputs/.
name: Set the AKS autoscaler
description: Turn the autoscaler on or off, and set bounds, count and the cluster's profile. Touches nothing else.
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
  pool-name:
    description: 'The pools to change: names, or patterns such as `work*`.'
  enabled:
    description: Turns the autoscaler on or off. Without it, the autoscaler stays as it is.
  min-count:
    description: The autoscaler's lower bound.
  max-count:
    description: The autoscaler's upper bound.
  count:
    description: The number of nodes while the autoscaler is off.
  until:
    description: A duration such as `48h` or `3d`, or an ISO time with its offset. Until then, deploys and drift checks leave this scaling alone.
  restore:
    description: 'Ends the scaling that was set with `until`, and puts back what the pool had before it. Default: `false`.'
  profile:
    description: "Settings for the whole cluster's autoscaler: a JSON or YAML map, or pairs such as `scan-interval=30s`."
  ignore-changes:
    description: Properties left to someone else, such as `count`, `work.maxCount` or `tags.owner`.
  allow:
    description: The risks that you accept. `local-data-loss` destroys data on nodes, `unmanaged-pods` ends pods that nothing recreates, and `interrupted-work` cuts Jobs and marked pods short. `unmarked-removal` removes a pool that refuses our tags, which is unsafe beside another run. `rollback` lowers the version of an AKS pool. ACK has `buy-prepaid`, `strand-prepaid` and `undrained-removal`.
  ignore-findings:
    description: Codes of errors to treat as warnings. It lifts only forecasts of what the service would refuse, never a guard or an approval.
  api-version:
    description: The AKS API version for pools. By default ours, or the template's when it declares a property that ours lacks.
  workload-checks:
    description: '`standard` refuses a change that would strand pods or lose data, and backs out if moved pods fail. `strict` also refuses what `standard` would wait for, and insists on every optional check. `off` only warns, but still protects data. Default: `standard`.'
  soak-minutes:
    description: How long workloads must stay Ready before old nodes are deleted, the next pool rolls or the next wave starts. By default 2 where pods were moved, and otherwise 0.
  drain:
    description: 'Who moves the pods. With `kubectl` this task does, and can back out. With `aks` the service does, and no workload is checked. `auto` is like `kubectl`, but leaves a safe scale-in to AKS. Default: `auto`.'
  drain-timeout-minutes:
    description: 'How long a drain waits for new nodes, or for the pods of one node to be Ready elsewhere, before it backs out. Default: `30`.'
  ignore-pod-disruption-budgets:
    description: 'Removes pods even when a disruption budget forbids it. Default: `false`.'
  waves:
    description: The order of the clusters, with one line or list entry of names or patterns for each wave. Clusters that match none go last.
  window:
    description: Lines such as `Mon-Thu 22:00-05:00 Europe/Berlin`. Outside them, work that displaces pods is deferred.
  freeze:
    description: Lines such as `2026-12-20..2027-01-03`, in UTC or a time zone given after the days. On those days, work that displaces pods is deferred, whatever `window` says.
  dry-run:
    description: 'Shows the plan and changes nothing. Default: `false`.'
  timeout-minutes:
    description: "The whole task's deadline. Reaching it aborts nothing in the cloud. Default: `180`."
  max-parallel:
    description: 'The most operations at once in one cluster. Default: `10`.'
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
runs:
  using: node24
  main: index.cjs
