cmake_minimum_required(VERSION 3.22)
project(Framewise VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Step through how things move in 2D programs")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

option(FRAMEWISE_STRICT "Treat compiler warnings as errors" OFF)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets PrintSupport Multimedia Svg LinguistTools)
find_package(tomlplusplus REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
find_package(PkgConfig REQUIRED)
# The C++ build raises Lua's errors as exceptions, so destructors run when a script fails.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initializers leave the other members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers
                        $<$<BOOL:${FRAMEWISE_STRICT}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises these falsely inside its own std::string and std::variant.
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
