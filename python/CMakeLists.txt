find_package(Python 3.12 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED HINTS ${Python_SITELIB}/pybind11/share/cmake/pybind11)

# The build folder's python/ is what goes on PYTHONPATH.
set(package ${CMAKE_CURRENT_BINARY_DIR}/vkops)
pybind11_add_module(vkops_python NO_EXTRAS module.cpp)
target_link_libraries(vkops_python PRIVATE vkops::runtime)
set_target_properties(vkops_python PROPERTIES OUTPUT_NAME _runtime LIBRARY_OUTPUT_DIRECTORY ${package})

file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/vkops vkops/*.py vkops/*.pyi)
file(MAKE_DIRECTORY ${package})
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/vkops/${module} ${package}/${module} SYMBOLIC)
endforeach()
