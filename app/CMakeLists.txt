framewise_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
# A library, so that the tests drive the very window that users get.
add_library(framewise_app STATIC ${sources})
target_link_libraries(framewise_app PUBLIC framewise_widgets framewise_translations)
set_property(SOURCE mainwindow.cpp PROPERTY COMPILE_DEFINITIONS FRAMEWISE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(framewise_app REUSE_FROM framewise_widgets)

add_executable(framewise WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(framewise PRIVATE framewise_app)
