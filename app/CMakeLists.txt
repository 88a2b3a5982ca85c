framewise_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
# A library, so that the tests drive the very window that users get.
add_library(framewise_app STATIC ${sources})
target_link_libraries(framewise_app PUBLIC framewise_widgets framewise_translations)
target_compile_definitions(framewise_app PRIVATE FRAMEWISE_VERSION="${PROJECT_VERSION}")

add_executable(framewise WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(framewise PRIVATE framewise_app)
