add_executable(vkops_example EXCLUDE_FROM_ALL graph.cpp)
target_link_libraries(vkops_example PRIVATE vkops::runtime)
