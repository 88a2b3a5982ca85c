# Sourced by the other scripts. Everything here reports on standard error.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(g++ cmake ninja-build pkg-config libgl-dev qt6-base-dev qt6-multimedia-dev qt6-svg-dev
  qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqcustomplot-dev
  libqscintilla2-qt6-dev liblua5.4-dev libtomlplusplus-dev fonts-inter fonts-dejavu-core)
test_packages=(lua5.4 poppler-utils pulseaudio pulseaudio-utils)

# Installs those of the build's packages, and of the ones given, that are missing.
need() {
  command -v dpkg-query >/dev/null || return 0
  local missing=() sudo=() package
  for package in "${build_packages[@]}" "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build PRESET TARGET...
build() {
  local preset=$1
  shift
  [[ -f $root/build/$preset/build.ninja ]] || cmake -S "$root" --preset "$preset" >&2
  cmake --build "$root/build/$preset" --parallel "$(nproc)" --target "$@" >&2
}
