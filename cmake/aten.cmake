# The target vkops_aten: LibTorch's CPU libraries alone. Its own CMake package would demand the CUDA
# toolkit of a CUDA build. Put the folder with LibTorch's include/ and lib/ in CMAKE_PREFIX_PATH.
find_path(VKOPS_ATEN_INCLUDE ATen/core/dispatch/Dispatcher.h)
find_library(VKOPS_TORCH_CPU torch_cpu)
find_library(VKOPS_C10 c10)
if(NOT VKOPS_ATEN_INCLUDE OR NOT VKOPS_TORCH_CPU OR NOT VKOPS_C10)
  message(FATAL_ERROR "LibTorch was not found. Add its folder to CMAKE_PREFIX_PATH, "
                      "or build the runtime alone with -DVKOPS_BUILD_TESTS=OFF.")
endif()
add_library(vkops_aten INTERFACE)
target_include_directories(vkops_aten SYSTEM INTERFACE ${VKOPS_ATEN_INCLUDE})
target_link_libraries(vkops_aten INTERFACE ${VKOPS_TORCH_CPU} ${VKOPS_C10})
