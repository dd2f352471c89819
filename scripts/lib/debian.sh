# shellcheck shell=bash
# Makes fresh Debian 12 systems in folders, which reach the network as this machine does and share
# its download and compiler caches. Source this after steps.sh.

if ((EUID != 0)); then
  echo "Only root can make a Debian system in a folder. Run: sudo $0 $*" >&2
  exit 1
fi

cache=${XDG_CACHE_HOME:-$HOME/.cache}/earshot/debian
mkdir -p "$cache/apt/partial" "$cache/npm"

# What a fresh system borrows, as HERE:THERE and as NAME=VALUE.
shared_paths=("$cache/apt:/var/cache/apt/archives" "$cache/npm:/root/.npm")
shared_variables=()

share_with_fresh_systems() {
  local name compiled
  compiled=$(ccache --get-config cache_dir)
  mkdir -p "$compiled"
  # At its usual place, the Dockerfile's cache mount would cover it.
  shared_paths+=("$compiled:/var/cache/ccache")
  shared_variables+=(CCACHE_DIR=/var/cache/ccache "CCACHE_MAXSIZE=$(ccache --get-config max_size)")

  [[ ! -v CMAKE_TOOLCHAIN_FILE ]] || shared_paths+=("$CMAKE_TOOLCHAIN_FILE:$CMAKE_TOOLCHAIN_FILE")
  # ccache tells compilations apart by their locale.
  for name in CMAKE_{BUILD_PARALLEL_LEVEL,TOOLCHAIN_FILE} LANG LC_ALL {http,https,no}_proxy; do
    [[ ! -v $name ]] || shared_variables+=("$name=${!name}")
  done
}

# The lines of a sources.list for this machine's mirrors of Debian 12, if it has any.
debian_sources() {
  # shellcheck disable=SC2016 # These are apt's fields.
  apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
    awk '$3 ~ /^bookworm(-updates|-security)?$/ && !seen[$3]++'
}

copy_network_settings() {
  local root=$1 sources trusted=/etc/ssl/certs/ca-certificates.crt
  sources=$(debian_sources)
  [[ -z $sources ]] || echo "$sources" >"$root/etc/apt/sources.list"
  apt-config dump Acquire | awk 'tolower($1) ~ /proxy|::check-/' >"$root/etc/apt/apt.conf.d/network"
  install -D --mode 644 "$trusted" "$root$trusted"
  mkdir -p "$root/usr/local/share/ca-certificates"
  cp -RLT /usr/local/share/ca-certificates "$root/usr/local/share/ca-certificates"
  printf '%s\n' "registry=$(npm config get registry)" "cafile=$trusted" prefer-offline=true \
    >"$root/root/.npmrc"
}

# Our own mounts end with the program that made them. Still, rm would delete through anybody's.
remove_folder() {
  local folder mount
  folder=$(realpath --canonicalize-missing "$1")
  while read -r mount; do
    if [[ $(printf '%b/' "$mount") == "$folder"/* ]]; then
      echo "Something is mounted at $mount. Unmount it, then try again." >&2
      return 1
    fi
  done < <(findmnt --raw --noheadings --output TARGET)
  rm -rf --one-file-system "$folder"
}

bootstrap() {
  local root=$cache/bootstrap mirror
  announce "Bootstrapping Debian 12"
  mirror=$(debian_sources | awk '$3 == "bookworm" { print $2 }')
  remove_folder "$root"
  unshare --mount debootstrap --variant=minbase bookworm "$root" ${mirror:+"$mirror"}
  rm -f "$root"/var/cache/apt/archives/*.deb "$root"/var/lib/apt/lists/*_*
  # These systems are thrown away, so nothing in them needs to survive a power cut.
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
  tar --create --file "$root.tar" --directory "$root" .
  mv "$root.tar" "$cache/base.tar"
  remove_folder "$root"
}

# Makes the folder a minimal system, whatever it held.
fresh_system() {
  local root=$1
  [[ -f $cache/base.tar ]] || bootstrap
  remove_folder "$root"
  mkdir -p "$root"
  tar --extract --numeric-owner --file "$cache/base.tar" --directory "$root"
  # Debian's installer writes this, and debootstrap does not.
  echo '127.0.0.1 localhost' >"$root/etc/hosts"
  copy_network_settings "$root"
}

# Runs the function step_NAME for each name.
run_steps() {
  local step lock began
  for step; do
    declare -F "step_$step" >/dev/null && continue
    echo "There is no step \"$step\". The steps are: $(compgen -A function step_ | cut -c 6- | xargs)" >&2
    return 2
  done

  # A second run would delete the first one's system from under it.
  exec {lock}>"$cache/lock"
  flock --nonblock "$lock" || { echo "Waiting for another check to end." && flock "$lock"; }
  scripts/install systems
  share_with_fresh_systems
  for step; do
    announce "Step \"$step\""
    began=$SECONDS
    "step_$step"
    announce "Step \"$step\" passed in $((SECONDS - began)) s"
  done
}
