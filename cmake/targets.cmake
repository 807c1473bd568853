# Gives a target the sources in some folders, and the project's compiler settings.
# In a unity build each folder is one file, so file-local names must be unique within a folder.
function(spritepeg_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
            string(MAKE_C_IDENTIFIER "${parent}" group)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endforeach()
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # moc looks for new sources only after a CMake file has changed, so they are listed in one.
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/${target}-sources.cmake")
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT "${listing}" CONTENT "# @sources@" @ONLY)
    include("${listing}")
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_definitions(${target} PRIVATE
        QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII
        QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT QT_NO_URL_CAST_FROM_STRING)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
            $<$<BOOL:${SPRITEPEG_WERROR}>:-Werror>)
    endif()
endfunction()

# A unity build parses Qt's headers rarely enough, and clang-tidy cannot read GCC's precompiled ones.
function(spritepeg_precompile target)
    if(NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    endif()
endfunction()

set(SPRITEPEG_WIDGET_HEADERS <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir>
    <QJsonObject> <QLabel> <QLineEdit> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTimer>
    <QToolButton> <QUndoStack> <functional> <future>)
