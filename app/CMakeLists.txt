framewise_sources(sources)
add_executable(framewise ${sources})
target_link_libraries(framewise PRIVATE framewise_core)
