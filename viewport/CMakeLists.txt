sward_add_library(sward_viewport)
target_link_libraries(sward_viewport PUBLIC sward_core Qt6::Widgets Qt6::OpenGLWidgets found::epoxy)
if(NOT this_system STREQUAL linux)
    find_package(OpenGL REQUIRED) # For WGL or CGL, with which platform/ makes a context.
    target_link_libraries(sward_viewport PRIVATE OpenGL::GL)
endif()
