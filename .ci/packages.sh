# shellcheck shell=bash
# Installing what a check needs, on a machine that may be new.

# need_packages DEBIAN-PACKAGE...
need_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# need_from_conda_forge NAME PACKAGE... puts their programs in target/NAME/bin.
need_from_conda_forge() {
  local prefix=$PWD/target/$1
  [[ $(cat "$prefix/packages" 2>/dev/null) == "${*:2}" ]] && return
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" -c conda-forge "${@:2}"
  echo "${*:2}" >"$prefix/packages"
}

# The browser, its driver, and the fonts with which pages are measured.
need_chromium() {
  need_packages chromium chromium-driver chromium-headless-shell fonts-dejavu-core fonts-noto-cjk \
    fonts-noto-core
}
