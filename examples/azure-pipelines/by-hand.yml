# The tasks chained in one job, with a check of your own before anything is deleted.
trigger: none
pr: none
pool:
  vmImage: ubuntu-latest
jobs:
  - job: pools
    timeoutInMinutes: 0
    steps:
      - task: AksPoolsValidate@1
        name: plan
        inputs:
          azureResourceManagerConnection: pools-writer-infra

      - task: AksPoolsDeployIncremental@1
        name: deploy
        condition: and(succeeded(), eq(variables['plan.hasChanges'], 'true'))
        inputs:
          azureResourceManagerConnection: pools-writer-infra
          planFile: $(plan.planFile)

      - bash: echo "Your smoke test of $CREATED goes here."
        displayName: Check the new pools
        condition: and(succeeded(), ne(variables['plan.created'], '[]'))
        # Through the environment, an output stays text and never becomes part of the script.
        env:
          CREATED: $(deploy.created)

      - task: AksPoolsPruneOrphanPools@1
        condition: and(succeeded(), ne(variables['plan.orphans'], '[]'))
        inputs:
          azureResourceManagerConnection: pools-writer-infra
          planFile: $(plan.planFile)
