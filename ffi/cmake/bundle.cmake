# Writes Dwell-VERSION.zip into the current folder: the files of Dwell that need no Rust.
# Run it with `cmake -P`, and the variables VERSION and URL.
set(folder "${CMAKE_CURRENT_BINARY_DIR}/bundle/Dwell")
set(files src include examples zephyr docs CMakeLists.txt library.json README.md CHANGELOG.md
          CONTRIBUTING.md LICENSE LICENSE-APACHE LICENSE-MIT)
set(source "${CMAKE_CURRENT_LIST_DIR}/../..")
list(TRANSFORM files PREPEND "${source}/")
file(REMOVE_RECURSE "${folder}")
file(COPY ${files} DESTINATION "${folder}")
file(COPY "${source}/c_tests/examples" DESTINATION "${folder}/c_tests")
# With the headers themselves in it, src can be copied alone.
file(COPY_FILE "${source}/include/dwell.h" "${folder}/src/dwell.h")
file(COPY_FILE "${source}/include/dwell.hpp" "${folder}/src/dwell.hpp")
file(READ "${source}/library.properties" properties)
string(REGEX REPLACE "\nurl=[^\n]*" "\nurl=${URL}" properties "${properties}")
file(WRITE "${folder}/library.properties" "${properties}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf ../Dwell-${VERSION}.zip --format=zip Dwell
                WORKING_DIRECTORY "${folder}/.." COMMAND_ERROR_IS_FATAL ANY)
