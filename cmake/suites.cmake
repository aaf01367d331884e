# Programs made of the harness and an op library's generated suites.
include_guard(GLOBAL)
cmake_policy(VERSION 4.4)

# The part of the harness that needs neither LibTorch nor GoogleTest.
function(_vkops_add_portable_harness)
  if(TARGET vkops_portable)
    return()
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  find_package(nlohmann_json REQUIRED)
  set(folder ${root}/tests/harness/portable)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(vkops_portable OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(vkops_portable PUBLIC ${root}/tests)
  target_link_libraries(vkops_portable PUBLIC vkops::headers PRIVATE nlohmann_json::nlohmann_json)
  _vkops_configure_target(vkops_portable)
  # These spend their time in large headers, not in running.
  set_source_files_properties(${folder}/case_yaml.cpp ${folder}/device_json.cpp
    PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

# The program `name`, which replays bundles on the library's ops.
function(_vkops_add_replay name library)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  _vkops_add_portable_harness()
  add_executable(${name} ${root}/tests/replay/main.cpp ${root}/tests/replay/options.cpp)
  target_link_libraries(${name} PRIVATE vkops_portable ${library})
  _vkops_configure_target(${name})
endfunction()

# The harness is built where it is used, since it must match that LibTorch.
function(_vkops_add_harness)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  # Only LibTorch's CPU libraries: its own CMake package would demand the toolkit of a CUDA build.
  find_path(VKOPS_ATEN_INCLUDE ATen/core/dispatch/Dispatcher.h)
  find_library(VKOPS_TORCH_CPU torch_cpu)
  find_library(VKOPS_C10 c10)
  if(NOT VKOPS_ATEN_INCLUDE OR NOT VKOPS_TORCH_CPU OR NOT VKOPS_C10)
    message(FATAL_ERROR "The suites need LibTorch. Add the folder with its include/ and lib/ to "
                        "CMAKE_PREFIX_PATH, or build without tests (VKOPS_BUILD_TESTS=OFF).")
  endif()
  find_package(nlohmann_json REQUIRED)

  file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/harness/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  add_library(vkops_harness OBJECT EXCLUDE_FROM_ALL ${sources})
  target_include_directories(vkops_harness PUBLIC ${root}/tests)
  target_include_directories(vkops_harness SYSTEM PRIVATE ${VKOPS_ATEN_INCLUDE})
  target_link_libraries(vkops_harness PUBLIC vkops::headers
    PRIVATE ${VKOPS_TORCH_CPU} ${VKOPS_C10} nlohmann_json::nlohmann_json)
  _vkops_configure_target(vkops_harness)
  # These spend their time in large headers, not in running.
  set_source_files_properties(${root}/tests/harness/aten.cpp ${root}/tests/harness/case_format.cpp
    PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

# A program from the further arguments, the harness, and the library with its suites.
function(_vkops_add_harness_program name library)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  if(NOT TARGET vkops_harness)
    _vkops_add_portable_harness()
    _vkops_add_harness()
  endif()
  if(NOT TARGET ${library}_tables)
    get_target_property(generated ${library} VKOPS_GENERATED)
    include(${generated}/sources.cmake)
    add_library(${library}_tables OBJECT EXCLUDE_FROM_ALL ${VKOPS_SUITE_SOURCES})
    target_include_directories(${library}_tables PRIVATE ${root}/tests)
    target_link_libraries(${library}_tables PRIVATE vkops::headers)
    target_compile_options(${library}_tables PRIVATE -O0)
    target_precompile_headers(${library}_tables PRIVATE <harness/draw.h> <harness/suite.h>)
    _vkops_configure_target(${library}_tables)
  endif()
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE vkops_harness vkops_portable ${library}_tables ${library})
  _vkops_configure_target(${name})
  # Its sources need not wait for the libraries that it links.
  set_target_properties(${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

# The GoogleTest program `name`, and a CTest test for each op, which gets the further arguments.
function(_vkops_add_suites name library)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  find_package(GTest REQUIRED)
  find_package(nlohmann_json REQUIRED)
  _vkops_add_harness_program(${name} ${library} ${root}/tests/harness/main.cpp)
  target_link_libraries(${name} PRIVATE GTest::gtest nlohmann_json::nlohmann_json)
  target_compile_options(${name} PRIVATE -O0)
  # A software driver and the validation layer spend a sixth of their time in glibc's malloc.
  find_library(VKOPS_TCMALLOC tcmalloc_minimal)
  if(VKOPS_TCMALLOC AND NOT VKOPS_SANITIZE)
    target_link_libraries(${name} PRIVATE ${VKOPS_TCMALLOC})
  endif()

  get_target_property(generated ${library} VKOPS_GENERATED)
  include(${generated}/sources.cmake)
  foreach(suite IN LISTS VKOPS_SUITE_NAMES)
    add_test(NAME ${name}.${suite} COMMAND ${name} --gtest_brief=1 --gtest_filter=${suite}.* ${ARGN})
  endforeach()
endfunction()
