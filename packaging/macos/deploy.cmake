# Run by CPack on the staged bundle: copies Qt in, and signs it ad hoc, as Apple silicon requires.
file(GLOB_RECURSE plist "${CPACK_TEMPORARY_DIRECTORY}/*/Info.plist")
string(REGEX REPLACE "/Contents/Info.plist$" "" app "${plist}")
execute_process(COMMAND "${CPACK_MACDEPLOYQT}" "${app}"
    "-executable=${app}/Contents/MacOS/spritepeg-cli" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND codesign --force --deep --sign - "${app}" COMMAND_ERROR_IS_FATAL ANY)
