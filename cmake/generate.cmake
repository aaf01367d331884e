# Runs the generator, and compiles its shaders into the pack VKOPS_SHADER_PACK.

if(NOT VKOPS_GENERATED)
  set(VKOPS_GENERATED ${PROJECT_BINARY_DIR}/generated)
  find_package(Python 3.12 REQUIRED COMPONENTS Interpreter)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -B -m codegen.generate ${VKOPS_GENERATED}
            --ops ${VKOPS_OPS} --specs ${VKOPS_SPECS}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND_ERROR_IS_FATAL ANY)
  # The generator decides which sources exist, so a change to its inputs configures again.
  list(TRANSFORM VKOPS_SPECS APPEND "/*.y*ml" OUTPUT_VARIABLE user_specs)
  file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS
    codegen/*.py op_specs/*.yaml shaders/family.yaml shaders/include/math/*.glsl templates/*.j2
    ${user_specs})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${generator_inputs})
endif()
include(${VKOPS_GENERATED}/sources.cmake)

find_package(Threads REQUIRED)
find_package(SPIRV-Tools REQUIRED)
find_package(glslang REQUIRED)
add_executable(vkops_compile_shaders tools/compile_shaders.cpp)
target_include_directories(vkops_compile_shaders PRIVATE runtime)
target_link_libraries(vkops_compile_shaders PRIVATE
  glslang::glslang glslang::glslang-default-resource-limits
  $<IF:$<TARGET_EXISTS:SPIRV-Tools>,SPIRV-Tools,SPIRV-Tools-static> Threads::Threads)

set(VKOPS_SHADER_PACK ${PROJECT_BINARY_DIR}/shaders.pack)
add_custom_command(
  OUTPUT ${VKOPS_SHADER_PACK}
  COMMAND vkops_compile_shaders ${VKOPS_GENERATED}/shaders.txt ${VKOPS_GENERATED}/shaders
          ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_BINARY_DIR}/spirv ${VKOPS_SHADER_PACK}
  DEPENDS vkops_compile_shaders ${VKOPS_GENERATED}/shaders.txt
  DEPFILE ${VKOPS_SHADER_PACK}.d
  COMMENT "Compiling shaders"
  VERBATIM)
add_custom_target(vkops_shaders DEPENDS ${VKOPS_SHADER_PACK})
