add_executable(spritepeg-cli)
spritepeg_sources(spritepeg-cli cli)
spritepeg_precompile(spritepeg-cli <QCommandLineParser> <QDir> <QImage> <QJsonObject> <QTransform>)
target_link_libraries(spritepeg-cli PRIVATE spritepeg-core)

# All of the editor but main(), so that tests can drive its real window.
add_library(spritepeg-editor STATIC)
spritepeg_sources(spritepeg-editor editor)
spritepeg_precompile(spritepeg-editor ${SPRITEPEG_WIDGET_HEADERS} <QMainWindow> <QSettings>)
set_target_properties(spritepeg-editor PROPERTIES AUTOMOC ON)
target_link_libraries(spritepeg-editor PUBLIC spritepeg-widgets)

set(resources "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(spritepeg-editor example BASE "${resources}" PREFIX /
    FILES "${resources}/example/hero.xml" "${resources}/example/hero.png"
        "${resources}/example/scout.xml" "${resources}/example/scout.png"
        "${resources}/icons/spritepeg.png")

# qt_add_translations would add a target that rewrites the .ts files; ./dev translations does that.
file(GLOB ts_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
qt_add_resources(spritepeg-editor translations BASE "${CMAKE_CURRENT_BINARY_DIR}" PREFIX /i18n
    FILES ${qm_files})

add_executable(spritepeg WIN32)
spritepeg_sources(spritepeg launch)
target_link_libraries(spritepeg PRIVATE spritepeg-editor)
