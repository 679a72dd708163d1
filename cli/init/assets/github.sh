# The workflows run from your copy of aks-pools. A private copy must be opened to its owner's other repositories.
gh api "repos/$source/commits/$commit" --silent || stop "$source has no commit $commit. Push it there."
if [ "$(gh api "repos/$source" --jq .private)" = true ] && [ "$(gh api "repos/$source/actions/permissions/access" --jq .access_level)" = none ]; then
  gh api -X PUT "repos/$source/actions/permissions/access" -f access_level="$(gh api "repos/$source" --jq '.owner.type | ascii_downcase')"
fi

# Only GitHub knows whether this repository's subjects hold ids, as in repo:OWNER@ID/REPO@ID.
prefix=$(gh api "repos/$repository/actions/oidc/customization/sub" --jq "if .use_default then .sub_claim_prefix // \"repo:$repository\" else \"\" end")
[ -n "$prefix" ] || stop "$repository has a subject template of its own. Put its subjects in this script."

# The environments come first, so that no writer ever exists without its guard. One that exists is left as it is.
guard() {
  gate="repos/$repository/environments/$environment"
  if [[ $(gh api "$gate" --silent 2>&1 || true) == *"HTTP 404"* ]]; then
    # Some of GitHub's plans refuse these rules, so what took effect is read back below.
    rules=(-X PUT --silent -F 'deployment_branch_policy[protected_branches]=false' -F 'deployment_branch_policy[custom_branch_policies]=true')
    if gh api "$gate" "${rules[@]}"; then gh api "$gate/deployment-branch-policies" -f name="$branch" --silent; fi
    [ "$approval" = false ] || gh api "$gate" "${rules[@]}" -f 'reviewers[][type]=User' -F "reviewers[][id]=$(gh api user --jq .id)" || true
  fi
  [ "$(gh api "$gate" --jq '.deployment_branch_policy != null')" = true ] ||
    echo "warning: $environment is open to every branch, so anyone who can push one can ask to act as the writer." >&2
  [ "$approval" = false ] || [ "$(gh api "$gate" --jq 'any(.protection_rules[]; .type == "required_reviewers")')" = true ] ||
    stop "Nobody has to approve $environment. Give it required reviewers, or set approval: false in aks-pools.yml and run init --force."
}
each_stage guard

job() { echo "{\"issuer\": \"https://token.actions.githubusercontent.com\", \"subject\": \"$prefix:$1\"}"; }
variable() { gh variable set "${variables}_$1" --repo "$repository" --body "$2"; }
set_up() {
  make_identities readerTrust="[$(job pull_request), $(job "ref:refs/heads/$branch")]" writerTrust="[$(job "environment:$environment")]"
  variable TENANT_ID "$tenant"
  variable SUBSCRIPTION_ID "$subscription"
  variable READER_ID "$reader_client"
  variable WRITER_ID "$writer_client"
  grant
}
each_stage set_up
finish
