# Calls Azure DevOps with the login of az: method, address, what to print, and more arguments.
devops() { az rest --resource 499b84ac-1321-427f-aa17-267ca6975798 --method "$1" --url "$2" --query "$3" -o tsv "${@:4}"; }
api="https://dev.azure.com/$organization/$project/_apis"
v='api-version=7.1-preview'
# Prints the id of what matches the filter in a collection, after making it from the body if nothing does.
ensure() {
  found=$(devops get "$api/$1" "value[?$2] | [0].id") || return
  if [ -n "$found" ]; then echo "$found"; else devops post "$api/${1%%\?*}?$v" id --body "$3"; fi
}
found=$(devops get "$api/git/repositories/$name_in_project?$v" "join(' ', [id, project.id, project.name])")
read -r repository_id project_id project_name <<<"$found"

# Adds a check to a resource: its kind and id, the check's name and type, and its settings.
check() {
  ensure "pipelines/checks/configurations?resourceType=$1&resourceId=$2&$v" "type.name=='$3'" \
    '{"resource": {"type": "'"$1"'", "id": "'"$2"'"}, "type": {"name": "'"$3"'", "id": "'"$4"'"}, "timeout": 43200, "settings": '"$5"'}' >/dev/null
}
connection() {
  ensure "serviceendpoint/endpoints?endpointNames=$1&$v" "authorization.parameters.serviceprincipalid=='$2'" '{
    "name": "'"$1"'", "type": "AzureRM", "url": "https://management.azure.com/",
    "authorization": {"scheme": "WorkloadIdentityFederation", "parameters": {"tenantid": "'"$tenant"'", "serviceprincipalid": "'"$2"'"}},
    "data": {"environment": "AzureCloud", "scopeLevel": "Subscription", "creationMode": "Manual", "subscriptionId": "'"$subscription"'", "subscriptionName": "'"$subscription"'"},
    "serviceEndpointProjectReferences": [{"name": "'"$1"'", "projectReference": {"id": "'"$project_id"'"}}]}'
}
trust() { devops get "$api/serviceendpoint/endpoints/$1?$v" 'to_string([authorization.parameters.{issuer: workloadIdentityFederationIssuer, subject: workloadIdentityFederationSubject}])'; }

pipeline() {
  ensure "pipelines?$v" "name=='pools-$1-$label'" '{"name": "pools-'"$1-$label"'",
    "configuration": {"type": "yaml", "path": "/.aks-pools/'"$1"'.yml", "repository": {"type": "azureReposGit", "id": "'"$repository_id"'"}}}'
}
permit() { devops patch "$api/pipelines/pipelinePermissions/$2?$v" resource.id --body '{"pipelines": [{"id": '"$1"', "authorized": true}]}' >/dev/null; }
plans=$(pipeline plan)
deploys=$(pipeline deploy)
drifts=$(pipeline drift)

set_up() {
  gate=$(ensure "distributedtask/environments?name=$environment&$v" "name=='$environment'" '{"name": "'"$environment"'"}')
  if [ "$approval" = true ]; then
    me=$(devops get "https://dev.azure.com/$organization/_apis/connectionData" authenticatedUser.id)
    check environment "$gate" Approval 8c6f20a7-a545-4486-9777-f762fafe0d4d '{"approvers": [{"id": "'"$me"'"}]}'
  fi

  # A connection needs its identity's id, and the identity then needs the connection's subject, so there are two deployments.
  make_identities
  reads=$(connection "$reader_connection" "$reader_client")
  writes=$(connection "$writer_connection" "$writer_client")
  check endpoint "$writes" 'Task Check' fe1de3ee-a436-41b4-bb20-f6eb4cb879a7 '{"displayName": "Branch control",
    "definitionRef": {"id": "86b05a0c-73e6-4f7d-b3cf-e38f3b39a75b", "name": "evaluatebranchProtection", "version": "0.0.1"},
    "inputs": {"allowedBranches": "refs/heads/'"$branch"'", "ensureProtectionOfBranch": "false"}}'
  reader_trust=$(trust "$reads")
  writer_trust=$(trust "$writes")
  make_identities readerTrust="$reader_trust" writerTrust="$writer_trust"
  grant
  for id in "$plans" "$deploys" "$drifts"; do permit "$id" "endpoint/$reads"; done
  permit "$deploys" "endpoint/$writes"
  permit "$deploys" "environment/$gate"
}
each_stage set_up

# Plans each pull request, without blocking it, and lets the build service comment there.
ensure "policy/configurations?$v" "settings.buildDefinitionId==\`$plans\`" '{
  "isEnabled": true, "isBlocking": false, "type": {"id": "0609b952-1397-4640-95ec-e00a01b2c241"},
  "settings": {"displayName": "Plan node pools", "buildDefinitionId": '"$plans"', "manualQueueOnly": false, "queueOnSourceUpdateOnly": false, "validDuration": 0,
    "scope": [{"repositoryId": "'"$repository_id"'", "refName": "refs/heads/'"$branch"'", "matchKind": "Exact"}]}}' >/dev/null
builder=$(devops get "https://vssps.dev.azure.com/$organization/_apis/identities" 'value[0].descriptor' \
  --url-parameters "$v" searchFilter=General "filterValue=$project_name Build Service ($organization)")
[ -n "$builder" ] || left+=("Allow the project's build service, which was not found, to Contribute to pull requests.")
[ -z "$builder" ] || devops post "https://dev.azure.com/$organization/_apis/accesscontrolentries/2e9eb7ed-3c0a-47d4-87c1-0ffdd275fd87?$v" count \
  --body '{"token": "repoV2/'"$project_id/$repository_id"'", "merge": true, "accessControlEntries": [{"descriptor": "'"$builder"'", "allow": 16384}]}' >/dev/null
finish
