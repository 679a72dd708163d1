trigger: none
pr: none
schedules:
  - cron: 17 6 * * 1-5
    branches: { include: [main] }
    always: true
stages:
  - template: /.aks-pools/templates/drift.yml
    parameters:
      azureResourceManagerConnection: pools-reader-infra
