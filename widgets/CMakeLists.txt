framewise_sources(sources)
add_library(framewise_widgets STATIC ${sources})
target_link_libraries(framewise_widgets
    PUBLIC framewise_core Qt6::Widgets Qt6::Svg Framewise::QCustomPlot Framewise::QScintilla
    PRIVATE Framewise::Gif)
if(NOT FRAMEWISE_STANDALONE)
    target_sources(framewise_widgets PRIVATE ${PROJECT_SOURCE_DIR}/core/platform/sounddevice.cpp)
    target_link_libraries(framewise_widgets PRIVATE Qt6::Multimedia)
endif()

file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/starters/*)
qt_add_resources(framewise_widgets style PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/style.qss ${starters}
                       ${PROJECT_SOURCE_DIR}/resources/desktop/framewise.svg)

# The manual, in the order in which Help lists it. Not every Qt can read Markdown, so the pages go in as HTML.
set(manual teaching homework results real-data schools window python vpython pgzero pygame turtle scripts love
           lesson-format command-line)
set(docs ${PROJECT_SOURCE_DIR}/docs)
set(pages ${CMAKE_CURRENT_BINARY_DIR}/manual)
file(CONFIGURE OUTPUT ${pages}/contents CONTENT "${manual}")
foreach(name IN LISTS manual)
    add_custom_command(OUTPUT ${pages}/${name}.html DEPENDS ${docs}/${name}.md
                       COMMAND ${FRAMEWISE_CMARK} --extension table ${docs}/${name}.md > ${pages}/${name}.html)
    list(APPEND html ${pages}/${name}.html)
endforeach()
qt_add_resources(framewise_widgets manual PREFIX /manual BASE ${pages} FILES ${pages}/contents ${html})
file(GLOB pictures CONFIGURE_DEPENDS ${docs}/pictures/*.png)
qt_add_resources(framewise_widgets manual_pictures PREFIX /manual BASE ${docs} FILES ${pictures})
