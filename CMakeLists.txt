cmake_minimum_required(VERSION 3.22)
project(Sward VERSION 0.1.0 LANGUAGES C CXX)

option(SWARD_TESTS "Build the tests" ON)
option(SWARD_FUZZ "Add the fuzzer to the tests, as scripts/soak does" OFF)
option(SWARD_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # A library need not wait for those below it to be linked.

include(packaging/libraries.cmake)

add_library(sward_options INTERFACE)
target_include_directories(sward_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(sward_options INTERFACE QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What a later Qt offers in place of a call, 6.4 lacks.
    target_compile_definitions(sward_options INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
if(MSVC)
    target_compile_options(sward_options INTERFACE /bigobj)
else()
    target_compile_options(sward_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                           $<$<BOOL:${SWARD_WERROR}>:-Werror>)
    # With optimization on, GCC 12 raises this one on every copy of an empty std::optional.
    target_compile_options(sward_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

# Compiles each folder of a target as one unit, and scripts/lint checks the same units: a file's time is mostly
# that of Qt's headers. So a name that is private to a file must be unique in its folder.
function(sward_batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        get_filename_component(folder ${source} DIRECTORY)
        get_filename_component(folder ${folder} NAME)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

if(WIN32)
    set(this_system windows)
elseif(APPLE)
    set(this_system macos)
else()
    set(this_system linux)
endif()

# Every source below the calling folder, but for those of other systems, as a static library.
function(sward_add_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    set(other_systems linux macos windows)
    list(REMOVE_ITEM other_systems ${this_system})
    list(JOIN other_systems "|" other_systems)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/platform/(${other_systems})_")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC sward_options)
    sward_batch_by_folder(${name})
endfunction()

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)

# A build for another system borrows this program from one for this system.
set(SWARD_DRAW_ICONS draw_icons CACHE STRING "The program that draws the icons")
if(NOT CMAKE_CROSSCOMPILING)
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    add_executable(draw_icons packaging/draw_icons.cpp)
    target_link_libraries(draw_icons PRIVATE sward_options Qt6::Svg)
endif()

add_subdirectory(core)
add_subdirectory(viewport)
add_subdirectory(app)
add_subdirectory(translations)
if(this_system STREQUAL linux)
    add_subdirectory(packaging)
endif()

if(SWARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
