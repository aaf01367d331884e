# The part of the runtime that is the same in every op library.
find_package(Vulkan REQUIRED)
find_path(VKOPS_VMA_DIR vk_mem_alloc.h PATH_SUFFIXES vma HINTS ${Vulkan_INCLUDE_DIRS} REQUIRED)

add_library(vkops_headers INTERFACE)
add_library(vkops::headers ALIAS vkops_headers)
target_include_directories(vkops_headers INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(vkops_headers INTERFACE cxx_std_23)

# The only layer that sees Vulkan. It is one translation unit, so Vulkan-Hpp is parsed once.
file(GLOB vk_sources CONFIGURE_DEPENDS vkops/vk/*.cpp)
add_library(vkops_vk OBJECT ${vk_sources})
add_library(vkops::vk ALIAS vkops_vk)
set_target_properties(vkops_vk PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(vkops/vk/vma.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(vkops_vk SYSTEM PRIVATE ${VKOPS_VMA_DIR})
target_link_libraries(vkops_vk PRIVATE vkops_headers Vulkan::Vulkan)

file(GLOB core_sources CONFIGURE_DEPENDS vkops/base/*.cpp vkops/tensor/*.cpp vkops/graph/*.cpp)
# This one needs a library's generated header.
list(FILTER core_sources EXCLUDE REGEX "/convert.cpp$")
add_library(vkops_core OBJECT ${core_sources})
add_library(vkops::core ALIAS vkops_core)
target_link_libraries(vkops_core PRIVATE vkops_headers)
