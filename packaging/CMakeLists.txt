# For Linux. scripts/windows gathers the files for Windows, with the libraries that it has built.
# Shaders, presets and translations are inside the program, so it is the only file that Sward needs.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/sward)

install(TARGETS sward)
install(FILES sward.desktop DESTINATION ${data}/applications)
install(FILES sward.xml DESTINATION ${data}/mime/packages)
install(FILES ../app/theme/icons/sward.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../app/theme/icons/sward.svg DESTINATION ${data}/icons/hicolor/scalable/mimetypes
        RENAME application-x-sward.svg)
install(FILES ../README.md ../LICENSE DESTINATION ${manual})
install(FILES ../LICENSE DESTINATION ${manual} RENAME copyright) # Where Debian's tools look for it.
install(DIRECTORY ../docs DESTINATION ${manual})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sward)
set(CPACK_PACKAGE_CONTACT "The Sward project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for stylized game grass")
set(CPACK_PACKAGE_DESCRIPTION "Shape a field of grass, its wind, color and cloud shadows with sliders or\nlive GLSL, and export it to game engines.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# dpkg-shlibdeps sees only what is linked. These are loaded at run time.
set(loaded
    qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins qt6-translations-l10n
    libegl1 libgl1 libgl1-mesa-dri
    fonts-inter fonts-jetbrains-mono fonts-morisawa-bizud-gothic)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, hicolor-icon-theme, shared-mime-info, xdg-utils")
include(CPack)
