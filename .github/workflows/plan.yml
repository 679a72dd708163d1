# Made by `npm run generate` from scripts/generated/workflows.ts.
# Shows the plan on a pull request. One from a fork is checked offline.
name: Plan node pools

on:
  workflow_call:
    inputs:
      prune:
        description: Whether a merge deletes undeclared pools. The configuration file can turn that off too.
        type: boolean
        default: true
      config-file:
        description: A file that holds inputs. By default `aks-pools.yml`, if the working directory has it. `none` reads no file.
        type: string
      stage:
        description: The stage of the configuration file to use. Required when it has several.
        type: string
      template-file:
        description: The ARM JSON or Bicep template that declares the pools. Also a ROS template, or a Terraform plan as JSON.
        type: string
      parameters-file:
        description: A JSON or `.bicepparam` parameter file. A `.bicepparam` file names its template, so it may stand alone.
        type: string
      parameters:
        description: 'Values that beat the parameter file: a JSON or YAML map, `key=value` pairs, or `-key value`.'
        type: string
      deployments:
        description: 'For pools spread over several deployments: a YAML list whose entries each have their own template, parameters and, if need be, subscription, group and location.'
        type: string
      expand-variables:
        description: Fills `${NAME}` and `${NAME=default}` in a JSON parameter file from the environment, as azd does.
        type: boolean
      variables:
        description: 'Values for `expand-variables` that beat the environment: a JSON or YAML map, or `NAME=value` lines.'
        type: string
      subscription-id:
        description: The subscription of the template's deployment. By default, the one that comes with the sign-in.
        type: string
      resource-group-name:
        description: The resource group of the template's deployment.
        type: string
      location:
        description: The location that the template's expressions see. Online, it is looked up when needed.
        type: string
      deployment-name:
        description: The deployment name that the template's expressions see. For ROS, the stack's name.
        type: string
      cluster-name:
        description: Picks one declared cluster, or names the only one when its name cannot be evaluated. Write `group/name` or `subscription/group/name` when several share a name. Without it, every declared cluster is handled.
        type: string
      ignore-changes:
        description: Properties left to someone else, such as `count`, `work.maxCount` or `tags.owner`.
        type: string
      on-immutable-change:
        description: 'When a change needs a new pool: `fail` before any write, `replace` the pool through a temporary one, or `skip` that change. `resize` changes `vmSize` in place where AKS can, and otherwise replaces.'
        type: string
      rebuild:
        description: Pools to replace, or nodes to exchange, although nothing differs from the template.
        type: string
      max-surge:
        description: How many extra nodes a replacement may hold, as a number or a percentage. `auto` is the most that quota and addresses allow, up to the whole pool.
        type: string
      upgrade:
        description: Raises the `control-plane` to the template's version, lets `pools` that state no version follow it, or installs the newest `node-images`. By default, none.
        type: string
      deploy-template:
        description: Also deploys everything else in the template, in ARM's Incremental mode.
        type: boolean
      allow:
        description: The risks that you accept. `local-data-loss` destroys data on nodes, `unmanaged-pods` ends pods that nothing recreates, and `interrupted-work` cuts Jobs and marked pods short. `unmarked-removal` removes a pool that refuses our tags, which is unsafe beside another run. `rollback` lowers the version of an AKS pool. ACK has `buy-prepaid`, `strand-prepaid` and `undrained-removal`.
        type: string
      ignore-findings:
        description: Codes of errors to treat as warnings. It lifts only forecasts of what the service would refuse, never a guard or an approval.
        type: string
      api-version:
        description: The AKS API version for pools. By default ours, or the template's when it declares a property that ours lacks.
        type: string
      keep:
        description: 'Pools that are never pruned: names, or patterns such as `gpu*`.'
        type: string
      max-deletions:
        description: With more orphans than this in a cluster, none is deleted.
        type: string
      workload-checks:
        description: '`standard` refuses a change that would strand pods or lose data, and backs out if moved pods fail. `strict` also refuses what `standard` would wait for, and insists on every optional check. `off` only warns, but still protects data.'
        type: string
      drain:
        description: Who moves the pods. With `kubectl` this task does, and can back out. With `aks` the service does, and no workload is checked. `auto` is like `kubectl`, but leaves a safe scale-in to AKS.
        type: string
      cost:
        description: Shows the monthly list price of each changed pool, before and after.
        type: boolean
      currency:
        description: The currency of the prices.
        type: string
      prices-url:
        description: Where prices are read, with no token. By default, Azure's Retail Prices API.
        type: string
      waves:
        description: The order of the clusters, with one line or list entry of names or patterns for each wave. Clusters that match none go last.
        type: string
      window:
        description: Lines such as `Mon-Thu 22:00-05:00 Europe/Berlin`. Outside them, work that displaces pods is deferred.
        type: string
      freeze:
        description: Lines such as `2026-12-20..2027-01-03`, in UTC or a time zone given after the days. On those days, work that displaces pods is deferred, whatever `window` says.
        type: string
      client-id:
        description: The application or managed identity to sign in as. With no secret, the job's OIDC token proves it.
        type: string
      tenant-id:
        description: The Microsoft Entra tenant to sign in to.
        type: string
      auth-type:
        description: "`auto` picks the method from the other inputs. `service-principal` insists on a secret or OIDC, `identity` uses the machine's managed identity, and `azure-cli` the login left by `az login`."
        type: string
      audience:
        description: The audience that the application's federated credential expects of the job's OIDC token.
        type: string
      environment:
        description: A named cloud. By default, that of the service connection or `az login`, else `AzureCloud`.
        type: string
      resource-manager-url:
        description: The Resource Manager endpoint of a custom cloud, or of the simulator.
        type: string
      authority-host:
        description: The sign-in endpoint of a custom cloud, or of the simulator.
        type: string
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
    secrets:
      client-secret:
        description: The secret that goes with `client-id`. Not needed with OIDC.
      secure-parameters:
        description: Secret overrides, in the syntax of `parameters`.
      ALIBABA_CLOUD_ACCESS_KEY_ID:
        description: 'For ACK: the access key.'
      ALIBABA_CLOUD_ACCESS_KEY_SECRET:
        description: "For ACK: the access key's secret."
      ALIBABA_CLOUD_SECURITY_TOKEN:
        description: 'For ACK: the token of a temporary key.'

permissions: {}

jobs:
  plan:
    name: Plan
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 120
    permissions:
      contents: read # to check out the template
      id-token: write # to sign in to Azure
      pull-requests: write # to comment
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Plan
        uses: $/actions/validate
        env:
          ALIBABA_CLOUD_ACCESS_KEY_ID: ${{ secrets.ALIBABA_CLOUD_ACCESS_KEY_ID }}
          ALIBABA_CLOUD_ACCESS_KEY_SECRET: ${{ secrets.ALIBABA_CLOUD_ACCESS_KEY_SECRET }}
          ALIBABA_CLOUD_SECURITY_TOKEN: ${{ secrets.ALIBABA_CLOUD_SECURITY_TOKEN }}
        with:
          config-file: ${{ inputs.config-file }}
          stage: ${{ inputs.stage }}
          template-file: ${{ inputs.template-file }}
          parameters-file: ${{ inputs.parameters-file }}
          parameters: ${{ inputs.parameters }}
          secure-parameters: ${{ secrets.secure-parameters }}
          deployments: ${{ inputs.deployments }}
          expand-variables: ${{ inputs.expand-variables || '' }}
          variables: ${{ inputs.variables }}
          subscription-id: ${{ inputs.subscription-id }}
          resource-group-name: ${{ inputs.resource-group-name }}
          location: ${{ inputs.location }}
          deployment-name: ${{ inputs.deployment-name }}
          cluster-name: ${{ inputs.cluster-name }}
          ignore-changes: ${{ inputs.ignore-changes }}
          on-immutable-change: ${{ inputs.on-immutable-change }}
          rebuild: ${{ inputs.rebuild }}
          max-surge: ${{ inputs.max-surge }}
          upgrade: ${{ inputs.upgrade }}
          deploy-template: ${{ inputs.deploy-template || '' }}
          allow: ${{ inputs.allow }}
          ignore-findings: ${{ inputs.ignore-findings }}
          api-version: ${{ inputs.api-version }}
          keep: ${{ inputs.keep }}
          max-deletions: ${{ inputs.max-deletions }}
          workload-checks: ${{ inputs.workload-checks }}
          drain: ${{ inputs.drain }}
          cost: ${{ inputs.cost || '' }}
          currency: ${{ inputs.currency }}
          prices-url: ${{ inputs.prices-url }}
          waves: ${{ inputs.waves }}
          window: ${{ inputs.window }}
          freeze: ${{ inputs.freeze }}
          client-id: ${{ inputs.client-id }}
          tenant-id: ${{ inputs.tenant-id }}
          client-secret: ${{ secrets.client-secret }}
          auth-type: ${{ inputs.auth-type }}
          audience: ${{ inputs.audience }}
          environment: ${{ inputs.environment }}
          resource-manager-url: ${{ inputs.resource-manager-url }}
          authority-host: ${{ inputs.authority-host }}
          prune: ${{ !inputs.prune && 'false' || '' }}
          offline: ${{ github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository }}
          restore-modules: true
          comment: ${{ !(github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository) }}
