# What `cmake --install` installs, and how CPack wraps it. Each system has its own file.
set(programs spritepeg spritepeg-cli)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_PACKAGE_NAME Spritepeg)
set(CPACK_PACKAGE_VENDOR "Spritepeg contributors")
set(CPACK_PACKAGE_DESCRIPTION "Spritepeg cuts sprite sheets into regions, times them into clips,
draws collision shapes on their frames, and plays them as the game will. It
edits MonoGame atlas files in place, and exports for other engines.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

include(qt-translations.cmake)
if(WIN32)
    include(windows/install.cmake)
elseif(APPLE)
    include(macos/install.cmake)
else()
    include(linux/install.cmake)
endif()

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/README.md"
    "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${documents}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${documents}")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/LICENSE"
    DESTINATION "${documents}/licenses" RENAME lucide.txt)

include(CPack)
