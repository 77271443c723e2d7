# Finds a package, or stops with the command that installs it.
macro(runback_require package debian_package)
  find_package(${package} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    message(FATAL_ERROR "${package} is missing. On Debian or Ubuntu, run: "
                        "sudo apt-get install ${debian_package}")
  endif()
endmacro()
