# Asks the C compiler what it builds for. Sets the c_* variables of probe.c.in, each empty where
# the answer is unknown, and c_names_cpu and c_names_abi: whether the flags chose those, or the
# answers are only the compiler's defaults.

# The compiler, with the flags that can be seen from here. An SDK may add others to its targets.
function(dwell_c_command result)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(flags NATIVE_COMMAND
                     "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    list(APPEND flags ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET})
  endif()
  if(APPLE AND CMAKE_OSX_ARCHITECTURES)
    list(APPEND flags -arch ${CMAKE_OSX_ARCHITECTURES})
  endif()
  get_directory_property(options COMPILE_OPTIONS)
  string(GENEX_STRIP "${options}" options)
  string(REPLACE "SHELL:" "" options "${options}")
  list(JOIN options " " options)
  separate_arguments(options NATIVE_COMMAND "${options}")

  set(command "${CMAKE_C_COMPILER}")
  foreach(flag IN LISTS flags options)
    string(REGEX REPLACE "^@" "" file "${flag}")
    if(flag MATCHES "^@" AND EXISTS "${file}")
      file(READ "${file}" flag)
      separate_arguments(flag NATIVE_COMMAND "${flag}")
    endif()
    list(APPEND command ${flag})
  endforeach()
  set(${result} "${command}" PARENT_SCOPE)
endfunction()

function(dwell_probe)
  dwell_c_command(command)
  string(REGEX MATCH ";(-mcpu=|-march=|-arch;|-m32|-m64|--?target[=;](thumb|arm)v)" cpu "${command}")
  string(REGEX MATCH ";-m(float-abi=|hard-float|soft-float|abi=i?lp)" abi "${command}")
  set(c_names_cpu "${cpu}" PARENT_SCOPE)
  set(c_names_abi "${abi}" PARENT_SCOPE)

  configure_file("${CMAKE_CURRENT_LIST_DIR}/probe.c.in" probe.c COPYONLY)
  execute_process(COMMAND ${command} -w -E probe.c
                  WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}"
                  RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_QUIET)
  # One clang builds for every CPU, so its answer is worthless where the choice is made elsewhere.
  if(failed OR CMAKE_GENERATOR MATCHES "Visual Studio" OR (XCODE AND NOT CMAKE_OSX_ARCHITECTURES)
     OR (CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_CROSSCOMPILING
         AND NOT cpu AND NOT command MATCHES ";--?target"))
    set(output "")
  endif()

  string(REGEX REPLACE "\n#[^\n]*" "" output "${output}")
  string(REGEX REPLACE "[\" \t\r\n]" "" output "${output}")
  foreach(fact arch system pointer endian float core arm_version dsp)
    string(REGEX MATCH "dwell_${fact}([^;]*);" line "${output}")
    set(c_${fact} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  endforeach()
endfunction()

# The library is one object file, for one CPU. Rust has no ready-made target for arm64e.
if(APPLE AND (CMAKE_OSX_ARCHITECTURES MATCHES ";"
              OR (CMAKE_OSX_ARCHITECTURES STREQUAL "arm64e" AND NOT DWELL_RUST_TARGET)))
  message(FATAL_ERROR
    "Dwell cannot build for \"${CMAKE_OSX_ARCHITECTURES}\". Pass -DCMAKE_OSX_ARCHITECTURES=arm64 "
    "or -DCMAKE_OSX_ARCHITECTURES=x86_64 to CMake. For a universal library, build each in its "
    "own folder and join them with `lipo -create`: see docs/install.md.")
endif()
dwell_probe()
