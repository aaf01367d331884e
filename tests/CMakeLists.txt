_vkops_add_suites(vkops_suites vkops_runtime)

# The unit tests use ops from all over the library.
if(NOT VKOPS_OPS AND NOT VKOPS_DTYPES)
  find_package(GTest REQUIRED)
  file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
  _vkops_add_harness_program(vkops_unit_tests vkops_runtime ${unit_sources})
  target_link_libraries(vkops_unit_tests PRIVATE GTest::gtest_main)
  target_compile_options(vkops_unit_tests PRIVATE -O0)
  add_test(NAME unit COMMAND vkops_unit_tests --gtest_brief=1)
endif()
