framewise_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
if(NOT EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/webpage\\.cpp$")
endif()
# A library, so that the tests drive the very window that users get.
add_library(framewise_app STATIC ${sources})
target_link_libraries(framewise_app PUBLIC framewise_widgets framewise_translations)
target_compile_definitions(framewise_app PRIVATE FRAMEWISE_VERSION="${PROJECT_VERSION}")

qt_add_executable(framewise WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(framewise PRIVATE framewise_app)

if(EMSCRIPTEN)
    file(GLOB parts ${FRAMEWISE_PARTS}/fonts/* ${FRAMEWISE_PARTS}/qt-translations/*)
    qt_add_resources(framewise_app parts PREFIX / BASE ${FRAMEWISE_PARTS} FILES ${parts})
    set_target_properties(framewise PROPERTIES QT_WASM_MAXIMUM_MEMORY 2GB)
    # miniaudio's JavaScript calls these.
    target_link_options(framewise PRIVATE -sEXPORTED_FUNCTIONS=_main,_malloc,_free,__embind_initialize_bindings)
endif()
