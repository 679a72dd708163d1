# Made by `npm run generate` from scripts/generated/pipeline-templates.ts.
# Shows the plan on a pull request. One from a fork is checked offline.
parameters:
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
  - name: name
    displayName: Start of the stages' names
    type: string
    default: review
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
  - stage: ${{ parameters.name }}
    dependsOn: ${{ parameters.dependsOn }}
    pool: ${{ parameters.pool }}
    jobs:
      - job: plan
        variables:
          # Only Azure Repos takes the comment. Elsewhere the plan is in the run's summary.
          aksPoolsComment: $[ eq(variables['Build.Repository.Provider'], 'TfsGit') ]
        steps:
          - checkout: self
          - task: AksPoolsValidate@1
            condition: and(succeeded(), not(eq(variables['System.PullRequest.IsFork'], 'True')))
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
              comment: $(aksPoolsComment)
          # For a fork the agent skips every task that names a service connection, so this one names none.
          - task: AksPoolsValidate@1
            displayName: Validate offline
            condition: and(succeeded(), eq(variables['System.PullRequest.IsFork'], 'True'))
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
              azureResourceManagerConnection: ''
              environment: ${{ parameters.environment }}
              resourceManagerUrl: ${{ parameters.resourceManagerUrl }}
              authorityHost: ${{ parameters.authorityHost }}
              offline: 'true'
              restoreModules: 'true'
