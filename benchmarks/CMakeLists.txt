find_package(benchmark REQUIRED)
_vkops_add_harness_program(vkops_bench vkops_runtime bench.cpp)
target_link_libraries(vkops_bench PRIVATE benchmark::benchmark)
_vkops_add_harness_program(vkops_sweep vkops_runtime sweep.cpp)
