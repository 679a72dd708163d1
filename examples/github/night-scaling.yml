# Takes the User pools of stage dev to zero for the night, and puts back what they had. Times are UTC.
name: Scale for the night
on:
  schedule:
    - cron: '0 20 * * 1-5'
    - cron: '0 6 * * 1-5'
permissions: {}
concurrency: night-scaling
jobs:
  scale:
    runs-on: ubuntu-latest
    environment: node-pools-dev
    permissions: { contents: read, id-token: write }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with: { persist-credentials: false }
      - if: github.event.schedule == '0 20 * * 1-5'
        uses: YOUR-ORG/aks-pools/actions/set-autoscaler@v1
        with:
          stage: dev
          subscription-id: ${{ vars.AKS_POOLS_DEV_SUBSCRIPTION_ID }}
          tenant-id: ${{ vars.AKS_POOLS_DEV_TENANT_ID }}
          client-id: ${{ vars.AKS_POOLS_DEV_WRITER_ID }}
          pool-name: '*'
          enabled: false
          count: 0
          until: 3d # Covers a weekend.
          # The pods are meant to stop, whatever their budgets say.
          workload-checks: 'off'
          ignore-pod-disruption-budgets: true
      - if: github.event.schedule == '0 6 * * 1-5'
        uses: YOUR-ORG/aks-pools/actions/set-autoscaler@v1
        with:
          stage: dev
          subscription-id: ${{ vars.AKS_POOLS_DEV_SUBSCRIPTION_ID }}
          tenant-id: ${{ vars.AKS_POOLS_DEV_TENANT_ID }}
          client-id: ${{ vars.AKS_POOLS_DEV_WRITER_ID }}
          pool-name: '*'
          restore: true
