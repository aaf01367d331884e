find_package(Vulkan REQUIRED)
find_path(VKOPS_VMA_DIR vk_mem_alloc.h PATH_SUFFIXES vma HINTS ${Vulkan_INCLUDE_DIRS} REQUIRED)

add_library(vkops_headers INTERFACE)
target_include_directories(vkops_headers INTERFACE . ${VKOPS_GENERATED}/include)
target_compile_features(vkops_headers INTERFACE cxx_std_20)

# The only layer that sees Vulkan. It is one translation unit, so Vulkan-Hpp is parsed once.
add_library(vkops_vk OBJECT
  vkops/vk/commands.cpp vkops/vk/device.cpp vkops/vk/instance.cpp vkops/vk/memory.cpp
  vkops/vk/pipeline.cpp vkops/vk/pipeline_cache.cpp
  vkops/vk/policy.cpp vkops/vk/vma.cpp vkops/vk/vulkan.cpp)
set_target_properties(vkops_vk PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(vkops/vk/vma.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(vkops_vk SYSTEM PRIVATE ${VKOPS_VMA_DIR})
target_link_libraries(vkops_vk PRIVATE vkops_headers Vulkan::Vulkan)

# A target of its own, so that no other source waits for the shaders.
add_library(vkops_embedded OBJECT vkops/graph/embedded_shaders.cpp)
set_source_files_properties(vkops/graph/embedded_shaders.cpp PROPERTIES OBJECT_DEPENDS ${VKOPS_SHADER_PACK})
target_compile_definitions(vkops_embedded PRIVATE VKOPS_SHADER_PACK="${VKOPS_SHADER_PACK}")
target_link_libraries(vkops_embedded PRIVATE vkops_headers)
add_dependencies(vkops_embedded vkops_shaders)

file(GLOB core_sources CONFIGURE_DEPENDS vkops/base/*.cpp vkops/tensor/*.cpp vkops/graph/*.cpp)
list(FILTER core_sources EXCLUDE REGEX embedded_shaders)
add_library(vkops_core OBJECT ${core_sources} ${VKOPS_KERNEL_SOURCES} ${VKOPS_OP_SOURCES})
target_link_libraries(vkops_core PRIVATE vkops_headers)
# These are tables and a few calls each: optimizing them would only slow the author's loop.
set_source_files_properties(${VKOPS_OP_SOURCES} PROPERTIES COMPILE_OPTIONS -O0)

add_library(vkops_runtime STATIC
  $<TARGET_OBJECTS:vkops_vk> $<TARGET_OBJECTS:vkops_embedded> $<TARGET_OBJECTS:vkops_core>)
add_library(vkops::runtime ALIAS vkops_runtime)
set_target_properties(vkops_runtime PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(vkops_runtime PUBLIC vkops_headers PRIVATE Vulkan::Vulkan Threads::Threads)
