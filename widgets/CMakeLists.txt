add_library(spritepeg-widgets STATIC)
spritepeg_sources(spritepeg-widgets
    common sheet timeline playback stage library inspector problems dialogs sound project
    wardrobe)
spritepeg_precompile(spritepeg-widgets ${SPRITEPEG_WIDGET_HEADERS})
set_target_properties(spritepeg-widgets PROPERTIES AUTOMOC ON)
target_link_libraries(spritepeg-widgets PUBLIC spritepeg-core Qt6::Widgets PRIVATE Qt6::OpenGLWidgets)
if(WIN32)
    target_link_libraries(spritepeg-widgets PRIVATE winmm)
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
qt_add_resources(spritepeg-widgets icons BASE "${resources}" PREFIX /
    FILES "${resources}/icons/lucide.ttf" "${resources}/icons/names.txt")
