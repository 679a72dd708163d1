# Takes the User pools of stage dev to zero for the night, and puts back what they had. Times are UTC.
trigger: none
pr: none
schedules:
  - cron: 0 20 * * 1-5
    displayName: night
    branches: { include: [main] }
    always: true
  - cron: 0 6 * * 1-5
    displayName: morning
    branches: { include: [main] }
    always: true
pool:
  vmImage: ubuntu-latest
steps:
  - task: AksPoolsSetAutoscaler@1
    condition: eq(variables['Build.CronSchedule.DisplayName'], 'night')
    inputs:
      azureResourceManagerConnection: pools-writer-infra-dev
      stage: dev
      poolName: '*'
      enabled: false
      count: 0
      until: 3d # Covers a weekend.
      # The pods are meant to stop, whatever their budgets say.
      workloadChecks: 'off'
      ignorePodDisruptionBudgets: true
  - task: AksPoolsSetAutoscaler@1
    condition: eq(variables['Build.CronSchedule.DisplayName'], 'morning')
    inputs:
      azureResourceManagerConnection: pools-writer-infra-dev
      stage: dev
      poolName: '*'
      restore: true
