find_package(benchmark REQUIRED)
vkops_add_harness_program(vkops_bench bench.cpp)
target_link_libraries(vkops_bench PRIVATE benchmark::benchmark)
