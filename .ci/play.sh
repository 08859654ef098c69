# shellcheck shell=bash
# A player made of curl, for checking a server that was built some other way. Needs $scratch.

port=$((20000 + $$ % 10000))
site=http://127.0.0.1:$port

browse() {
  curl -fsSL --noproxy '*' -b "${scratch:?}/cookies" -c "$scratch/cookies" "$@"
}

await_server() {
  browse --retry 60 --retry-delay 1 --retry-connrefused "$site/healthz" >/dev/null 2>&1
}

# shows TEXT CURL-ARGUMENTS...
shows() {
  local page
  page=$(browse "${@:2}")
  [[ $page == *"$1"* ]] || {
    echo "expected \"$1\" in: $page" >&2
    return 1
  }
}

# first_match PATTERN URL. The page is read whole: curl fails if a pipe closes on it early.
first_match() {
  local page
  page=$(browse "$2")
  [[ $page =~ $1 ]] && echo "${BASH_REMATCH[0]}"
}

# Leaves 2/2 to Optimal, whose toughest reply takes one stone.
begin_game() {
  await_server
  shows --paper "$site$(first_match '/static/nim[^"]*' "$site/")"
  game=$(browse -o /dev/null -w '%{url_effective}' -d heaps=2,5 -d opponent=optimal "$site/new")
  shows 'Computer took 1' -d action=take -d revision=1 -d move=B3 "$game"
}

finish_game() {
  await_server
  local heaps=AB
  shows 'took 3 from heap B' "$site/"
  [[ $(browse "$game") == *'Computer took 1 from heap B'* ]] || heaps=BA
  browse -o /dev/null -d action=take -d revision=2 -d "move=${heaps:0:1}1" "$game"
  local last
  last=$(first_match 'name="move" value="[AB]1"' "$game")
  shows 'You win!' -d action=take -d revision=3 -d "move=${last: -3:2}" "$game"
}
