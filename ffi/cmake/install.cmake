# What `cmake --install` and `cpack` lay down. No file names the prefix, so the tree can move.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share AND NOT rust_target MATCHES "-none(-|$)")
  include("${CMAKE_CURRENT_LIST_DIR}/shared.cmake")
endif()

install(FILES include/dwell.h include/dwell.hpp TYPE INCLUDE)
# The manual links to all of these.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE-APACHE LICENSE-MIT TYPE DOC)
install(DIRECTORY docs examples include TYPE DOC)
install(DIRECTORY c_tests/examples DESTINATION "${CMAKE_INSTALL_DOCDIR}/c_tests")
install(TARGETS dwell EXPORT dwell INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(TARGET dwell_shared)
  set_target_properties(dwell_shared PROPERTIES EXPORT_NAME shared)
  install(TARGETS dwell_shared EXPORT dwell INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/dwell")
install(EXPORT dwell NAMESPACE dwell:: FILE dwell-config.cmake DESTINATION "${package_dir}")
write_basic_package_version_file(dwell-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/dwell-config-version.cmake" DESTINATION "${package_dir}")

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(ffi/cmake/dwell.pc.in dwell.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/dwell.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

set(DWELL_URL "" CACHE STRING "The address of this repository, for the bundle's Arduino manifest")
add_custom_target(bundle
  COMMAND "${CMAKE_COMMAND}" -DVERSION=${PROJECT_VERSION} "-DURL=${DWELL_URL}"
          -P "${CMAKE_CURRENT_LIST_DIR}/bundle.cmake"
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" VERBATIM)

set(CPACK_GENERATOR TGZ)
if(rust_target)
  set(CPACK_SYSTEM_NAME "${rust_target}")
endif()
include(CPack)
