# Builds dwell_shared, on the systems that have a shared library.

# A cross compiler with no SDK can still make the static library.
function(dwell_check_linker)
  include(CheckCSourceCompiles)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
  check_c_source_compiles("int main(void) { return 0; }" DWELL_CAN_LINK)
endfunction()

# A DLL exports only what it is told to: here, the functions of dwell.h.
function(dwell_write_exports file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/dwell.h)
  file(READ include/dwell.h header)
  string(REGEX REPLACE "//[^\n]*" "" header "${header}")
  string(REGEX MATCHALL "dwell_[a-z0-9_]+\\(" functions "${header}")
  string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
  file(CONFIGURE OUTPUT "${file}" CONTENT "EXPORTS\n${functions}")
endfunction()

if(CMAKE_SYSTEM_NAME MATCHES "^(Windows|Darwin)$")
  dwell_check_linker()
  if(NOT DWELL_CAN_LINK)
    message(STATUS "The C compiler cannot link a program, so Dwell builds no shared library.")
    return()
  endif()
elseif(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  return()
endif()

dwell_add_library(dwell_shared SHARED)
# Raise SOVERSION in a release that would break a compiled program, as a struct's new size does.
set_target_properties(dwell_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 3)

if(WIN32)
  dwell_write_exports(dwell.def)
  # Microsoft's linker learns which C runtime to use from the C objects, so there must be one.
  file(CONFIGURE OUTPUT runtime.c CONTENT "typedef int not_empty;\n")
  target_sources(dwell_shared PRIVATE
                 "${CMAKE_CURRENT_BINARY_DIR}/dwell.def" "${CMAKE_CURRENT_BINARY_DIR}/runtime.c")
  # It is dwell.dll from every compiler. With MSVC, dwell.lib is taken by the static library.
  set_target_properties(dwell_shared PROPERTIES
                        PREFIX "" IMPORT_SUFFIX ".dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
elseif(NOT APPLE)
  target_link_options(dwell_shared PRIVATE LINKER:-z,defs LINKER:-z,noexecstack)
endif()
