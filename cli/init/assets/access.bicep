// The two identities of one stage, and their roles in one resource group. setup.sh deploys this file.
// Anyone who can push a branch can act as the reader, so it must never be able to change anything.

type trust = {
  issuer: string
  subject: string
}

@description('The repository and stage that the identities are for. It keeps their names apart from those of another.')
param repository string

@description('The clusters of this resource group whose pools the writer may change.')
param clusters string[]

@description('Those with Microsoft Entra ID. The user credentials of any other cluster are an administrator\'s, so the reader does not get them.')
param entraClusters string[]

@description('The jobs that may sign in as the reader.')
param readerTrust trust[] = []

@description('The jobs that may sign in as the writer.')
param writerTrust trust[] = []

@description('With writerPrincipal: the identities were made in another resource group, and only get roles in this one.')
param readerPrincipal string = ''
param writerPrincipal string = ''

@description('The writer upgrades the control plane or sets the autoscaler profile, both of which write the cluster.')
param writesCluster bool = false

@description('The writer ignores disruption budgets, and so deletes pods.')
param deletesPods bool = false

@description('The writer may restart a Deployment, and so run anything in the cluster.')
param patchesDeployments bool = false

@description('The writer deploys the whole template, and so is a Contributor of the resource group.')
param deploysTemplate bool = false

param location string = resourceGroup().location

var suffix = uniqueString(resourceGroup().id, toLower(repository))
var aks = 'Microsoft.ContainerService/managedClusters'
var builtInReader = subscriptionResourceId('Microsoft.Authorization/roleDefinitions', 'acdd72a7-3385-48ef-bd42-f606fba81ae7')
var contributor = subscriptionResourceId('Microsoft.Authorization/roleDefinitions', 'b24988ac-6180-42a0-ab88-20f7382dd24c')
var makesIdentities = empty(writerPrincipal)

// Data actions count only on a cluster with Azure RBAC. kubernetes-roles.yml has the same for the others.
var seeWorkloads = [
  '${aks}/nodes/read'
  '${aks}/pods/read'
  '${aks}/persistentvolumes/read'
  '${aks}/resourcequotas/read'
  '${aks}/storage.k8s.io/csinodes/read'
  '${aks}/policy/poddisruptionbudgets/read'
  '${aks}/apps/deployments/read'
  '${aks}/apps/statefulsets/read'
  '${aks}/apps/daemonsets/read'
  '${aks}/batch/cronjobs/read'
]

var writeCluster = [
  '${aks}/write'
  '${aks}/abort/action'
  'Microsoft.ManagedIdentity/userAssignedIdentities/assign/action'
  'Microsoft.OperationalInsights/workspaces/sharedkeys/read'
]

resource reader 'Microsoft.ManagedIdentity/userAssignedIdentities@2023-01-31' = if (makesIdentities) {
  name: 'aks-pools-reader-${suffix}'
  location: location
}

resource writer 'Microsoft.ManagedIdentity/userAssignedIdentities@2023-01-31' = if (makesIdentities) {
  name: 'aks-pools-writer-${suffix}'
  location: location
}

var readerId = makesIdentities ? reader.properties.principalId : readerPrincipal
var writerId = makesIdentities ? writer.properties.principalId : writerPrincipal

// Azure refuses to write two credentials of one identity at once.
@batchSize(1)
resource readerCredentials 'Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials@2023-01-31' = [
  for (job, index) in readerTrust: {
    parent: reader
    name: 'job-${index}'
    properties: { issuer: job.issuer, subject: job.subject, audiences: ['api://AzureADTokenExchange'] }
  }
]

@batchSize(1)
resource writerCredentials 'Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials@2023-01-31' = [
  for (job, index) in writerTrust: {
    parent: writer
    name: 'job-${index}'
    properties: { issuer: job.issuer, subject: job.subject, audiences: ['api://AzureADTokenExchange'] }
  }
]

resource capacityRole 'Microsoft.Authorization/roleDefinitions@2022-04-01' = {
  name: guid(suffix, 'capacity')
  properties: {
    roleName: 'aks-pools capacity reader ${suffix}'
    description: 'Reads sizes, quota, free addresses, locks and the state of AKS operations.'
    assignableScopes: [subscription().id]
    permissions: [
      {
        actions: [
          'Microsoft.Authorization/locks/read'
          'Microsoft.Compute/locations/usages/read'
          'Microsoft.Compute/skus/read'
          'Microsoft.ContainerService/locations/*/read'
          'Microsoft.Network/virtualNetworks/read'
          'Microsoft.Network/virtualNetworks/subnets/read'
          'Microsoft.Network/virtualNetworks/usages/read'
        ]
      }
    ]
  }
}

resource workloadsRole 'Microsoft.Authorization/roleDefinitions@2022-04-01' = {
  name: guid(suffix, 'workloads')
  properties: {
    roleName: 'aks-pools workload reader ${suffix}'
    description: 'Sees which pods a plan would move.'
    assignableScopes: [subscription().id]
    permissions: [{ actions: ['${aks}/listClusterUserCredential/action'], dataActions: seeWorkloads }]
  }
}

resource writerRole 'Microsoft.Authorization/roleDefinitions@2022-04-01' = {
  name: guid(suffix, 'writer')
  properties: {
    roleName: 'aks-pools writer ${suffix}'
    description: 'Changes, drains and deletes pools. Cannot delete the cluster.'
    assignableScopes: [subscription().id]
    permissions: [
      {
        actions: concat([
          '${aks}/agentPools/write'
          '${aks}/agentPools/abort/action'
          '${aks}/agentPools/upgradeNodeImageVersion/action'
          '${aks}/agentPools/delete'
          '${aks}/agentPools/machines/read'
          '${aks}/agentPools/deleteMachines/action'
          '${aks}/listClusterUserCredential/action'
          // These count only where setup.sh also assigns the role: on what the pools refer to.
          'Microsoft.Network/virtualNetworks/subnets/join/action'
          'Microsoft.Network/publicIPPrefixes/join/action'
          'Microsoft.Compute/proximityPlacementGroups/write'
        ], writesCluster ? writeCluster : [])
        // Azure RBAC has no action for an eviction alone: it counts as writing a pod.
        dataActions: concat(
          seeWorkloads,
          ['${aks}/nodes/write', '${aks}/pods/write'],
          ['${aks}/policy/poddisruptionbudgets/write', '${aks}/policy/poddisruptionbudgets/delete'],
          deletesPods ? ['${aks}/pods/delete'] : [],
          patchesDeployments ? ['${aks}/apps/deployments/write'] : []
        )
      }
    ]
  }
}

resource cluster 'Microsoft.ContainerService/managedClusters@2024-02-01' existing = [for name in clusters: { name: name }]

// The whole group, since a template may take a pool's values from another resource in it.
resource readerReads 'Microsoft.Authorization/roleAssignments@2022-04-01' = {
  name: guid(reader.id, builtInReader)
  properties: { roleDefinitionId: builtInReader, principalId: readerId, principalType: 'ServicePrincipal' }
}

resource writerReads 'Microsoft.Authorization/roleAssignments@2022-04-01' = {
  name: guid(writer.id, builtInReader)
  properties: { roleDefinitionId: builtInReader, principalId: writerId, principalType: 'ServicePrincipal' }
}

resource writerDeploys 'Microsoft.Authorization/roleAssignments@2022-04-01' = if (deploysTemplate) {
  name: guid(writer.id, contributor)
  properties: { roleDefinitionId: contributor, principalId: writerId, principalType: 'ServicePrincipal' }
}

resource readerSeesWorkloads 'Microsoft.Authorization/roleAssignments@2022-04-01' = [
  for (name, index) in clusters: if (contains(entraClusters, name)) {
    scope: cluster[index]
    name: guid(reader.id, workloadsRole.id, name)
    properties: { roleDefinitionId: workloadsRole.id, principalId: readerId, principalType: 'ServicePrincipal' }
  }
]

resource writerWrites 'Microsoft.Authorization/roleAssignments@2022-04-01' = [
  for (name, index) in clusters: {
    scope: cluster[index]
    name: guid(writer.id, writerRole.id, name)
    properties: { roleDefinitionId: writerRole.id, principalId: writerId, principalType: 'ServicePrincipal' }
  }
]

output readerClientId string = makesIdentities ? reader.properties.clientId : ''
output writerClientId string = makesIdentities ? writer.properties.clientId : ''
output readerPrincipalId string = readerId
output writerPrincipalId string = writerId
output capacityRole string = capacityRole.name
output writerRole string = writerRole.name
