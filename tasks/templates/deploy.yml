# Made by `npm run generate` from scripts/generated/pipeline-templates.ts.
# Plans each cluster of the template, waits for approval, then deploys and prunes.
parameters:
  - name: approvalEnvironment
    displayName: Environment that approves
    type: string
  - name: deployConnection
    displayName: Service connection after approval, if another
    type: string
    default: ''
  - name: prune
    displayName: Delete undeclared pools
    type: boolean
    default: true
  - name: configFile
    displayName: Configuration file
    type: string
    default: ''
  - name: stage
    displayName: Stage
    type: string
    default: ''
  - name: templateFile
    displayName: Template
    type: string
    default: ''
  - name: parametersFile
    displayName: Parameter file
    type: string
    default: ''
  - name: parameters
    displayName: Parameter overrides
    type: string
    default: ''
  - name: secureParameters
    displayName: Secure parameter overrides
    type: string
    default: ''
  - name: deployments
    displayName: Several deployments
    type: string
    default: ''
  - name: expandVariables
    displayName: Expand variables
    type: boolean
    default: false
  - name: variables
    displayName: Variables
    type: string
    default: ''
  - name: subscriptionId
    displayName: Subscription
    type: string
    default: ''
  - name: resourceGroupName
    displayName: Resource group
    type: string
    default: ''
  - name: location
    displayName: Location
    type: string
    default: ''
  - name: deploymentName
    displayName: Deployment name
    type: string
    default: ''
  - name: clusterName
    displayName: Cluster
    type: string
    default: ''
  - name: ignoreChanges
    displayName: Properties to leave alone
    type: string
    default: ''
  - name: onImmutableChange
    displayName: When a change needs a new pool
    type: string
    default: fail
  - name: rebuild
    displayName: Pools or nodes to rebuild
    type: string
    default: ''
  - name: maxSurge
    displayName: Extra nodes in a replacement
    type: string
    default: auto
  - name: upgrade
    displayName: What to upgrade
    type: string
    default: ''
  - name: deployTemplate
    displayName: Deploy the rest of the template
    type: boolean
    default: false
  - name: allow
    displayName: Risks to accept
    type: string
    default: ''
  - name: ignoreFindings
    displayName: Forecasts to overrule
    type: string
    default: ''
  - name: apiVersion
    displayName: AKS API version
    type: string
    default: ''
  - name: keep
    displayName: Pools to keep
    type: string
    default: ''
  - name: maxDeletions
    displayName: Most deletions
    type: string
    default: '3'
  - name: workloadChecks
    displayName: Workload checks
    type: string
    default: standard
  - name: drain
    displayName: Who drains
    type: string
    default: auto
  - name: cost
    displayName: Price the plan
    type: boolean
    default: false
  - name: currency
    displayName: Currency
    type: string
    default: USD
  - name: pricesUrl
    displayName: Prices URL
    type: string
    default: ''
  - name: waves
    displayName: Waves
    type: string
    default: ''
  - name: window
    displayName: Maintenance windows
    type: string
    default: ''
  - name: freeze
    displayName: Freezes
    type: string
    default: ''
  - name: azureResourceManagerConnection
    displayName: Azure Resource Manager connection
    type: string
    default: ''
  - name: environment
    displayName: Cloud
    type: string
    default: ''
  - name: resourceManagerUrl
    displayName: Resource Manager URL
    type: string
    default: ''
  - name: authorityHost
    displayName: Authority host
    type: string
    default: ''
  - name: soakMinutes
    displayName: Soak time in minutes
    type: string
    default: ''
  - name: drainTimeoutMinutes
    displayName: Drain time-out in minutes
    type: string
    default: '30'
  - name: ignorePodDisruptionBudgets
    displayName: Ignore pod disruption budgets
    type: boolean
    default: false
  - name: timeoutMinutes
    displayName: Time-out in minutes
    type: string
    default: '180'
  - name: maxParallel
    displayName: Operations at once
    type: string
    default: '10'
  - name: name
    displayName: Start of the stages' names
    type: string
    default: pools
  - name: dependsOn
    displayName: Stages to wait for
    type: object
    default: []
  - name: pool
    displayName: Agents
    type: object
    default:
      vmImage: ubuntu-latest

stages:
  - stage: ${{ parameters.name }}_plan
    dependsOn: ${{ parameters.dependsOn }}
    pool: ${{ parameters.pool }}
    jobs:
      - job: clusters
        steps:
          - checkout: self
          # Without waves, a cluster with a problem fails in its own job, and the others go on.
          - task: AksPoolsValidate@1
            name: list
            displayName: List clusters
            continueOnError: ${{ eq(parameters.waves, '') }}
            inputs:
              configFile: ${{ parameters.configFile }}
              stage: ${{ parameters.stage }}
              templateFile: ${{ parameters.templateFile }}
              parametersFile: ${{ parameters.parametersFile }}
              parameters: ${{ parameters.parameters }}
              secureParameters: ${{ parameters.secureParameters }}
              deployments: ${{ parameters.deployments }}
              expandVariables: ${{ parameters.expandVariables }}
              variables: ${{ parameters.variables }}
              subscriptionId: ${{ parameters.subscriptionId }}
              resourceGroupName: ${{ parameters.resourceGroupName }}
              location: ${{ parameters.location }}
              deploymentName: ${{ parameters.deploymentName }}
              clusterName: ${{ parameters.clusterName }}
              ignoreChanges: ${{ parameters.ignoreChanges }}
              onImmutableChange: ${{ parameters.onImmutableChange }}
              rebuild: ${{ parameters.rebuild }}
              maxSurge: ${{ parameters.maxSurge }}
              upgrade: ${{ parameters.upgrade }}
              deployTemplate: ${{ parameters.deployTemplate }}
              allow: ${{ parameters.allow }}
              ignoreFindings: ${{ parameters.ignoreFindings }}
              apiVersion: ${{ parameters.apiVersion }}
              keep: ${{ replace(replace(parameters.prune, 'False', '*'), 'True', parameters.keep) }}
              maxDeletions: ${{ parameters.maxDeletions }}
              workloadChecks: ${{ parameters.workloadChecks }}
              drain: ${{ parameters.drain }}
              cost: ${{ parameters.cost }}
              currency: ${{ parameters.currency }}
              pricesUrl: ${{ parameters.pricesUrl }}
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              azureResourceManagerConnection: ${{ parameters.azureResourceManagerConnection }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
          - script: exit 1
            displayName: Fail when no cluster was found
            condition: not(contains(variables['list.matrix'], 'clusterName'))
          # A deployment writes every cluster in its template, so the jobs would get in each other's way.
          - script: exit 1
            displayName: Fail when deployTemplate meets several clusters
            condition: and(${{ parameters.deployTemplate }}, contains(variables['list.matrix'], '},'))
          - script: exit 1
            displayName: Fail when there are more than 6 waves
            condition: lt(6, variables['list.waveCount'])

      - job: plan
        dependsOn: clusters
        strategy:
          matrix: $[ dependencies.clusters.outputs['list.matrix'] ]
        steps:
          - checkout: self
          - task: AksPoolsValidate@1
            inputs:
              configFile: ${{ parameters.configFile }}
              stage: ${{ parameters.stage }}
              templateFile: ${{ parameters.templateFile }}
              parametersFile: ${{ parameters.parametersFile }}
              parameters: ${{ parameters.parameters }}
              secureParameters: ${{ parameters.secureParameters }}
              deployments: ${{ parameters.deployments }}
              expandVariables: ${{ parameters.expandVariables }}
              variables: ${{ parameters.variables }}
              subscriptionId: ${{ parameters.subscriptionId }}
              resourceGroupName: ${{ parameters.resourceGroupName }}
              location: ${{ parameters.location }}
              deploymentName: ${{ parameters.deploymentName }}
              clusterName: $(clusterName)
              ignoreChanges: ${{ parameters.ignoreChanges }}
              onImmutableChange: ${{ parameters.onImmutableChange }}
              rebuild: ${{ parameters.rebuild }}
              maxSurge: ${{ parameters.maxSurge }}
              upgrade: ${{ parameters.upgrade }}
              deployTemplate: ${{ parameters.deployTemplate }}
              allow: ${{ parameters.allow }}
              ignoreFindings: ${{ parameters.ignoreFindings }}
              apiVersion: ${{ parameters.apiVersion }}
              keep: ${{ replace(replace(parameters.prune, 'False', '*'), 'True', parameters.keep) }}
              maxDeletions: ${{ parameters.maxDeletions }}
              workloadChecks: ${{ parameters.workloadChecks }}
              drain: ${{ parameters.drain }}
              cost: ${{ parameters.cost }}
              currency: ${{ parameters.currency }}
              pricesUrl: ${{ parameters.pricesUrl }}
              waves: ''
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              azureResourceManagerConnection: ${{ parameters.azureResourceManagerConnection }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
          - task: PublishPipelineArtifact@1
            displayName: Save the plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              artifact: ${{ parameters.name }}_plan_$(key)
          - task: PublishBuildArtifacts@1
            displayName: Save the plan (Server)
            condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
            inputs:
              PathtoPublish: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              ArtifactName: ${{ parameters.name }}_plan_$(key)

  - stage: ${{ parameters.name }}_apply
    dependsOn: ${{ parameters.name }}_plan
    # Without waves, runs although a cluster's plan failed: with no plan to fetch, it is not touched.
    # hasChanges speaks of pools alone, and the rest of the template may have changed.
    condition: >-
      and(
        not(canceled()),
        or(${{ eq(parameters.waves, '') }}, succeeded()),
        contains(dependencies.${{ parameters.name }}_plan.outputs['clusters.list.matrix'], 'clusterName'),
        not(and(${{ parameters.deployTemplate }}, contains(dependencies.${{ parameters.name }}_plan.outputs['clusters.list.matrix'], '},'))),
        or(eq(dependencies.${{ parameters.name }}_plan.outputs['clusters.list.hasChanges'], 'true'), ${{ parameters.deployTemplate }})
      )
    lockBehavior: sequential
    pool: ${{ parameters.pool }}
    jobs:
      # A deployment job cannot have a matrix, but its environment's checks hold the whole stage.
      - deployment: approve
        environment: ${{ parameters.approvalEnvironment }}
        strategy:
          runOnce:
            deploy:
              steps:
                - download: none

      - job: apply
        dependsOn: approve
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave1'] ]
        steps:
          - checkout: self
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: ${{ parameters.name }}_plan_$(key)
              targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: ${{ parameters.name }}_plan_$(key)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            inputs:
              configFile: ${{ parameters.configFile }}
              stage: ${{ parameters.stage }}
              templateFile: ${{ parameters.templateFile }}
              parametersFile: ${{ parameters.parametersFile }}
              parameters: ${{ parameters.parameters }}
              secureParameters: ${{ parameters.secureParameters }}
              deployments: ${{ parameters.deployments }}
              expandVariables: ${{ parameters.expandVariables }}
              variables: ${{ parameters.variables }}
              subscriptionId: ${{ parameters.subscriptionId }}
              resourceGroupName: ${{ parameters.resourceGroupName }}
              location: ${{ parameters.location }}
              deploymentName: ${{ parameters.deploymentName }}
              clusterName: $(clusterName)
              ignoreChanges: ${{ parameters.ignoreChanges }}
              onImmutableChange: ${{ parameters.onImmutableChange }}
              rebuild: ${{ parameters.rebuild }}
              maxSurge: ${{ parameters.maxSurge }}
              upgrade: ${{ parameters.upgrade }}
              deployTemplate: ${{ parameters.deployTemplate }}
              allow: ${{ parameters.allow }}
              ignoreFindings: ${{ parameters.ignoreFindings }}
              apiVersion: ${{ parameters.apiVersion }}
              workloadChecks: ${{ parameters.workloadChecks }}
              soakMinutes: ${{ parameters.soakMinutes }}
              drain: ${{ parameters.drain }}
              drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
              ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
              waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            condition: and(succeeded(), ${{ parameters.prune }})
            inputs:
              configFile: ${{ parameters.configFile }}
              stage: ${{ parameters.stage }}
              templateFile: ${{ parameters.templateFile }}
              parametersFile: ${{ parameters.parametersFile }}
              parameters: ${{ parameters.parameters }}
              secureParameters: ${{ parameters.secureParameters }}
              deployments: ${{ parameters.deployments }}
              expandVariables: ${{ parameters.expandVariables }}
              variables: ${{ parameters.variables }}
              subscriptionId: ${{ parameters.subscriptionId }}
              resourceGroupName: ${{ parameters.resourceGroupName }}
              location: ${{ parameters.location }}
              deploymentName: ${{ parameters.deploymentName }}
              clusterName: $(clusterName)
              ignoreChanges: ${{ parameters.ignoreChanges }}
              allow: ${{ parameters.allow }}
              ignoreFindings: ${{ parameters.ignoreFindings }}
              apiVersion: ${{ parameters.apiVersion }}
              keep: ${{ parameters.keep }}
              maxDeletions: ${{ parameters.maxDeletions }}
              workloadChecks: ${{ parameters.workloadChecks }}
              soakMinutes: ${{ parameters.soakMinutes }}
              drain: ${{ parameters.drain }}
              drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
              ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json

      - ${{ if ne(parameters.waves, '') }}:
          - job: apply_wave_2
            dependsOn: apply
            condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave2'], 'clusterName'))
            # The tasks have a deadline of their own, and say what is left when they reach it.
            timeoutInMinutes: 0
            strategy:
              matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave2'] ]
            steps:
              - checkout: self
              - task: DownloadPipelineArtifact@2
                displayName: Fetch the approved plan
                condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
              - task: DownloadBuildArtifacts@1
                displayName: Fetch the approved plan (Server)
                condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  downloadPath: $(Agent.TempDirectory)
              - task: AksPoolsDeployIncremental@1
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  onImmutableChange: ${{ parameters.onImmutableChange }}
                  rebuild: ${{ parameters.rebuild }}
                  maxSurge: ${{ parameters.maxSurge }}
                  upgrade: ${{ parameters.upgrade }}
                  deployTemplate: ${{ parameters.deployTemplate }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              - task: AksPoolsPruneOrphanPools@1
                condition: and(succeeded(), ${{ parameters.prune }})
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  keep: ${{ parameters.keep }}
                  maxDeletions: ${{ parameters.maxDeletions }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ parameters.waves }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json

          - job: apply_wave_3
            dependsOn: apply_wave_2
            condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave3'], 'clusterName'))
            # The tasks have a deadline of their own, and say what is left when they reach it.
            timeoutInMinutes: 0
            strategy:
              matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave3'] ]
            steps:
              - checkout: self
              - task: DownloadPipelineArtifact@2
                displayName: Fetch the approved plan
                condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
              - task: DownloadBuildArtifacts@1
                displayName: Fetch the approved plan (Server)
                condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  downloadPath: $(Agent.TempDirectory)
              - task: AksPoolsDeployIncremental@1
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  onImmutableChange: ${{ parameters.onImmutableChange }}
                  rebuild: ${{ parameters.rebuild }}
                  maxSurge: ${{ parameters.maxSurge }}
                  upgrade: ${{ parameters.upgrade }}
                  deployTemplate: ${{ parameters.deployTemplate }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              - task: AksPoolsPruneOrphanPools@1
                condition: and(succeeded(), ${{ parameters.prune }})
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  keep: ${{ parameters.keep }}
                  maxDeletions: ${{ parameters.maxDeletions }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ parameters.waves }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json

          - job: apply_wave_4
            dependsOn: apply_wave_3
            condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave4'], 'clusterName'))
            # The tasks have a deadline of their own, and say what is left when they reach it.
            timeoutInMinutes: 0
            strategy:
              matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave4'] ]
            steps:
              - checkout: self
              - task: DownloadPipelineArtifact@2
                displayName: Fetch the approved plan
                condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
              - task: DownloadBuildArtifacts@1
                displayName: Fetch the approved plan (Server)
                condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  downloadPath: $(Agent.TempDirectory)
              - task: AksPoolsDeployIncremental@1
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  onImmutableChange: ${{ parameters.onImmutableChange }}
                  rebuild: ${{ parameters.rebuild }}
                  maxSurge: ${{ parameters.maxSurge }}
                  upgrade: ${{ parameters.upgrade }}
                  deployTemplate: ${{ parameters.deployTemplate }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              - task: AksPoolsPruneOrphanPools@1
                condition: and(succeeded(), ${{ parameters.prune }})
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  keep: ${{ parameters.keep }}
                  maxDeletions: ${{ parameters.maxDeletions }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ parameters.waves }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json

          - job: apply_wave_5
            dependsOn: apply_wave_4
            condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave5'], 'clusterName'))
            # The tasks have a deadline of their own, and say what is left when they reach it.
            timeoutInMinutes: 0
            strategy:
              matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave5'] ]
            steps:
              - checkout: self
              - task: DownloadPipelineArtifact@2
                displayName: Fetch the approved plan
                condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
              - task: DownloadBuildArtifacts@1
                displayName: Fetch the approved plan (Server)
                condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  downloadPath: $(Agent.TempDirectory)
              - task: AksPoolsDeployIncremental@1
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  onImmutableChange: ${{ parameters.onImmutableChange }}
                  rebuild: ${{ parameters.rebuild }}
                  maxSurge: ${{ parameters.maxSurge }}
                  upgrade: ${{ parameters.upgrade }}
                  deployTemplate: ${{ parameters.deployTemplate }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              - task: AksPoolsPruneOrphanPools@1
                condition: and(succeeded(), ${{ parameters.prune }})
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  keep: ${{ parameters.keep }}
                  maxDeletions: ${{ parameters.maxDeletions }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ parameters.waves }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json

          - job: apply_wave_6
            dependsOn: apply_wave_5
            condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave6'], 'clusterName'))
            # The tasks have a deadline of their own, and say what is left when they reach it.
            timeoutInMinutes: 0
            strategy:
              matrix: $[ stageDependencies.${{ parameters.name }}_plan.clusters.outputs['list.wave6'] ]
            steps:
              - checkout: self
              - task: DownloadPipelineArtifact@2
                displayName: Fetch the approved plan
                condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  targetPath: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)
              - task: DownloadBuildArtifacts@1
                displayName: Fetch the approved plan (Server)
                condition: and(succeeded(), ne(variables['System.ServerType'], 'Hosted'))
                inputs:
                  artifactName: ${{ parameters.name }}_plan_$(key)
                  downloadPath: $(Agent.TempDirectory)
              - task: AksPoolsDeployIncremental@1
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  onImmutableChange: ${{ parameters.onImmutableChange }}
                  rebuild: ${{ parameters.rebuild }}
                  maxSurge: ${{ parameters.maxSurge }}
                  upgrade: ${{ parameters.upgrade }}
                  deployTemplate: ${{ parameters.deployTemplate }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ replace(replace(parameters.prune, 'True', ''), 'False', parameters.waves) }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
              - task: AksPoolsPruneOrphanPools@1
                condition: and(succeeded(), ${{ parameters.prune }})
                inputs:
                  configFile: ${{ parameters.configFile }}
                  stage: ${{ parameters.stage }}
                  templateFile: ${{ parameters.templateFile }}
                  parametersFile: ${{ parameters.parametersFile }}
                  parameters: ${{ parameters.parameters }}
                  secureParameters: ${{ parameters.secureParameters }}
                  deployments: ${{ parameters.deployments }}
                  expandVariables: ${{ parameters.expandVariables }}
                  variables: ${{ parameters.variables }}
                  subscriptionId: ${{ parameters.subscriptionId }}
                  resourceGroupName: ${{ parameters.resourceGroupName }}
                  location: ${{ parameters.location }}
                  deploymentName: ${{ parameters.deploymentName }}
                  clusterName: $(clusterName)
                  ignoreChanges: ${{ parameters.ignoreChanges }}
                  allow: ${{ parameters.allow }}
                  ignoreFindings: ${{ parameters.ignoreFindings }}
                  apiVersion: ${{ parameters.apiVersion }}
                  keep: ${{ parameters.keep }}
                  maxDeletions: ${{ parameters.maxDeletions }}
                  workloadChecks: ${{ parameters.workloadChecks }}
                  soakMinutes: ${{ parameters.soakMinutes }}
                  drain: ${{ parameters.drain }}
                  drainTimeoutMinutes: ${{ parameters.drainTimeoutMinutes }}
                  ignorePodDisruptionBudgets: ${{ parameters.ignorePodDisruptionBudgets }}
                  waves: ${{ parameters.waves }}
                  window: ${{ parameters.window }}
                  freeze: ${{ parameters.freeze }}
                  timeoutMinutes: ${{ parameters.timeoutMinutes }}
                  maxParallel: ${{ parameters.maxParallel }}
                  azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
                  environment: ${{ parameters.environment }}
                  resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
                  authorityHost: ${{ parameters.authorityHost }}
                  planFile: $(Agent.TempDirectory)/${{ parameters.name }}_plan_$(key)/plan.json
