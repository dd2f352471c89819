# shellcheck shell=bash
# The steps that the scripts share. Sourcing this moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

# nginx is there, and Debian gives it only to root's PATH.
PATH=$PATH:/usr/sbin

# Ninja's own choice is two more than the cores, which can exhaust a small server's memory.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

announce() {
  printf '\n== %s\n' "$*"
}

install_node_modules() {
  local installed=node_modules/.installed-lock.json
  cmp -s package-lock.json "$installed" && return
  announce "Installing the client's npm packages into node_modules"
  npm ci --include=dev --no-audit --no-fund
  cp package-lock.json "$installed"
}

build_client() {
  local page=build/share/earshot/web/index.html
  install_node_modules
  if [[ ! -f $page || -n $(find web-client package*.json -newer "$page" -print -quit) ]]; then
    announce "Building the client"
    npm run --silent build
  fi
}

build_with_tests() {
  local preset=$1
  announce "Building the server and its tests ($preset)"
  cmake --preset "$preset" --log-level=WARNING
  cmake --build --preset "$preset"
}
