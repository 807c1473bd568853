# Installs Qt's own strings for each language that Spritepeg has, for packages that carry Qt.
function(spritepeg_install_qt_translations qt_prefix qt_folder destination)
    cmake_path(ABSOLUTE_PATH qt_folder BASE_DIRECTORY "${qt_prefix}")
    foreach(language zh_CN zh_TW ja)
        install(FILES "${qt_folder}/qtbase_${language}.qm" DESTINATION "${destination}" ${ARGN})
    endforeach()
endfunction()
