cd "$(dirname "$0")"
export MSYS_NO_PATHCONV=1 # or Git Bash takes a resource id for a path
stop() { echo "error: $*" >&2; exit 1; }
left=()

[ "$(az cloud show --query name -o tsv)" = AzureCloud ] || stop "This script is for Azure's public cloud. Set the others up by hand."

current=$(az account show --query id -o tsv)

# Makes a place the one that the functions below work in.
enter() {
  IFS=/ read -r subscription group cluster <<<"$1"
  subscription=${subscription:-$current}
  at=(--subscription "$subscription" --resource-group "$group")
}
clusters() {
  named="?name=='$cluster'"
  az rest --url "/subscriptions/$subscription/resourceGroups/$group/providers/Microsoft.ContainerService/managedClusters?api-version=2024-02-01" \
    --query "value[${cluster:+$named}] | $1" -o tsv
}
assign() { az role assignment create --subscription "$subscription" --assignee-principal-type ServicePrincipal --assignee-object-id "$1" --role "$2" --scope "$3" -o none; }

# A slip in the last stage should be found before anything is made for the first.
find_clusters() {
  for place in "${places[@]}"; do
    enter "$place"
    all=$(clusters 'to_string([].name)')
    [ "$all" != '[]' ] || stop "There is no cluster ${cluster:+$cluster }in $group of subscription $subscription."
  done
}
each_stage find_clusters

# Deploys access.bicep to the current place. Arguments are further parameters.
deploy() {
  all=$(clusters 'to_string([].name)')
  entra=$(clusters 'to_string([?properties.aadProfile].name)')
  made=$(az deployment group create "${at[@]}" --name "aks-pools-access${stage:+-$stage}" --template-file access.bicep -o tsv \
    --query "properties.outputs | join(' ', [capacityRole, writerRole, readerPrincipalId, writerPrincipalId, readerClientId, writerClientId][].value)" \
    --parameters repository="$repository${stage:+/$stage}" clusters="$all" entraClusters="$entra" writesCluster="$writes_cluster" \
    deletesPods="$deletes_pods" patchesDeployments="$patches_deployments" deploysTemplate="$deploys_template" "$@")
  read -r capacity_role writer_role reader writer reader_client writer_client <<<"$made"
}

# Makes the stage's reader and writer, in its first place. Arguments are further parameters of access.bicep.
make_identities() {
  enter "${places[0]}"
  deploy "$@"
  tenant=$(az account show --subscription "$subscription" --query tenantId -o tsv)
}

# Applies kubernetes-roles.yml to a cluster, through run command or else with your own kubectl.
bind_roles() {
  fill="sed 's/READER_ID/$reader/; s/WRITER_ID/$writer/"
  [ "$deletes_pods" = true ] || fill+="; /# deletes_pods/d"
  [ "$patches_deployments" = true ] || fill+="; /# patches_deployments/d"
  apply="$fill' kubernetes-roles.yml | kubectl apply -f -"
  if [ -z "$(clusters "[?name=='$1' && properties.apiServerAccessProfile.disableRunCommand].name")" ]; then
    [ "$(az aks command invoke "${at[@]}" --name "$1" --file kubernetes-roles.yml --command "$apply" --query exitCode -o tsv)" != 0 ] || return 0
  fi
  own=$(mktemp -d)
  { az aks get-credentials "${at[@]}" --name "$1" --file "$own/config" -o none &&
    KUBECONFIG=$own/config bash -c "kubelogin convert-kubeconfig -l azurecli && $apply"; } ||
    left+=("As an administrator of $1, from a machine that reaches it, run in $PWD: $apply")
  rm -rf "$own"
}

# After make_identities, gives them their roles in every place: on the clusters, on what those refer to, and inside them.
grant() {
  for place in "${places[@]}"; do
    enter "$place"
    [ "$place" = "${places[0]}" ] || deploy readerPrincipal="$reader" writerPrincipal="$writer"
    for id in "$reader" "$writer"; do assign "$id" "$capacity_role" "/subscriptions/$subscription"; done
    linked=$(clusters '[].properties.agentPoolProfiles[].[vnetSubnetID, podSubnetID, nodePublicIPPrefixID, proximityPlacementGroupID][]' | sort -u)
    if [ "$writes_cluster" = true ]; then
      linked+=" $(clusters '[?identity.userAssignedIdentities].keys(identity.userAssignedIdentities)[]')"
      linked+=" $(clusters '[].properties.[addonProfiles.omsagent.config.logAnalyticsWorkspaceResourceID, securityProfile.defender.logAnalyticsWorkspaceResourceId][]')"
    fi
    for id in $linked; do
      assign "$writer" "$writer_role" "$id" || left+=("Give $writer the linked rights on $id. docs/reference/permissions.md lists them.")
    done

    names=$(clusters '[?properties.aadProfile && !(properties.aadProfile.enableAzureRBAC)].name')
    for name in $names; do bind_roles "$name"; done
    for name in $(clusters '[?!(properties.aadProfile)].name'); do
      echo "warning: $name has no Microsoft Entra ID, so the reader cannot see its pods, and only the writer checks them, after approval." >&2
    done
  done
}

finish() {
  for step in ${left[@]+"${left[@]}"}; do echo "Left for you: $step" >&2; done
  echo "Done${left[0]+, but for what is left for you above}. Commit the new files on a branch, and open a pull request."
}
