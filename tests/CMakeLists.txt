find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(spritepeg-test-support STATIC)
spritepeg_sources(spritepeg-test-support support)
target_link_libraries(spritepeg-test-support PUBLIC spritepeg-core Qt6::Test)
target_compile_definitions(spritepeg-test-support PRIVATE
    SPRITEPEG_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPRITEPEG_CLI="$<TARGET_FILE:spritepeg-cli>")

# One program holds many test classes, and each tst_NAME.cpp in it is a CTest test.
function(spritepeg_test_program target)
    add_executable(${target})
    spritepeg_sources(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE spritepeg-test-support)
    add_dependencies(${target} spritepeg-cli)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(source MATCHES "/tst_([a-z0-9]+)\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600)
            if(target STREQUAL "gui-tests") # There is one keyboard focus.
                set_tests_properties(${CMAKE_MATCH_1} PROPERTIES RESOURCE_LOCK display)
            endif()
        endif()
    endforeach()
endfunction()

spritepeg_test_program(core-tests core cli runtime engines)
target_link_libraries(core-tests PRIVATE ZLIB::ZLIB)
spritepeg_precompile(core-tests <QImage> <QJsonObject> <QTemporaryDir> <QTest> <QTransform>)

# Compiled in every build, so that it is linted, but linked only where there is a libFuzzer.
add_library(fuzz-targets OBJECT)
spritepeg_sources(fuzz-targets fuzz)
target_link_libraries(fuzz-targets PUBLIC spritepeg-test-support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz-targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
spritepeg_test_program(gui-tests gui)
spritepeg_precompile(gui-tests ${SPRITEPEG_WIDGET_HEADERS} <QMainWindow> <QSettings> <QTest>)
target_link_libraries(gui-tests PRIVATE spritepeg-editor Qt6::OpenGLWidgets)
add_test(NAME sheetview-scaled COMMAND gui-tests sheetview)
set_tests_properties(sheetview-scaled PROPERTIES
    ENVIRONMENT QT_SCALE_FACTOR=1.25 RESOURCE_LOCK display TIMEOUT 600)

# Built with the tests so that it does not rot, but run only by ./dev bench.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(spritepeg-bench)
    spritepeg_sources(spritepeg-bench bench)
    set_target_properties(spritepeg-bench PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(spritepeg-bench PRIVATE spritepeg-test-support spritepeg-editor
        Qt6::OpenGLWidgets)
    add_dependencies(spritepeg-bench spritepeg-cli)
endif()
