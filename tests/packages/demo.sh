# shellcheck shell=bash
# What the checks in this folder share. scripts/check-packages runs them inside its fresh systems.

cookies=$(mktemp)

fail() {
  echo "Failed: $*" >&2
  exit 1
}

# Usage: expect WHAT EXPECTED ACTUAL
expect() {
  [[ $3 == "$2" ]] || fail "$1 is \"$3\", not \"$2\"."
  echo "ok: $1 is \"$2\""
}

browse() {
  curl --fail --silent --show-error --noproxy '*' --cookie "$cookies" --cookie-jar "$cookies" \
    --retry 60 --retry-delay 1 --retry-connrefused --header "Origin: $origin" "$origin/$1" "${@:2}"
}

# Reads a server's output as far as the host's link, and opens that.
open_host_link() {
  local line pattern='(http://[^/]+)/#/link/([[:alnum:]_-]+)'
  while IFS= read -r line; do
    [[ $line =~ $pattern ]] && break
    echo "$line"
  done
  [[ $line =~ $pattern ]] || fail "No link was printed."
  origin=${BASH_REMATCH[1]}
  browse api/links/open --json "{\"secret\":\"${BASH_REMATCH[2]}\"}" >/dev/null
}

tables() {
  browse api/home | jq '.tables | length'
}

type_of() {
  browse "$1" --output /dev/null --write-out '%{content_type}' | cut -d ';' -f 1
}

expect_demo() {
  local script
  script=$(browse '' | grep -o 'assets/[^"]*\.js' | sed -n 1p)
  expect "the client's type" text/javascript "$(type_of "$script")"
  expect "which tables are the demo" '[true]' "$(browse api/home | jq -c '[.tables[].demo]')"
}

# Runs a command that becomes a server, until it has served the demo.
expect_to_serve_demo() {
  local output server status=0
  exec {output}< <(exec "$@")
  server=$!
  open_host_link <&"$output"
  expect_demo
  kill "$server"
  wait "$server" || status=$?
  expect "the exit status after SIGTERM" 0 "$status"
}
