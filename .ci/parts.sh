# shellcheck shell=bash
# What .ci/run, .ci/desktop and .ci/web share. Each defines need_packages, and a function part_NAME for each part.

# The folder of roundup and roundup-lab for Linux.
programs=

on_a_display() { xvfb-run --auto-servernum --server-args "-screen 0 1280x1000x24 -noreset" "$@"; }

# Builds them from the working tree, unless they have been given or built already.
need_programs() {
  if [ -z "$programs" ]; then
    cargo build --locked --release --target-dir target
    programs=$PWD/target/release
  fi
}

# Prints the folder of these packages' programs, once they are in the cache.
from_conda_forge() {
  local folder
  folder=${ROUNDUP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sundown-roundup}/tools-$(cksum <<< "$*" | cut -d ' ' -f 1)
  if [ ! -f "$folder/.complete" ]; then
    rm -rf "$folder"
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$folder" "$@" >&2 || return
    touch "$folder/.complete"
  fi
  echo "$folder/bin"
}

# Ends the script if it lacks any of these parts.
require_parts() {
  local part
  for part in "$@"; do
    if ! declare -F "part_$part" > /dev/null; then
      echo "there is no part '$part'; there are: $(compgen -A function part_ | sed 's/^part_//' | xargs)" >&2
      exit 2
    fi
  done
}

# Takes the parts to run if none is named, and then the script's own arguments.
run_parts() {
  local part parts
  read -ra parts <<< "$1"
  shift
  if [ "${1:-}" = --programs ]; then
    programs=${2:?--programs needs a folder}
    shift 2
  fi
  [ $# -eq 0 ] || parts=("$@")
  require_parts "${parts[@]}"
  need_packages
  for part in "${parts[@]}"; do
    "part_$part"
  done
}
