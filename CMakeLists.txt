cmake_minimum_required(VERSION 3.22)
project(Framewise VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Step through how things move in 2D programs")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
# Nearly all of a file's compile time goes on Qt's headers, so files are compiled in batches. Names in
# anonymous namespaces must therefore differ within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Files in a batch; 0 for a whole target")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

option(FRAMEWISE_STRICT "Treat compiler warnings as errors" OFF)
include(CTest)

# A browser and Windows have none of the libraries or fonts, so the builds for them carry their own.
if(EMSCRIPTEN OR WIN32)
    set(FRAMEWISE_STANDALONE ON)
endif()

# Everything that is missing is named at once.
set(missing "")
macro(framewise_find_qt)
    foreach(module ${ARGN})
        find_package(Qt6 6.4 QUIET COMPONENTS ${module})
        if(NOT Qt6${module}_FOUND)
            string(APPEND missing "\n  Qt ${module}, version 6.4 or later")
        endif()
    endforeach()
endmacro()
framewise_find_qt(Core Widgets Svg LinguistTools)
include(scripts/libraries.cmake)
if(FRAMEWISE_STANDALONE)
    include(scripts/standalone.cmake)
else()
    include(scripts/system.cmake)
endif()
# LÖVE's own font. It is built in, so that text is as wide on every computer.
find_file(FRAMEWISE_VERA_FONT Vera.ttf NO_CMAKE_FIND_ROOT_PATH HINTS ${FRAMEWISE_PARTS}
          PATH_SUFFIXES share/fonts/truetype/ttf-bitstream-vera share/fonts/TTF)
if(NOT FRAMEWISE_VERA_FONT)
    string(APPEND missing "\n  the font Bitstream Vera Sans, or the path of Vera.ttf in FRAMEWISE_VERA_FONT")
endif()
find_program(FRAMEWISE_CMARK cmark-gfm NO_CMAKE_FIND_ROOT_PATH)
if(NOT FRAMEWISE_CMARK)
    string(APPEND missing "\n  the program cmark-gfm")
endif()
if(missing)
    message(FATAL_ERROR "Framewise needs these, with their headers (see docs/development.md):${missing}")
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initializers leave the other members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        $<$<BOOL:${FRAMEWISE_STRICT}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC raises these falsely inside its own std::string and std::variant.
    add_compile_options(-Wno-maybe-uninitialized -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow)
endif()
add_compile_definitions(QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

# Sets a variable to the sources in the current folder and below.
macro(framewise_sources variable)
    file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS *.cpp *.h)
endmacro()

add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources/desktop)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
