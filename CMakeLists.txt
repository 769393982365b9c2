# ESP-IDF and Zephyr each have their own kind of library, and ESP-IDF first runs this as a script.
# Zephyr's variable is also set while another module adds Dwell as a subdirectory.
get_filename_component(dwell_folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(dwell_zephyr_module "${ZEPHYR_CURRENT_MODULE_DIR}" REALPATH)
if(ESP_PLATFORM AND COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR)
  idf_component_register(SRCS src/dwell.c INCLUDE_DIRS src)
  return()
elseif(ZEPHYR_CURRENT_MODULE_DIR AND dwell_zephyr_module STREQUAL dwell_folder)
  if(CONFIG_DWELL)
    # dwell.c refuses 32-bit x86 too, but advises DWELL_RUST_TARGET, which this branch ignores.
    # Zephyr's simulators are built for this computer's CPU, unless NATIVE_TARGET_HOST names another.
    string(REGEX MATCH "arm|aarch64" dwell_arm "${NATIVE_TARGET_HOST} ${CMAKE_HOST_SYSTEM_PROCESSOR}")
    if(NOT CONFIG_64BIT AND (CONFIG_X86 OR (CONFIG_ARCH_POSIX AND NOT dwell_arm)))
      message(FATAL_ERROR "Under Zephyr, Dwell does not build for 32-bit x86, which this board is. "
                          "To run on your PC, use the board native_sim/native/64.")
    endif()
    zephyr_library_named(dwell)
    zephyr_library_sources(src/dwell.c)
    zephyr_include_directories(src)
  endif()
  return()
endif()

# Before 3.21, declaring a cache variable discards a parent project's plain set() of it.
cmake_minimum_required(VERSION 3.21)
file(STRINGS library.properties version REGEX "^version=")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(dwell VERSION ${version} LANGUAGES C
        DESCRIPTION "Which key was held longest, and for how long")

# An SDK may wrap project() in a function, which leaves the parent's PROJECT_* variables in place.
string(COMPARE EQUAL "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_BINARY_DIR}" dwell_is_top_level)

# The bundle has no Rust source. This sets `rust_target` and `object` if Rust is to compile Dwell.
set(rust_target "")
include(ffi/cmake/rust.cmake OPTIONAL)

function(dwell_add_library name type)
  if(rust_target)
    add_library(${name} ${type} "${object}")
    add_dependencies(${name} dwell_object)
  else()
    add_library(${name} ${type} src/dwell.c)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
      # These let --gc-sections drop the calls that a program does not use.
      target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections)
    endif()
  endif()
  set_target_properties(${name} PROPERTIES OUTPUT_NAME dwell LINKER_LANGUAGE C)
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
endfunction()

dwell_add_library(dwell STATIC)
add_library(dwell::dwell ALIAS dwell)
if(dwell_is_top_level)
  include(ffi/cmake/install.cmake OPTIONAL)
endif()
