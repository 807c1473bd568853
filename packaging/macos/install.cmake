# The bundle is put together here, so that a build leaves plain programs in bin/ as it does elsewhere.
set(contents Spritepeg.app/Contents)
set(documents ${contents}/Resources)

install(TARGETS ${programs} RUNTIME DESTINATION ${contents}/MacOS)
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION ${contents})
install(FILES macos/spritepeg.icns macos/qt.conf DESTINATION ${documents})
spritepeg_install_qt_translations("${QT6_INSTALL_PREFIX}" "${QT6_INSTALL_TRANSLATIONS}"
    ${documents}/translations)

install(DIRECTORY "${PROJECT_BINARY_DIR}/licenses" DESTINATION ${documents} OPTIONAL)

find_program(CPACK_MACDEPLOYQT macdeployqt HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/deploy.cmake")
set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Spritepeg)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_PACKAGE_FILE_NAME "spritepeg-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR}")
