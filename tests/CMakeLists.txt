find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/aten.cmake)

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
list(FILTER harness_sources EXCLUDE REGEX "/main.cpp$")
add_library(vkops_harness OBJECT ${harness_sources})
target_include_directories(vkops_harness PUBLIC .)
target_link_libraries(vkops_harness PUBLIC vkops_headers PRIVATE vkops_aten nlohmann_json::nlohmann_json)

add_library(vkops_suite_tables OBJECT ${VKOPS_SUITE_SOURCES})
target_include_directories(vkops_suite_tables PRIVATE .)
target_link_libraries(vkops_suite_tables PRIVATE vkops_headers)
target_compile_options(vkops_suite_tables PRIVATE -O0)

# These spend their time in large headers, not in running.
set_source_files_properties(harness/aten.cpp harness/case_format.cpp harness/main.cpp
  PROPERTIES COMPILE_OPTIONS -O0)

# A program with the harness and the generated suites in it.
function(vkops_add_harness_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE vkops_harness vkops_suite_tables vkops::runtime)
  # Its sources need not wait for the libraries that it links.
  set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

vkops_add_harness_program(vkops_suites harness/main.cpp)
target_link_libraries(vkops_suites PRIVATE GTest::gtest nlohmann_json::nlohmann_json)
add_test(NAME suites COMMAND vkops_suites --gtest_brief=1)

# The unit tests use ops from all over the library.
if(NOT VKOPS_OPS)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
  vkops_add_harness_program(vkops_unit_tests ${unit_sources})
  target_link_libraries(vkops_unit_tests PRIVATE GTest::gtest_main)
  target_compile_options(vkops_unit_tests PRIVATE -O0)
  add_test(NAME unit COMMAND vkops_unit_tests --gtest_brief=1)
endif()
