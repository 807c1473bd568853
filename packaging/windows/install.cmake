set(documents .)

enable_language(RC)
set(description_spritepeg Spritepeg)
set(description_spritepeg-cli "Spritepeg command line")
set(icon "${CMAKE_CURRENT_LIST_DIR}/spritepeg.ico")
foreach(program IN LISTS programs)
    set(description "${description_${program}}")
    configure_file(windows/version.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()
install(TARGETS ${programs} RUNTIME DESTINATION .)

# A native build has windeployqt for this.
if(CMAKE_CROSSCOMPILING)
    install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets
        Qt6::OpenGL Qt6::OpenGLWidgets RUNTIME DESTINATION .)
    foreach(plugin platforms/qwindows imageformats/qgif imageformats/qjpeg imageformats/qtga
            imageformats/qwebp)
        cmake_path(GET plugin PARENT_PATH folder)
        install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll"
            DESTINATION "plugins/${folder}")
    endforeach()
    foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library}.dll
            OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        file(REAL_PATH "${path}" path)
        install(FILES "${path}" DESTINATION .)
        # The compiler's libraries are mostly debugging information.
        install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\"
            \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${library}.dll\")")
    endforeach()
    install(FILES windows/qt.conf DESTINATION .)
    spritepeg_install_qt_translations("${QT_HOST_PATH}" "${QT6_HOST_INFO_TRANSLATIONSDIR}"
        translations)
    install(DIRECTORY "${QT6_INSTALL_PREFIX}/licenses" DESTINATION .)
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_FILE_NAME "spritepeg-${PROJECT_VERSION}-windows-x64")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Spritepeg)
set(CPACK_PACKAGE_EXECUTABLES spritepeg Spritepeg)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_INSTALLED_ICON_NAME spritepeg.exe)
set(CPACK_NSIS_MUI_ICON "${icon}")
set(CPACK_NSIS_MUI_UNIICON "${icon}")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
# The default 32-bit installer needs a 32-bit Wine to be tested.
set(CPACK_NSIS_DEFINES "Target amd64-unicode
VIProductVersion ${PROJECT_VERSION}.0
VIAddVersionKey ProductName Spritepeg
VIAddVersionKey FileDescription 'Spritepeg installer'
VIAddVersionKey FileVersion ${PROJECT_VERSION}
VIAddVersionKey LegalCopyright '${CPACK_PACKAGE_VENDOR}'")
