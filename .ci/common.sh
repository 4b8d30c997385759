# shellcheck shell=bash
# What .ci/run and .ci/full share. A step is a function named step_NAME.

# run_steps ALL_STEPS [STEP...] runs the steps that are named, or else all.
run_steps() {
  local all step
  read -ra all <<<"$1"
  shift
  [ $# -gt 0 ] || set -- "${all[@]}"
  for step; do
    [[ " ${all[*]} " == *" $step "* ]] || { echo "no step '$step'; the steps are: ${all[*]}" >&2; exit 2; }
  done
  for step; do
    printf '\n== %s (%d s)\n' "$step" "$SECONDS"
    "step_$step"
  done
  printf '\n== done (%d s)\n' "$SECONDS"
}

# These tools run for moments, so optimising them would only waste time.
need_cargo_tool() {
  command -v "$1" >/dev/null || CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --locked "$1"
}

# need_package PACKAGE PROGRAM... installs one of Debian's packages, unless any of the programs is there.
need_package() {
  local package=$1 program as_root=(env)
  shift
  for program; do ! command -v "$program" >/dev/null || return 0; done
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq "$package" fonts-dejavu-core
}
