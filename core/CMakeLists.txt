framewise_sources(sources)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "/windows\\.cpp$")
endif()
add_library(framewise_core STATIC ${sources})
target_include_directories(framewise_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(framewise_core PUBLIC Qt6::Core PRIVATE Framewise::Lua tomlplusplus::tomlplusplus PkgConfig::MEDIA)
# In a batch of files GCC reaches its limit on inlining, and reading a large state is a fifth slower.
target_compile_options(framewise_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
# The system's own headers define macros that must not reach other files.
set_source_files_properties(platform/posix.cpp platform/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set_source_files_properties(${FRAMEWISE_VERA_FONT} PROPERTIES QT_RESOURCE_ALIAS Vera.ttf)
qt_add_resources(framewise_core font PREFIX / FILES ${FRAMEWISE_VERA_FONT})

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.toml)
qt_add_resources(framewise_core lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/course.toml ${PROJECT_SOURCE_DIR}/resources/reference.toml
                       ${lessons})
