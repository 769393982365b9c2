# Makes the tests bootable, and adds the programs that run only on boards.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "arm")
  set(memory flash_origin=0 ram_origin=0x20000000)
else()
  set(memory flash_origin=0x80000000 ram_origin=0x80100000)
endif()
list(TRANSFORM memory PREPEND LINKER:--defsym=)

add_library(board INTERFACE)
target_sources(board INTERFACE board.c ${CMAKE_SYSTEM_PROCESSOR}.c)
target_include_directories(board INTERFACE .)
target_compile_options(board INTERFACE -ffreestanding)
target_link_options(board INTERFACE
  -nostartfiles LINKER:--fatal-warnings ${memory} "-T${CMAKE_CURRENT_SOURCE_DIR}/board.ld")
target_link_libraries(tests board)
target_link_libraries(abi board)

add_executable(measure ../bench/measure.c)
target_link_libraries(measure board)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "arm")
  add_executable(systick ../examples/systick.c)
  target_link_libraries(systick board)
  add_test(NAME systick COMMAND systick)
  file(READ ../examples/systick.expected expected)
  set_tests_properties(systick PROPERTIES TIMEOUT 30 PASS_REGULAR_EXPRESSION "^${expected}$")
endif()
