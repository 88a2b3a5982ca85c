# Each language has two files, framewise_xx.ts and lessons_xx.ts, which become one catalogue.
file(GLOB interface_files CONFIGURE_DEPENDS framewise_*.ts)
foreach(interface IN LISTS interface_files)
    get_filename_component(name ${interface} NAME_WE)
    string(REPLACE framewise_ ${CMAKE_CURRENT_SOURCE_DIR}/lessons_ lessons ${name}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${interface} ${lessons}
                       COMMAND Qt6::lrelease -silent ${interface} ${lessons} -qm ${catalogue})
    list(APPEND lesson_files ${lessons})
    list(APPEND catalogues ${catalogue})
endforeach()

add_library(framewise_translations STATIC catalogues.cpp)
set_target_properties(framewise_translations PROPERTIES AUTOMOC OFF)
target_link_libraries(framewise_translations PRIVATE Qt6::Core)
qt_add_resources(framewise_translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogues})

add_executable(lessonstrings lessonstrings.cpp)
target_link_libraries(lessonstrings PRIVATE framewise_core Framewise::Media)
target_compile_definitions(lessonstrings PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(lesson_strings ${CMAKE_CURRENT_BINARY_DIR}/lessons.cpp)
set(update Qt6::lupdate -silent -no-obsolete -locations none -disable-heuristic similartext)
add_custom_target(update_translations
    COMMAND lessonstrings ${lesson_strings}
    COMMAND ${update} ${lesson_strings} -ts ${lesson_files}
    COMMAND ${update} -extensions cpp,h -I . app core widgets -ts ${interface_files}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
