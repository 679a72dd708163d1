# The file that the example pipelines read, at the top of the repository. They use the variables,
# connections and environment that init sets up for it in a repository named infra.
# With stages, add `stage: prod` to a step, and the stage to those names:
# AKS_POOLS_PROD_READER_ID, pools-reader-infra-prod, node-pools-prod.
template-file: infra/main.json
resource-group-name: rg-demo
keep: gpu*
