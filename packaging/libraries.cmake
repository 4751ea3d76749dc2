# Finds what Sward links to, by the names that Debian, vcpkg and Homebrew have in common.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGLWidgets LinguistTools)
find_package(Threads REQUIRED) # glslang's package uses it without finding it
find_package(ZLIB REQUIRED)
find_package(TIFF 4.5 REQUIRED)
foreach(package glm glslang OpenEXR assimp meshoptimizer spirv_cross_core spirv_cross_glsl spirv_cross_hlsl)
    find_package(${package} CONFIG REQUIRED)
endforeach()
# The C interface links to each of these that it was built with, and finds none of them itself.
foreach(language msl cpp reflect)
    find_package(spirv_cross_${language} CONFIG QUIET)
endforeach()
find_package(spirv_cross_c CONFIG REQUIRED)

# Makes found::NAME, for a library that has no CMake package of its own. FOLDERS are below an include folder.
function(sward_find_library name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NAMES;FOLDERS")
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_FOLDERS} REQUIRED)
    add_library(found::${name} INTERFACE IMPORTED)
    target_include_directories(found::${name} INTERFACE ${${name}_INCLUDE_DIR})
    if(arg_NAMES)
        find_library(${name}_LIBRARY NAMES ${arg_NAMES} REQUIRED)
        target_link_libraries(found::${name} INTERFACE ${${name}_LIBRARY})
    endif()
endfunction()

sward_find_library(epoxy epoxy/gl.h NAMES epoxy)
sward_find_library(exif libexif/exif-data.h NAMES exif)
sward_find_library(squish squish.h NAMES squish)
sward_find_library(minizip unzip.h NAMES minizip FOLDERS minizip)
target_link_libraries(found::minizip INTERFACE ZLIB::ZLIB)
sward_find_library(qscintilla Qsci/qsciscintilla.h NAMES qscintilla2_qt6 FOLDERS qt6)
target_compile_definitions(found::qscintilla INTERFACE $<$<BOOL:${WIN32}>:QSCINTILLA_DLL>)

# These two come as headers, which one file of each program must compile.
sward_find_library(stb stb_image.h FOLDERS stb)
sward_find_library(tinygltf tiny_gltf.h)
file(CONFIGURE OUTPUT header_libraries.cpp CONTENT "#include <stb_image.h>\n#include <tiny_gltf.h>\n")
add_library(sward_header_libraries STATIC ${PROJECT_BINARY_DIR}/header_libraries.cpp)
target_link_libraries(sward_header_libraries PUBLIC found::stb found::tinygltf)
target_compile_definitions(sward_header_libraries
    PRIVATE STB_IMAGE_IMPLEMENTATION TINYGLTF_IMPLEMENTATION
    PUBLIC TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_EXTERNAL_IMAGE)
