sward_add_library(sward_core)

target_link_libraries(sward_core
    PUBLIC Qt6::Core Qt6::Gui glm::glm
    PRIVATE glslang::glslang glslang::glslang-default-resource-limits glslang::SPIRV spirv-cross-c OpenEXR::OpenEXR
            TIFF::TIFF assimp::assimp meshoptimizer::meshoptimizer found::exif found::minizip found::squish
            sward_header_libraries)

file(GLOB_RECURSE built_ins CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/presets/*)
qt_add_resources(sward_core built_ins PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${built_ins}
                 ${PROJECT_SOURCE_DIR}/docs/export-runtime.md)
