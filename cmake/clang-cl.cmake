# Cross-builds for Microsoft's ABI, which BakkesMod needs. RUNBACK_MSVC_DIR holds Microsoft's headers
# and libraries, laid out as `xwin splat` does it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_CXX_COMPILER clang-cl-22)
set(CMAKE_CXX_COMPILER_TARGET x86_64-pc-windows-msvc)
set(CMAKE_LINKER lld-link-22 CACHE FILEPATH "")
set(CMAKE_AR llvm-lib-22 CACHE FILEPATH "")
set(CMAKE_RC_COMPILER llvm-rc-22)
set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded)
set(CMAKE_TRY_COMPILE_CONFIGURATION Release) # xwin leaves out the debug runtime

set(msvc $ENV{RUNBACK_MSVC_DIR})
set(CMAKE_CXX_FLAGS_INIT "")
foreach(folder crt/include sdk/include/ucrt sdk/include/um sdk/include/shared)
  string(APPEND CMAKE_CXX_FLAGS_INIT " /imsvc \"${msvc}/${folder}\"")
endforeach()
set(link_flags /manifest:no)
foreach(folder crt/lib sdk/lib/ucrt sdk/lib/um)
  string(APPEND link_flags " \"/libpath:${msvc}/${folder}/x86_64\"")
endforeach()
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT ${link_flags})
endforeach()

set(CMAKE_FIND_ROOT_PATH ${msvc})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(RUNBACK_HOST_HEADERS /usr/include)
# zlib is plain C, so MinGW's build of it fits.
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "")
set(RUNBACK_ZLIB_HEADERS /usr/x86_64-w64-mingw32/include)
