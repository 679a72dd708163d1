# Installs the newest node image every week, one pool at a time. It stops at the first pool whose
# workloads do not come back. Other differences from the template are deployed too.
name: Weekly node images
on:
  schedule: [{ cron: '0 3 * * 2' }]
  workflow_dispatch:
jobs:
  images:
    concurrency: node-pools
    uses: YOUR-ORG/aks-pools/.github/workflows/deploy.yml@v1
    permissions: { contents: read, id-token: write }
    with:
      upgrade: node-images
      prune: false
      soak-minutes: 5
      subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
      tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
      client-id: ${{ vars.AKS_POOLS_READER_ID }}
      deploy-client-id: ${{ vars.AKS_POOLS_WRITER_ID }}
      approval-environment: node-pools
