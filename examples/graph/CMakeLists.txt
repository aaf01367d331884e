cmake_minimum_required(VERSION 4.4)
project(graph LANGUAGES CXX)

find_package(vkops REQUIRED)

add_executable(graph main.cpp)
target_link_libraries(graph PRIVATE vkops::runtime)
