# The same targets as system.cmake, for a program that carries everything. FRAMEWISE_PARTS names a folder
# with include/, lib/, fonts/, qt-translations/ and Vera.ttf for the target, as scripts/kits.sh makes it.
enable_language(C)
set(FRAMEWISE_PARTS "$ENV{FRAMEWISE_PARTS}" CACHE PATH "Libraries, fonts and Qt's catalogues for the target")
foreach(part lib/libzip.a lib/libz.a lib/libgif.a lib/libtommath.a include/miniaudio.h include/stb_image.h include/toml++
             include/freetype fonts qt-translations)
    if(NOT EXISTS "${FRAMEWISE_PARTS}/${part}")
        string(APPEND missing "\n  ${part} in the folder FRAMEWISE_PARTS")
    endif()
endforeach()
# A second FreeType would clash with the one in a static Qt.
framewise_find_qt(BundledFreetype)

set(source ${PROJECT_BINARY_DIR}/libraries/headers.c)
file(CONFIGURE OUTPUT ${source} CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>
#define MINIAUDIO_IMPLEMENTATION
#include <miniaudio.h>
#undef STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>
]])
framewise_foreign_library(framewise_media ${FRAMEWISE_PARTS}/include ${source})
set_target_properties(framewise_media PROPERTIES AUTOMOC OFF)
target_compile_definitions(framewise_media PUBLIC ZIP_STATIC MA_NO_ENCODING MA_NO_ENGINE MA_NO_NODE_GRAPH
                           MA_NO_RESOURCE_MANAGER MA_NO_GENERATION MA_NO_NULL)
target_link_libraries(framewise_media INTERFACE Qt6::BundledFreetype ${FRAMEWISE_PARTS}/lib/libzip.a
                      ${FRAMEWISE_PARTS}/lib/libz.a ${FRAMEWISE_PARTS}/lib/libgif.a ${FRAMEWISE_PARTS}/lib/libtommath.a)
add_library(Framewise::Media ALIAS framewise_media)
add_library(Framewise::Gif ALIAS framewise_media)
