sward_add_library(sward_app)

target_link_libraries(sward_app PUBLIC sward_viewport found::qscintilla)
target_compile_definitions(sward_app PUBLIC SWARD_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE artwork CONFIGURE_DEPENDS *.qss *.sward)
qt_add_resources(sward_app artwork PREFIX /app BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${artwork})

file(GLOB drawings CONFIGURE_DEPENDS theme/icons/*.svg)
set(icons_folder ${CMAKE_CURRENT_BINARY_DIR}/icons)
foreach(drawing ${drawings})
    get_filename_component(name ${drawing} NAME_WE)
    foreach(scale "" @2x @3x @4x)
        list(APPEND icons ${icons_folder}/${name}${scale}.png)
    endforeach()
endforeach()
add_custom_command(OUTPUT ${icons} ${icons_folder}/sward.ico DEPENDS ${SWARD_DRAW_ICONS} ${drawings}
                   COMMAND ${SWARD_DRAW_ICONS} ${icons_folder} ${CMAKE_CURRENT_SOURCE_DIR}/theme/icons/sward.svg ${drawings})
qt_add_resources(sward_app icons PREFIX /icons BASE ${icons_folder} FILES ${icons})

# What the doctor compares a driver's pictures with.
set(goldens_folder ${PROJECT_SOURCE_DIR}/tests/fixtures/goldens)
file(GLOB goldens CONFIGURE_DEPENDS ${goldens_folder}/*-default.png)
list(FILTER goldens EXCLUDE REGEX "/format[0-9]+-[^/]*$")
qt_add_resources(sward_app goldens PREFIX /goldens BASE ${goldens_folder} FILES ${goldens} OPTIONS --no-compress)

qt_add_lrelease(sward_app TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent)
qt_add_resources(sward_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs})

add_executable(sward main.cpp)
target_link_libraries(sward PRIVATE sward_app)
set_target_properties(sward PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A Windows program has either a console or none. For "sward", a console tries sward.com before sward.exe.
if(WIN32)
    enable_language(RC)
    configure_file(../packaging/windows/sward.rc.in sward.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/sward.rc PROPERTIES OBJECT_DEPENDS ${icons_folder}/sward.ico)
    add_executable(sward_console main.cpp)
    target_link_libraries(sward_console PRIVATE sward_app)
    set_target_properties(sward_console PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} OUTPUT_NAME sward
                          SUFFIX .com ARCHIVE_OUTPUT_NAME sward_console PDB_NAME sward_console)
    set_target_properties(sward PROPERTIES WIN32_EXECUTABLE ON)
    add_dependencies(sward sward_console)
    foreach(program sward sward_console)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sward.rc)
        target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>) # sward.rc has one.
    endforeach()
endif()
