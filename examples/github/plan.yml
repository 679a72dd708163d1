name: Plan node pools
on: pull_request
jobs:
  plan:
    uses: YOUR-ORG/aks-pools/.github/workflows/plan.yml@v1
    permissions: { contents: read, id-token: write, pull-requests: write }
    with:
      subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
      tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
      client-id: ${{ vars.AKS_POOLS_READER_ID }}
