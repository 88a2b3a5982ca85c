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
