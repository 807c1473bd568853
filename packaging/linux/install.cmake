set(CMAKE_INSTALL_DOCDIR share/doc/spritepeg)
include(GNUInstallDirs)
set(documents "${CMAKE_INSTALL_DOCDIR}")

install(TARGETS ${programs})
install(FILES linux/spritepeg.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES linux/org.spritepeg.Spritepeg.metainfo.xml
    DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/spritepeg.png"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}" RENAME copyright)

if(NOT CMAKE_CROSSCOMPILING)
    set(manuals "${CMAKE_CURRENT_BINARY_DIR}/spritepeg.1.gz"
        "${CMAKE_CURRENT_BINARY_DIR}/spritepeg-cli.1.gz")
    add_custom_command(OUTPUT ${manuals}
        COMMAND "${CMAKE_CURRENT_LIST_DIR}/write-manuals" "$<TARGET_FILE:spritepeg-cli>"
        DEPENDS spritepeg-cli linux/write-manuals linux/spritepeg.1 linux/spritepeg-cli.1
        VERBATIM)
    add_custom_target(manuals ALL DEPENDS ${manuals})
    install(FILES ${manuals} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

# Only the tarball asks for this component.
spritepeg_install_qt_translations("${QT6_INSTALL_PREFIX}" "${QT6_INSTALL_TRANSLATIONS}"
    lib/spritepeg/translations COMPONENT qt EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB RPM)
set(CPACK_PACKAGE_NAME spritepeg)
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded at run time, so no scan finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-translations-l10n)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)

set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE MIT)
set(CPACK_RPM_PACKAGE_GROUP Applications/Multimedia)
set(CPACK_RPM_PACKAGE_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
# As Fedora and openSUSE name them.
set(CPACK_RPM_PACKAGE_REQUIRES "(qt6-qtimageformats or qt6-imageformats)")
set(CPACK_RPM_SPEC_MORE_DEFINE "%define _build_id_links none")
foreach(folder applications metainfo man man/man1
        icons icons/hicolor icons/hicolor/256x256 icons/hicolor/256x256/apps)
    list(APPEND CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION "/usr/share/${folder}")
endforeach()
