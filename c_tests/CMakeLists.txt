# The tests, built as a user's program would be: against the archive that CMake ships.
cmake_minimum_required(VERSION 3.21)
project(dwell_tests LANGUAGES C)
enable_testing()

set(DWELL_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/.." CACHE PATH "Dwell's source, or its bundle")
add_subdirectory("${DWELL_FOLDER}" dwell)
link_libraries(dwell::dwell)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
add_compile_options(-O2 -g -Wall -Wextra -Wpedantic -Wconversion -Werror)

add_executable(abi abi.c)
set_target_properties(abi PROPERTIES C_STANDARD 11)
# Nothing calls the functions that it pins, and the link must keep them all the same.
target_link_options(abi PRIVATE LINKER:--no-gc-sections)

file(GLOB tests CONFIGURE_DEPENDS tests/*.c)
add_executable(tests ${tests})
add_test(NAME tests COMMAND tests)

if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
  endif()
  add_subdirectory(firmware)
  set_tests_properties(tests PROPERTIES TIMEOUT 120)
  return()
endif()

find_package(Threads REQUIRED)
file(GLOB host_tests CONFIGURE_DEPENDS tests/host/*.c)
target_sources(tests PRIVATE ${host_tests})
target_link_libraries(tests Threads::Threads)

if(CMAKE_CXX_COMPILER OR NOT CMAKE_CROSSCOMPILING)
  enable_language(CXX)
  file(GLOB cpp_tests CONFIGURE_DEPENDS tests/cpp/*.cpp)
  target_sources(tests PRIVATE ${cpp_tests})
  target_compile_definitions(tests PRIVATE WITH_CPP)
  target_compile_options(tests PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
endif()
