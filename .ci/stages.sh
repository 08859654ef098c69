# shellcheck shell=bash
# Running the stages of a check.

# stage COMMAND... runs it, and says how long it took.
stage() {
  local began=$SECONDS
  "$@"
  echo "== $* took $((SECONDS - began)) s, and ended at $SECONDS s"
}

# side_by_side STAGE STAGE, where one of them leaves a core idle. Fails if either does.
side_by_side() {
  stage "$1" &
  local first=$! status=0
  stage "$2" &
  wait "$!" || status=$?
  wait "$first" || status=$?
  return "$status"
}
