trigger: none
stages:
  - template: /.aks-pools/templates/plan.yml
    parameters:
      azureResourceManagerConnection: pools-reader-infra
