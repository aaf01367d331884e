# vkops_add_op_library(), for vkops's own build, for projects that add it as a subdirectory, and for
# the installed package. docs/your-own-project.md describes it.
include_guard(GLOBAL)
cmake_policy(VERSION 4.4)
include(${CMAKE_CURRENT_LIST_DIR}/suites.cmake)

# Runs the generator now, and again whenever its inputs change: it decides which sources exist.
function(_vkops_generate folder specs)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(patterns codegen/*.py op_specs/*.yaml shaders/*.yaml shaders/include/math/*.glsl
               templates/*.j2 runtime/vkops/kernels/*.cpp)
  list(TRANSFORM patterns PREPEND ${root}/)
  foreach(given IN LISTS specs)
    list(APPEND patterns ${given}/*.yaml ${given}/*.yml ${given}/*.h ${given}/*.cpp)
  endforeach()
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${patterns})
  # C++ matters here only by existing, which the glob watches.
  list(FILTER inputs EXCLUDE REGEX "\\.(h|cpp)$")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})

  find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -B -m codegen.generate ${folder} --specs ${specs} ${ARGN}
    WORKING_DIRECTORY ${root}
    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The object library `name`: the variants, compiled and embedded. No other source waits for it.
function(_vkops_add_shaders name generated)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_custom_command(
    OUTPUT ${folder}/shaders.pack
    COMMAND vkops::compile_shaders ${generated}/shaders.txt ${generated}/shaders ${root}/shaders
            ${folder}/spirv ${folder}/shaders.pack ${ARGN}
    DEPENDS vkops::compile_shaders ${generated}/shaders.txt
    DEPFILE ${folder}/shaders.pack.d
    COMMENT "Compiling shaders"
    VERBATIM)
  configure_file(${root}/cmake/embedded_shaders.cpp.in ${folder}/embedded.cpp @ONLY)
  set_source_files_properties(${folder}/embedded.cpp PROPERTIES OBJECT_DEPENDS ${folder}/shaders.pack)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${folder}/embedded.cpp)
  target_link_libraries(${name} PRIVATE vkops::headers)
  _vkops_configure_target(${name})
endfunction()

function(_vkops_configure_target name)
  set_target_properties(${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden CXX_SCAN_FOR_MODULES OFF)
endfunction()

# GENERATED names sources that the caller keeps current, as ./vkops does.
function(vkops_add_op_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL_OPS;TESTS;STRICT;REPLAY" "GENERATED" "SPECS;OPS;DTYPES")
  if(arg_UNPARSED_ARGUMENTS OR NOT (arg_SPECS OR arg_OPS OR arg_ALL_OPS))
    message(FATAL_ERROR "Usage: vkops_add_op_library(<name> [SPECS <folder>...] "
                        "[OPS <op>... | ALL_OPS] [DTYPES <dtype>...] [TESTS [STRICT]] [REPLAY])")
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(specs "")
  set(rerun "vkops check")
  foreach(given IN LISTS arg_SPECS)
    cmake_path(ABSOLUTE_PATH given NORMALIZE)
    list(APPEND specs ${given})
    string(REPLACE "'" "'\\''" quoted ${given})
    string(APPEND rerun " --specs='${quoted}'")
  endforeach()
  set(generated ${arg_GENERATED})
  if(NOT generated)
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/${name}_generated)
    set(choice --ops ${arg_OPS} --dtypes ${arg_DTYPES})
    if(arg_ALL_OPS)
      list(APPEND choice --all-ops)
    endif()
    _vkops_generate(${generated} "${specs}" ${choice})
  endif()
  include(${generated}/sources.cmake)
  _vkops_add_shaders(${name}_shaders ${generated} ${VKOPS_FAMILY_FOLDERS})

  add_library(${name}_kernels OBJECT EXCLUDE_FROM_ALL
    ${root}/runtime/vkops/graph/convert.cpp ${VKOPS_KERNEL_SOURCES})
  add_library(${name}_ops OBJECT EXCLUDE_FROM_ALL ${VKOPS_OP_SOURCES})
  foreach(part IN ITEMS ${name}_kernels ${name}_ops)
    target_include_directories(${part} PRIVATE ${generated}/include)
    target_link_libraries(${part} PRIVATE vkops::headers)
    _vkops_configure_target(${part})
  endforeach()
  # These are tables and a few calls each: optimizing them would only slow the author's loop.
  target_compile_options(${name}_ops PRIVATE -O0)
  target_precompile_headers(${name}_ops PRIVATE <algorithm> <vkops/graph/call.h>)

  find_package(Vulkan REQUIRED)
  find_package(Threads REQUIRED)
  add_library(${name} STATIC $<TARGET_OBJECTS:vkops::vk> $<TARGET_OBJECTS:vkops::core>
    $<TARGET_OBJECTS:${name}_kernels> $<TARGET_OBJECTS:${name}_ops> $<TARGET_OBJECTS:${name}_shaders>)
  target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${generated}/include>)
  target_link_libraries(${name} PUBLIC vkops::headers PRIVATE Vulkan::Vulkan Threads::Threads)
  # Each is a whole runtime, and the linker would silently take the ops of the first.
  set_target_properties(${name} PROPERTIES
    LINKER_LANGUAGE CXX
    VKOPS_GENERATED ${generated}
    INTERFACE_VKOPS_ONE_OP_LIBRARY_PER_PROGRAM ${name}
    COMPATIBLE_INTERFACE_STRING VKOPS_ONE_OP_LIBRARY_PER_PROGRAM)

  if(arg_TESTS AND arg_STRICT)
    _vkops_add_suites(${name}_suites ${name} --strict "--rerun=${rerun} --strict")
  elseif(arg_TESTS)
    _vkops_add_suites(${name}_suites ${name} "--rerun=${rerun}")
  endif()
  if(arg_REPLAY)
    _vkops_add_replay(${name}_replay ${name})
  endif()
endfunction()
