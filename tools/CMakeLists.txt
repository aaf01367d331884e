find_package(Threads REQUIRED)
find_package(SPIRV-Tools REQUIRED)
find_package(glslang REQUIRED)

add_executable(vkops_compile_shaders compile_shaders.cpp files.cpp pack.cpp spirv.cpp)
add_executable(vkops::compile_shaders ALIAS vkops_compile_shaders)
target_link_libraries(vkops_compile_shaders PRIVATE
  vkops::headers glslang::glslang glslang::glslang-default-resource-limits
  $<IF:$<TARGET_EXISTS:SPIRV-Tools>,SPIRV-Tools,SPIRV-Tools-static> Threads::Threads)
