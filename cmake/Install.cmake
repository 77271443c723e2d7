include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/runback)
install(TARGETS runback EXPORT runback)
install(DIRECTORY include/runback TYPE INCLUDE)
install(EXPORT runback NAMESPACE runback:: FILE runbackTargets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(runbackConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/runbackConfig.cmake ${PROJECT_BINARY_DIR}/runbackConfigVersion.cmake
        DESTINATION ${package_dir})
install(FILES LICENSE README.md TYPE DOC COMPONENT program)
install(DIRECTORY docs examples TYPE DOC COMPONENT program PATTERN __pycache__ EXCLUDE)
if(RUNBACK_CLI)
  install(TARGETS runback_cli COMPONENT program)
endif()
