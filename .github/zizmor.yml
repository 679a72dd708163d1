rules:
  unpinned-uses:
    config:
      policies:
        # The examples follow this project's major tag. Everyone else's code is pinned to a commit.
        YOUR-ORG/aks-pools/*: ref-pin
        '*': hash-pin
  secrets-outside-env:
    # A plan is made before approval, so outside the environment. All the secrets are optional.
    ignore: [plan.yml, drift.yml, deploy.yml]
