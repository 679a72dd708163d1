trigger: [main]
pr: none
stages:
  - template: /.aks-pools/templates/deploy.yml
    parameters:
      azureResourceManagerConnection: pools-reader-infra
      deployConnection: pools-writer-infra
      approvalEnvironment: node-pools
