find_package(Qt6 REQUIRED COMPONENTS Test)

# A folder of tests is one program, which runs the test class that it is given, or else all of them.
file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(framewise_test_support STATIC ${support})
target_link_libraries(framewise_test_support PUBLIC framewise_core Qt6::Test)
# Optimising the tests' own code would take longer than it saves. Its copies of templates can replace the
# program's, so the benchmark does not use this.
target_compile_options(framewise_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
target_compile_definitions(framewise_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           FRAMEWISE_PROGRAM="$<TARGET_FILE:framewise>")

function(framewise_test_folder folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE framewise_test_support ${library})
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # The linker keeps the first copy of each template, and core's are the optimised ones.
        target_link_options(${folder}_tests PRIVATE LINKER:--whole-archive,$<TARGET_FILE:framewise_core>,--no-whole-archive)
    endif()
    add_dependencies(${folder}_tests framewise lessonstrings)
    list(FILTER sources INCLUDE REGEX "test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 1500)
    endforeach()
endfunction()

framewise_test_folder(core framewise_core)
framewise_test_folder(window framewise_app)
if(WIN32)
    qt_import_plugins(window_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()
target_compile_definitions(core_tests PRIVATE LUPDATE_PROGRAM="$<TARGET_FILE:Qt6::lupdate>"
                           LESSONSTRINGS_PROGRAM="$<TARGET_FILE:lessonstrings>")

add_executable(benchmark EXCLUDE_FROM_ALL benchmarks/benchmark.cpp support/clips.cpp)
target_link_libraries(benchmark PRIVATE framewise_app Framewise::Lua)
target_compile_definitions(benchmark PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# These link only with the fuzz preset's compiler and flags.
foreach(fuzzer scriptfuzzer pythonfuzzer lessonfuzzer programfuzzer tablefuzzer)
    add_executable(${fuzzer} EXCLUDE_FROM_ALL fuzz/${fuzzer}.cpp)
    target_link_libraries(${fuzzer} PRIVATE framewise_core)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
