add_library(spritepeg-core STATIC)
spritepeg_sources(spritepeg-core base model playback stage imaging slicing packing matching
    edits checks formats conformance project document)
spritepeg_precompile(spritepeg-core <QCoreApplication> <QDir> <QHash> <QImage> <QSet> <QTransform>
    <algorithm> <chrono> <functional>)
set_target_properties(spritepeg-core PROPERTIES AUTOMOC ON)
target_compile_definitions(spritepeg-core PUBLIC SPRITEPEG_VERSION="${PROJECT_VERSION}")
target_link_libraries(spritepeg-core PUBLIC Qt6::Core Qt6::Gui
    PRIVATE ZLIB::ZLIB GIF::GIF WebP::Animation)

file(GLOB runtime CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/runtimes/*/*")
qt_add_resources(spritepeg-core runtime PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${runtime})
