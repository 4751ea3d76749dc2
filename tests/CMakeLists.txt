find_package(Qt6 REQUIRED COMPONENTS Test)

if(NOT MSVC)
    add_compile_options(-O0) # Optimizing a test takes longer than it saves.
endif()

set(SWARD_TESTED_PROGRAM "" CACHE STRING "An installed Sward for the tests to start, in place of this build's")
if(NOT SWARD_TESTED_PROGRAM)
    set(SWARD_TESTED_PROGRAM ${PROJECT_BINARY_DIR}/sward$<$<BOOL:${WIN32}>:.com>)
endif()

# Each tests/LAYER/**/NAME_test.cpp is one program, linked against its own layer and those below it.
# tests/LAYER/support/ holds what that layer's tests share.
# The proofs in engines/ stand on the viewport, and only the target engine_tests builds them.
set(below_viewport sward_core_test_support)
set(below_app sward_viewport_test_support)
set(below_engines sward_viewport_test_support)
add_custom_target(engine_tests)

foreach(layer core viewport app engines)
    set(support sward_${layer}_test_support)
    file(GLOB support_sources CONFIGURE_DEPENDS ${layer}/support/*.cpp ${layer}/support/*.h)
    if(NOT support_sources)
        continue()
    endif()
    add_library(${support} STATIC ${support_sources})
    target_link_libraries(${support} PUBLIC $<TARGET_NAME_IF_EXISTS:sward_${layer}> Qt6::Test ${below_${layer}})
    target_compile_definitions(${support} PUBLIC SWARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               SWARD_BUILD_DIR="${PROJECT_BINARY_DIR}" SWARD_PROGRAM="${SWARD_TESTED_PROGRAM}")
    sward_batch_by_folder(${support})
    if(layer STREQUAL engines)
        set_target_properties(${support} PROPERTIES EXCLUDE_FROM_ALL ON)
        target_compile_definitions(${support} PUBLIC SWARD_PACKAGES_DIR="${PROJECT_BINARY_DIR}/npm/node_modules")
    endif()

    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${layer}/*_test.cpp)
    foreach(source ${tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${support})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${layer} ENVIRONMENT "LANGUAGE=;LC_ALL=C.UTF-8;SWARD_GL_DEBUG=1")
        # Most programs draw only a few times, so llvmpipe's optimizer costs more than it saves.
        # The goldens and the window run as a user's do.
        if(NOT layer STREQUAL app AND NOT name STREQUAL golden_test)
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)
        endif()
        if(layer STREQUAL app)
            add_dependencies(${name} sward)
            set_tests_properties(${name} PROPERTIES RESOURCE_LOCK keyboard_focus)
        elseif(layer STREQUAL engines)
            set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
            add_dependencies(engine_tests ${name})
        endif()
    endforeach()
endforeach()

add_dependencies(language_test current_strings)
target_link_libraries(strict_driver_test PRIVATE glslang::glslang glslang::glslang-default-resource-limits)

if(SWARD_FUZZ)
    add_subdirectory(fuzz)
endif()
