# Made by `npm run generate` from scripts/generated/pipeline-templates.ts.
# Plans, waits for approval if a cluster has work, then deploys and prunes.
parameters:
  - name: approvalEnvironment
    displayName: Environment that approves
    type: string
  - name: deployConnection
    displayName: Service connection after approval, if another
    type: string
    default: ''
  - name: after
    displayName: Name of the deployment that comes first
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
    type: string
    default: ''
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
    default: ''
  - name: rebuild
    displayName: Pools or nodes to rebuild
    type: string
    default: ''
  - name: maxSurge
    displayName: Extra nodes in a replacement
    type: string
    default: ''
  - name: upgrade
    displayName: What to upgrade
    type: string
    default: ''
  - name: deployTemplate
    displayName: Deploy the rest of the template
    type: string
    default: ''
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
    default: ''
  - name: workloadChecks
    displayName: Workload checks
    type: string
    default: ''
  - name: drain
    displayName: Who drains
    type: string
    default: ''
  - name: cost
    displayName: Price the plan
    type: string
    default: ''
  - name: currency
    displayName: Currency
    type: string
    default: ''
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
    default: ''
  - name: ignorePodDisruptionBudgets
    displayName: Ignore pod disruption budgets
    type: string
    default: ''
  - name: timeoutMinutes
    displayName: Time-out in minutes
    type: string
    default: ''
  - name: maxParallel
    displayName: Operations at once
    type: string
    default: ''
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
  - name: env
    displayName: Environment variables of the tasks
    type: object
    default: {}

stages:
  - stage: ${{ parameters.name }}_plan
    ${{ if eq(parameters.after, '') }}:
      dependsOn: ${{ parameters.dependsOn }}
    ${{ if ne(parameters.after, '') }}:
      dependsOn:
        - ${{ parameters.after }}_plan
        - ${{ parameters.after }}_apply
      # A stage is skipped when it has nothing to do, but also when its approval times out.
      condition: >-
        and(
          not(canceled()),
          eq(dependencies.${{ parameters.after }}_plan.result, 'Succeeded'),
          or(eq(dependencies.${{ parameters.after }}_apply.result, 'Succeeded'), not(contains(dependencies.${{ parameters.after }}_plan.outputs['plan.plan.turn1'], 'clusterName'))),
          not(contains(convertToJson(dependencies), 'aksPoolsHeld'))
        )
    pool: ${{ parameters.pool }}
    jobs:
      - job: plan
        steps:
          - checkout: self
          - task: AksPoolsValidate@1
            name: plan
            env: ${{ parameters.env }}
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
              keep: ${{ parameters.keep }}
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
              prune: ${{ replace(parameters.prune, 'True', '') }}
              planFile: $(Agent.TempDirectory)/plan.json
          - bash: echo "##vso[task.logissue type=error]$PLAN_ROLLOUTERROR" && exit 1
            displayName: Refuse a plan that these jobs cannot carry out
            condition: ne(variables['plan.rolloutError'], '')
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), notIn(variables['plan.deferred'], '', '[]'))
          # A name can be published once in a run, so each attempt has its own.
          # After an error too: without waves, the clusters that the error is not about go on.
          - bash: echo "##vso[task.setvariable variable=name;isOutput=true]$(System.StageName)_$(System.StageAttempt)_$(System.JobAttempt)"
            name: artifact
            displayName: Name the plan
            condition: and(succeededOrFailed(), contains(variables['plan.turn1'], 'clusterName'))
          - task: PublishPipelineArtifact@1
            displayName: Save the plan
            condition: and(succeededOrFailed(), contains(variables['plan.turn1'], 'clusterName'), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              targetPath: $(Agent.TempDirectory)/plan.json
              artifact: $(artifact.name)
          - task: PublishBuildArtifacts@1
            displayName: Save the plan (Server)
            condition: and(succeededOrFailed(), contains(variables['plan.turn1'], 'clusterName'), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              PathtoPublish: $(Agent.TempDirectory)/plan.json
              ArtifactName: $(artifact.name)

  - stage: ${{ parameters.name }}_apply
    dependsOn: ${{ parameters.name }}_plan
    condition: and(not(canceled()), contains(dependencies.${{ parameters.name }}_plan.outputs['plan.plan.turn1'], 'clusterName'))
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
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn1'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))

      - job: apply_2
        dependsOn: apply
        condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn2'], 'clusterName'), not(contains(convertToJson(dependencies), 'aksPoolsHeld')))
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn2'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))

      - job: apply_3
        dependsOn: apply_2
        condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn3'], 'clusterName'), not(contains(convertToJson(dependencies), 'aksPoolsHeld')))
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn3'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))

      - job: apply_4
        dependsOn: apply_3
        condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn4'], 'clusterName'), not(contains(convertToJson(dependencies), 'aksPoolsHeld')))
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn4'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))

      - job: apply_5
        dependsOn: apply_4
        condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn5'], 'clusterName'), not(contains(convertToJson(dependencies), 'aksPoolsHeld')))
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn5'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))

      - job: apply_6
        dependsOn: apply_5
        condition: and(succeeded(), contains(stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn6'], 'clusterName'), not(contains(convertToJson(dependencies), 'aksPoolsHeld')))
        # The tasks have a deadline of their own, and say what is left when they reach it.
        timeoutInMinutes: 0
        strategy:
          matrix: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['plan.turn6'] ]
        variables:
          aksPoolsArtifact: $[ stageDependencies.${{ parameters.name }}_plan.plan.outputs['artifact.name'] ]
        steps:
          - checkout: self
            persistCredentials: true
          # The branch as it is now, within the plan that was approved: an older run never undoes a newer.
          - bash: git fetch --depth 1 origin "$BUILD_SOURCEBRANCH" && git checkout --detach FETCH_HEAD
            displayName: Take the newest commit
            condition: and(succeeded(), startsWith(variables['Build.SourceBranch'], 'refs/heads/'))
          - task: DownloadPipelineArtifact@2
            displayName: Fetch the approved plan
            condition: and(succeeded(), eq(variables['System.ServerType'], 'Hosted'))
            inputs:
              artifactName: $(aksPoolsArtifact)
              targetPath: $(Agent.TempDirectory)/$(aksPoolsArtifact)
          - task: DownloadBuildArtifacts@1
            displayName: Fetch the approved plan (Server)
            condition: and(succeeded(), not(eq(variables['System.ServerType'], 'Hosted')))
            inputs:
              artifactName: $(aksPoolsArtifact)
              downloadPath: $(Agent.TempDirectory)
          - task: AksPoolsDeployIncremental@1
            name: deploy
            condition: and(succeeded(), eq(variables['deploys'], 'true'))
            env: ${{ parameters.env }}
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
              waves: ${{ parameters.waves }}
              window: ${{ parameters.window }}
              freeze: ${{ parameters.freeze }}
              timeoutMinutes: ${{ parameters.timeoutMinutes }}
              maxParallel: ${{ parameters.maxParallel }}
              azureResourceManagerConnection: ${{ coalesce(parameters.deployConnection, parameters.azureResourceManagerConnection) }}
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - task: AksPoolsPruneOrphanPools@1
            name: prune
            condition: and(succeeded(), eq(variables['prunes'], 'true'), not(notIn(variables['deploy.deferred'], '', '[]')))
            env: ${{ parameters.env }}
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
              planFile: $(Agent.TempDirectory)/$(aksPoolsArtifact)/plan.json
          - bash: echo "##vso[task.setvariable variable=aksPoolsHeld;isOutput=true]true"
            name: hold
            displayName: Hold back later waves and stages
            condition: and(succeeded(), or(notIn(variables['deploy.deferred'], '', '[]'), notIn(variables['prune.deferred'], '', '[]')))
