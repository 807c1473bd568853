find_package(Qt6 REQUIRED COMPONENTS Test Xml)

set(skip_code 77)

add_library(spritepeg-test-support STATIC)
spritepeg_sources(spritepeg-test-support support)
target_link_libraries(spritepeg-test-support PUBLIC spritepeg-core Qt6::Test)
target_compile_definitions(spritepeg-test-support PRIVATE SPRITEPEG_SKIP_CODE=${skip_code}
    SPRITEPEG_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SPRITEPEG_CLI="$<TARGET_FILE:spritepeg-cli>")

function(spritepeg_test name target)
    add_test(NAME ${name} COMMAND ${target} ${ARGN})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE ${skip_code})
    if(target STREQUAL "gui-tests") # There is one keyboard focus.
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display)
    endif()
endfunction()

# One program holds many test classes, and each tst_NAME.cpp in it is a CTest test. Its functions
# named corpus... are another, NAME-corpus, so that the rest can pass while they are skipped.
function(spritepeg_test_program target)
    add_executable(${target})
    spritepeg_sources(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${target} PRIVATE spritepeg-test-support)
    add_dependencies(${target} spritepeg-cli)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        if(NOT source MATCHES "/tst_([a-z0-9]+)\\.cpp$")
            continue()
        endif()
        set(name ${CMAKE_MATCH_1})
        file(STRINGS "${source}" corpus_functions REGEX "^    void corpus[A-Za-z]*\\(\\)")
        if(corpus_functions)
            spritepeg_test(${name} ${target} ${name} --no-corpus)
            spritepeg_test(${name}-corpus ${target} ${name} --corpus)
        else()
            spritepeg_test(${name} ${target} ${name})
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
target_link_libraries(gui-tests PRIVATE spritepeg-editor Qt6::OpenGLWidgets Qt6::Xml)
spritepeg_test(sheetview-scaled gui-tests sheetview)
set_tests_properties(sheetview-scaled PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.25)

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
