name: Check node pools for drift
on: { schedule: [cron: '17 6 * * 1-5'] }
jobs:
  drift:
    uses: YOUR-ORG/aks-pools/.github/workflows/drift.yml@v1
    permissions: { contents: read, id-token: write }
    with:
      subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
      tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
      client-id: ${{ vars.AKS_POOLS_READER_ID }}
