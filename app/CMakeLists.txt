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

if(FRAMEWISE_STANDALONE)
    file(GLOB parts ${FRAMEWISE_PARTS}/fonts/* ${FRAMEWISE_PARTS}/qt-translations/*)
    qt_add_resources(framewise_app parts PREFIX / BASE ${FRAMEWISE_PARTS} FILES ${parts})
endif()
if(EMSCRIPTEN)
    set_target_properties(framewise PROPERTIES QT_WASM_MAXIMUM_MEMORY 2GB)
    # miniaudio's JavaScript calls these.
    target_link_options(framewise PRIVATE -sEXPORTED_FUNCTIONS=_main,_malloc,_free,__embind_initialize_bindings)

    # The linker leaves out one of Qt's resources when the program has its own of that name. The parts may have
    # smaller ones, each in a folder with the resource's name.
    function(replace_qt_resource name prefix)
        file(GLOB_RECURSE files ${FRAMEWISE_PARTS}/${name}/*)
        if(files)
            qt_add_resources(framewise ${name} PREFIX ${prefix} BASE ${FRAMEWISE_PARTS}/${name} FILES ${files})
        endif()
    endfunction()
    replace_qt_resource(qstyle /qt-project.org/styles/commonstyle)
    replace_qt_resource(wasmfonts /fonts)
    # Little time is spent in these two while a run plays, so their size matters more than their speed.
    target_compile_options(framewise_app PRIVATE -Oz)
    target_compile_options(framewise_qscintilla PRIVATE -Oz)
elseif(WIN32)
    # Exports are drawn with no window.
    qt_import_plugins(framewise INCLUDE Qt6::QOffscreenIntegrationPlugin)
    # With FreeType, text is as wide as on the systems where the layouts are tested.
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Platforms]\nWindowsArguments = fontengine=freetype\n")
    qt_add_resources(framewise configuration PREFIX /qt/etc BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf)
    enable_language(RC)
    file(CONFIGURE OUTPUT icon.rc CONTENT "IDI_ICON1 ICON \"${PROJECT_SOURCE_DIR}/resources/desktop/framewise.ico\"\n")
    target_sources(framewise PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)

    add_executable(framewise_console ${PROJECT_SOURCE_DIR}/core/platform/console.cpp)
    set_target_properties(framewise_console PROPERTIES OUTPUT_NAME framewise SUFFIX .com AUTOMOC OFF)
endif()
