cmake_minimum_required(VERSION 4.4)
project(fused_op LANGUAGES CXX)

find_package(vkops REQUIRED)

enable_testing()
vkops_add_op_library(my_ops SPECS ops OPS add.Tensor DTYPES float16 float32 TESTS STRICT)

add_executable(fused_op main.cpp)
target_link_libraries(fused_op PRIVATE my_ops)
