name: Deploy node pools
on: { push: { branches: [main] } }
jobs:
  deploy:
    concurrency: node-pools
    uses: YOUR-ORG/aks-pools/.github/workflows/deploy.yml@v1
    permissions: { contents: read, id-token: write }
    with:
      subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
      tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
      client-id: ${{ vars.AKS_POOLS_READER_ID }}
      deploy-client-id: ${{ vars.AKS_POOLS_WRITER_ID }}
      approval-environment: node-pools
