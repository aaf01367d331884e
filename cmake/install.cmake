# The CMake package, or under pip the wheel. Both hold the sources, which generate and test ops.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(SKBUILD)
  set(sources vkops/source)
else()
  set(sources ${CMAKE_INSTALL_DATADIR}/vkops)
endif()
install(FILES CMakeLists.txt LICENSE DESTINATION ${sources})
install(DIRECTORY benchmarks cmake codegen op_specs python runtime shaders templates tests tools
  DESTINATION ${sources} PATTERN __pycache__ EXCLUDE)

if(SKBUILD)
  install(TARGETS vkops_python DESTINATION vkops)
  install(PROGRAMS python/command.py DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME vkops)
  return()
endif()

# The headers of the built-in ops lie apart, since a project's own library has its own.
set(builtin ${CMAKE_INSTALL_INCLUDEDIR}/vkops/builtin)
get_target_property(generated vkops_runtime VKOPS_GENERATED)
install(DIRECTORY runtime/vkops TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${generated}/include/ DESTINATION ${builtin})
install(TARGETS vkops_headers EXPORT vkops INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS vkops_runtime EXPORT vkops INCLUDES DESTINATION ${builtin})
install(TARGETS vkops_vk vkops_core vkops_compile_shaders EXPORT vkops
  OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/vkops
  RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/vkops)
foreach(target headers runtime vk core compile_shaders)
  set_target_properties(vkops_${target} PROPERTIES EXPORT_NAME ${target})
endforeach()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/vkops)
install(EXPORT vkops NAMESPACE vkops:: FILE targets.cmake DESTINATION ${package})
configure_package_config_file(cmake/vkops-config.cmake.in vkops-config.cmake
  INSTALL_DESTINATION ${package} PATH_VARS sources)
write_basic_package_version_file(vkops-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/vkops-config.cmake ${PROJECT_BINARY_DIR}/vkops-config-version.cmake
  DESTINATION ${package})
