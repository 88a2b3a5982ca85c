# Sourced by the other scripts. Everything here reports on standard error.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
preset=${FRAMEWISE_PRESET:-release}
jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# Debian's packages. After a colon comes the program that the package provides, which is looked for
# on other systems. There, CMake names the libraries that are missing.
build_packages=(g++:c++ cmake:cmake ninja-build:ninja pkg-config libgl-dev qt6-base-dev qt6-multimedia-dev
  qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins
  libqcustomplot-dev libqscintilla2-qt6-dev liblua5.4-dev libtomlplusplus-dev fonts-inter fonts-dejavu-core
  libfreetype-dev libzip-dev libsndfile1-dev libstb-dev libgif-dev libtommath-dev ttf-bitstream-vera
  libavformat-dev libswscale-dev cmark-gfm:cmark-gfm)
test_packages=(lua5.4:lua5.4 locales:localedef librsvg2-bin:rsvg-convert poppler-utils:pdftotext
  pulseaudio:pulseaudio pulseaudio-utils:parec love:love xvfb:xvfb-run xauth libgl1-mesa-dri zip:zip ffmpeg:ffmpeg
  python3:python3 python3-numpy python3-pygame python3-pgzero python3-tk)

# Installs those of the build's packages, and of the ones given, that are missing. Without apt, it
# names the missing programs and stops.
need() {
  local missing=() sudo=(env) entry
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    for entry in "${build_packages[@]}" "$@"; do
      [[ $entry != *:* ]] || command -v "${entry#*:}" >/dev/null || missing+=("${entry#*:}")
    done
    ((${#missing[@]})) || return 0
    echo "Install these programs first: ${missing[*]}" >&2
    echo "The libraries that the build needs are listed in docs/development.md." >&2
    exit 1
  fi
  for entry in "${build_packages[@]}" "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "${entry%:*}" 2>/dev/null | grep -cx installed) != 0 ]] ||
      missing+=("${entry%:*}")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
    sudo=(sudo env)
  fi
  echo "Installing: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update >&2 || echo "Going on with the package lists that there are." >&2
  "${sudo[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# build PRESET TARGET...
build() {
  local preset=$1
  shift
  [[ -f $root/build/$preset/build.ninja ]] || cmake -S "$root" --preset "$preset" >&2
  cmake --build "$root/build/$preset" --parallel "$jobs" --target "$@" >&2
}
