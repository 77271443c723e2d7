# Sets `libdeflate` to what a target links, or to nothing: the library is optional. It is static where
# it can be, so that the packages need nothing more.
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h)
find_library(LIBDEFLATE_STATIC_LIBRARY libdeflate.a)
find_library(LIBDEFLATE_SHARED_LIBRARY deflate)
set(libdeflate "")
if(NOT LIBDEFLATE_INCLUDE_DIR OR NOT LIBDEFLATE_SHARED_LIBRARY)
  return()
endif()

set(libdeflate ${LIBDEFLATE_SHARED_LIBRARY})
if(LIBDEFLATE_STATIC_LIBRARY)
  # Debian 13's archive fits into a program, but not into a Python module.
  set(CMAKE_REQUIRED_INCLUDES ${LIBDEFLATE_INCLUDE_DIR})
  set(CMAKE_REQUIRED_LIBRARIES ${LIBDEFLATE_STATIC_LIBRARY})
  set(CMAKE_REQUIRED_LINK_OPTIONS -shared)
  check_cxx_source_compiles("#include <libdeflate.h>
    int main() { libdeflate_alloc_decompressor(); }" RUNBACK_LIBDEFLATE_FITS_MODULES)
  unset(CMAKE_REQUIRED_INCLUDES)
  unset(CMAKE_REQUIRED_LIBRARIES)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  set(is_static "$<OR:$<BOOL:${RUNBACK_LIBDEFLATE_FITS_MODULES}>,$<BOOL:$<TARGET_PROPERTY:RUNBACK_WHOLE>>>")
  set(libdeflate "$<IF:${is_static},${LIBDEFLATE_STATIC_LIBRARY},${LIBDEFLATE_SHARED_LIBRARY}>")
endif()
