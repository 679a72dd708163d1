# The actions chained in one job, with a check of your own before anything is deleted.
name: Deploy node pools step by step
on: workflow_dispatch
permissions: {}
concurrency: node-pools
jobs:
  pools:
    runs-on: ubuntu-latest
    environment: node-pools
    permissions: { contents: read, id-token: write }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - id: plan
        uses: YOUR-ORG/aks-pools/actions/validate@v1
        with:
          subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
          tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
          client-id: ${{ vars.AKS_POOLS_WRITER_ID }}

      - id: deploy
        if: steps.plan.outputs.has-changes == 'true'
        uses: YOUR-ORG/aks-pools/actions/deploy-incremental@v1
        with:
          subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
          tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
          client-id: ${{ vars.AKS_POOLS_WRITER_ID }}
          plan-file: ${{ steps.plan.outputs.plan-file }}

      - name: Check the new pools
        if: steps.plan.outputs.created != '[]'
        # Through the environment, an output stays text and never becomes part of the script.
        env:
          CREATED: ${{ steps.deploy.outputs.created }}
        run: echo "Your smoke test of $CREATED goes here."

      - if: steps.plan.outputs.orphans != '[]'
        uses: YOUR-ORG/aks-pools/actions/prune-orphan-pools@v1
        with:
          subscription-id: ${{ vars.AKS_POOLS_SUBSCRIPTION_ID }}
          tenant-id: ${{ vars.AKS_POOLS_TENANT_ID }}
          client-id: ${{ vars.AKS_POOLS_WRITER_ID }}
          plan-file: ${{ steps.plan.outputs.plan-file }}
