function(runback_stop_unless found name debian_package)
  if(NOT found)
    message(FATAL_ERROR "${name} is missing. On Debian or Ubuntu, run: "
                        "sudo apt-get install ${debian_package}")
  endif()
endfunction()

# Finds a package, or stops with the command that installs it.
macro(runback_require package debian_package)
  find_package(${package} QUIET)
  runback_stop_unless("${${package}_FOUND}" ${package} "${debian_package}")
endmacro()
