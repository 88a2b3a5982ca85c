# Sourced by scripts/web and scripts/windows. Builds a Qt kit for another system from Debian 13's sources,
# inside a Debian 13 root that has the compilers. Both stay outside the checkout, and are made only once.
kits=${FRAMEWISE_KITS:-${XDG_CACHE_HOME:-$HOME/.cache}/framewise}
debian=$kits/debian13
as_root=(env)
((EUID == 0)) || as_root=(sudo env)

# in_debian SHELL_CODE: the checkout is at its usual path there.
in_debian() {
  "${as_root[@]}" unshare --mount bash -c '
    mkdir -p "$1$2" && mount --bind "$2" "$1$2" && mount --rbind /dev "$1/dev" && mount --rbind /proc "$1/proc" &&
    exec chroot "$1" env -u TMPDIR HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 EMSDK=/kits/emsdk \
      DEBIAN_FRONTEND=noninteractive bash -euo pipefail -c "cd \"\$0\"; $3" "$2"' - "$debian" "$root" "$1"
}

# once NAME SHELL_CODE
once() {
  [[ -f $debian/kits/done/$1 ]] || in_debian "mkdir -p /kits/done; $2; touch /kits/done/$1" >&2
}

make_debian() {
  if [[ ! -d $debian/kits ]]; then
    need debootstrap:debootstrap debian-archive-keyring
    mkdir -p "$kits"
    "${as_root[@]}" debootstrap --variant=minbase trixie "$debian" >&2
  fi
  once host "sed -i 'p; s/^deb /deb-src /' /etc/apt/sources.list; apt-get update
    apt-get install -y --no-install-recommends cmake ninja-build g++ pkgconf dpkg-dev qt6-base-dev qt6-tools-dev \
      qt6-l10n-tools qt6-translations-l10n libtomlplusplus-dev libstb-dev fonts-inter fonts-dejavu-core ttf-bitstream-vera zip"
  once headers "apt-get install -y --no-install-recommends libminiaudio-dev fonttools"
  once markdown "apt-get update; apt-get install -y --no-install-recommends cmark-gfm"
  once sources "mkdir -p /kits/sources; cd /kits/sources
    for name in qt6-base qt6-svg qscintilla2 qcustomplot lua5.4 zlib libzip giflib libtommath; do
      apt-get source --download-only \$name || ls \${name}_*.orig.tar.*
    done"
}

# make_qt KIT CONFIGURE_OPTIONS
make_qt() {
  once "$1-qtbase" "mkdir -p /kits/work/$1/{qtbase,qtbase-build}; cd /kits/work/$1
    tar -xf /kits/sources/qt6-base_*.orig.tar.xz --strip-components=1 -C qtbase; cd qtbase-build
    ../qtbase/configure -prefix /kits/$1 -qt-host-path /usr -release -optimize-size -static -unity-build -no-pch \
      -nomake tests -nomake examples -no-dbus -no-libjpeg -no-ico -no-pkg-config \
      -no-feature-{sql,network,xml,concurrent,printsupport,textodfwriter,textmarkdownreader,textmarkdownwriter} \
      -no-feature-{mdiarea,wizard,calendarwidget,dockwidget,fontdialog,colordialog,lcdnumber,dial,vulkan} \
      $2 -DQT_HOST_PATH_CMAKE_DIR=/usr/lib/\$(gcc -dumpmachine)/cmake
    cmake --build . --parallel $jobs; cmake --install ."
  once "$1-qtsvg" "mkdir -p /kits/work/$1/{qtsvg,qtsvg-build}; cd /kits/work/$1
    tar -xf /kits/sources/qt6-svg_*.orig.tar.xz --strip-components=1 -C qtsvg; cd qtsvg-build
    /kits/$1/bin/qt-configure-module ../qtsvg; cmake --build . --parallel $jobs; cmake --install ."
}

# make_parts KIT FONT...: what scripts/standalone.cmake asks for, and the licences.
make_parts() {
  local kit=$1 parts=/kits/$1-parts
  shift
  once "$kit-libraries" "mkdir -p /kits/work/$kit/{zlib,giflib,libzip,libtommath} $parts/{include,lib}; cd /kits/work/$kit
    for name in zlib giflib libzip libtommath; do
      tar -xf /kits/sources/\${name}_*.orig.tar.* --strip-components=1 -C \$name
    done
    echo 'cmake_minimum_required(VERSION 3.22)
      project(parts C)
      file(GLOB sources zlib/[a-fh-z]*.c)
      add_library(z STATIC \${sources})
      add_library(gif STATIC giflib/egif_lib.c giflib/gif_err.c giflib/gif_hash.c giflib/gifalloc.c
                  giflib/openbsd-reallocarray.c)
      file(GLOB sources libtommath/bn_*.c)
      add_library(tommath STATIC \${sources})' >CMakeLists.txt
    /kits/$kit/bin/qt-cmake -G Ninja -B small-build -DCMAKE_BUILD_TYPE=MinSizeRel; cmake --build small-build
    cp small-build/*.a $parts/lib; cp zlib/{zlib,zconf}.h giflib/gif_lib.h libtommath/tommath.h $parts/include
    /kits/$kit/bin/qt-cmake -G Ninja -S libzip -B libzip-build -DCMAKE_BUILD_TYPE=MinSizeRel --install-prefix $parts \
      -DZLIB_INCLUDE_DIR=$parts/include -DZLIB_LIBRARY=$parts/lib/libz.a -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
      -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF
    cmake --build libzip-build --target install"
  # The fonts keep the Latin, Greek and Cyrillic letters, and the signs.
  once "$kit-parts" "mkdir -p $parts/{fonts,qt-translations,licences}; cd $parts
    cp -r /usr/include/{toml++,miniaudio.h,stb/stb_image.h} include; cp /usr/include/stb/stb_vorbis.[ch] include/stb_vorbis.c
    cp -r /kits/work/$kit/qtbase/src/3rdparty/freetype/include/* include
    cp /usr/share/qt6/translations/qtbase_{de,es,fr}.qm qt-translations; cp /usr/share/fonts/*/*/Vera.ttf .
    for font in Inter-{Regular,Italic,SemiBold,Bold}.otf $*; do
      fonttools subset /usr/share/fonts/*/*/\$font --output-file=fonts/\$font --layout-features+=tnum --name-IDs='*' \
        --notdef-outline --unicodes=0-24F,2B0-45F,1D2C-1D6A,2000-22FF,25A0-27BF
    done
    for name in qt6-base qt6-svg qcustomplot lua5.4 zlib libzip giflib libtommath; do
      tar -xOf /kits/sources/\${name}_*.debian.tar.xz debian/copyright >licences/\$name.txt
    done
    tar -xOf /kits/sources/qscintilla2_*.orig.tar.xz --wildcards '*/LICENSE' '*/License.txt' >licences/qscintilla.txt
    for name in libtomlplusplus-dev libstb-dev libminiaudio-dev fonts-inter fonts-dejavu-core ttf-bitstream-vera; do
      cp /usr/share/doc/\$name/copyright licences/\$name.txt
    done
    for name in GPL-2 LGPL-3 Apache-2.0; do cp /usr/share/common-licenses/\$name licences/\$name.txt; done"
}

# build_for KIT TARGET...: with the kit in FRAMEWISE_KIT, or else with one that is made here.
build_for() {
  local kit=$1
  shift
  if [[ -n ${FRAMEWISE_KIT:-} ]]; then
    parts=$FRAMEWISE_PARTS
    build "$kit" "$@"
    return
  fi
  "make_${kit}_kit"
  parts=$debian/kits/$kit-parts
  in_debian "export FRAMEWISE_KIT=/kits/$kit FRAMEWISE_PARTS=/kits/$kit-parts
    for name in lua5.4:LUA qcustomplot:QCUSTOMPLOT qscintilla2:QSCINTILLA; do
      export FRAMEWISE_\${name#*:}_ARCHIVE=\$(echo /kits/sources/\${name%:*}_*.orig.tar.*)
    done
    trap 'chown -R $(id -u):$(id -g) build/$kit; chown $(id -u):$(id -g) build' EXIT
    [[ -f build/$kit/build.ninja ]] || cmake --preset $kit
    cmake --build build/$kit --parallel $jobs --target $* -- -k 0" >&2
}

# copy_licences FOLDER
copy_licences() {
  mkdir -p "$1"
  cp "$parts"/licences/* "$1"
  cp "$root/LICENSE" "$1/framewise.txt"
}

make_web_kit() {
  make_debian
  # Qt looks for Emscripten in an emsdk's layout.
  once emscripten "apt-get install -y --no-install-recommends emscripten
    mkdir -p /kits/emsdk/upstream; ln -sfn /usr/share/emscripten /kits/emsdk/upstream/emscripten
    echo \"EMSCRIPTEN_ROOT = emsdk_path + '/upstream/emscripten'\" >/kits/emsdk/.emscripten"
  make_qt web "-platform wasm-emscripten -feature-wasm-exceptions -no-gif -no-feature-testlib --"
  # Qt brings the plain DejaVu fonts to a page itself.
  make_parts web DejaVuSansMono-Bold.ttf
  # A page shows few of Qt's standard icons, and needs DejaVu Sans only for the letters that Inter lacks.
  once web-qt-resources "mkdir -p /kits/web-parts/{qstyle/images,wasmfonts}; cd /kits/web-parts
    qt=/kits/work/web/qtbase/src
    cp \$qt/widgets/styles/images/{question,warning,toolbar-ext-h}-*.png qstyle/images
    cp \$qt/3rdparty/wasm/DejaVuSansMono.ttf wasmfonts
    fonttools subset \$qt/3rdparty/wasm/DejaVuSans.ttf --output-file=wasmfonts/DejaVuSans.ttf --name-IDs='*' \
      --notdef-outline --unicodes='*' --no-hinting"
}

make_windows_kit() {
  make_debian
  once mingw "apt-get install -y --no-install-recommends g++-mingw-w64-x86-64-posix
    printf 'set(%s)\n' 'CMAKE_SYSTEM_NAME Windows' 'CMAKE_SYSTEM_PROCESSOR AMD64' \
      'CMAKE_C_COMPILER x86_64-w64-mingw32-gcc' 'CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++' \
      'CMAKE_RC_COMPILER x86_64-w64-mingw32-windres' 'CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32' \
      'CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY' 'CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY' >/kits/mingw.cmake"
  # Debian's archive of Qt lacks the headers for graphics tablets.
  make_qt windows "-xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- -no-opengl \
    -no-feature-tabletevent -- -DCMAKE_TOOLCHAIN_FILE=/kits/mingw.cmake"
  make_parts windows DejaVuSans.ttf DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf
}
