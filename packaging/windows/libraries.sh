# Builds Sward's libraries for Windows from Debian's source packages. Sourced by scripts/windows.
# Each recipe_NAME runs in that package's unpacked source, and again only when its text changes.

windows=$cache/windows
export SWARD_WINDOWS_LIBRARIES=$windows/libraries
recipes=$root/packaging/windows

# apt-get on a list of its own, so that the system's sources stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$windows/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$windows/apt/lists" -o Dir::Cache="$windows/apt" -o APT::Sandbox::User="$(id -un)" \
        -o Acquire::Check-Valid-Until=false "$@"
}

list_sources() {
    mkdir -p "$windows/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' "Codename: $(debian_release)" |
        sort -u >"$windows/apt/sources.list"
    source_apt update
}

# Configures, builds and installs the CMake project in a folder. Libraries are static unless an option says otherwise.
cross_build() {
    local project=$1
    shift
    cmake -S "$project" -B cross -G Ninja --toolchain "$recipes/mingw.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG' \
        -DCMAKE_INSTALL_PREFIX="$SWARD_WINDOWS_LIBRARIES" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build cross --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
    cmake --install cross --strip
}

recipe_qt6-base() {
    # Debian leaves out the header of Wintab, which is not free. Pens still arrive through Windows Ink.
    local plugin=src/plugins/platforms/windows feature unused=()
    sed -i '/qwindowstabletsupport/d' $plugin/CMakeLists.txt $plugin/qwindowspointerhandler.cpp
    sed -i 's/#if QT_CONFIG(tabletevent)/#if 0/' $plugin/qwindowscontext.cpp
    sed -i '/add_subdirectory(direct2d)/d' src/plugins/platforms/CMakeLists.txt
    for feature in network sql dbus xml printsupport concurrent vulkan pdf textodfwriter textmarkdownreader \
        textmarkdownwriter graphicsview mdiarea wizard calendarwidget datetimeedit lcdnumber dial columnview fontdialog \
        fontcombobox colordialog splashscreen toolbox datawidgetmapper commandlinkbutton style_windowsvista; do
        unused+=("-DFEATURE_$feature=OFF")
    done
    cross_build . -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=desktop -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DFEATURE_pkg_config=OFF -DFEATURE_system_zlib=OFF "${unused[@]}"
}

# Compiles C or C++ files into libNAME.a, for a library whose own build does not reach Windows: NAME [FLAGS] FILES
archive() {
    local name=$1
    shift
    rm -f ./*.o
    x86_64-w64-mingw32-gcc-posix -O2 -I. -I"$SWARD_WINDOWS_LIBRARIES/include" -c "$@"
    x86_64-w64-mingw32-ar rcs "$SWARD_WINDOWS_LIBRARIES/lib/lib$name.a" ./*.o
}

# Installs headers in a folder below include: FOLDER FILES
headers() {
    install -D -m 644 -t "$SWARD_WINDOWS_LIBRARIES/include/$1" "${@:2}"
}

recipe_zlib() {
    headers . zlib.h zconf.h
    archive z ./*.c
    headers minizip contrib/minizip/{unzip,ioapi}.h
    archive minizip contrib/minizip/{unzip,ioapi}.c
}

recipe_libexif() {
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    headers libexif libexif/*.h
    archive exif libexif/*.c libexif/*/*.c
}

recipe_libsquish() {
    headers . squish.h
    archive squish ./*.cpp
}

recipe_libepoxy() {
    mkdir -p generated/epoxy
    python3 src/gen_dispatch.py --header --source --outputdir generated/epoxy registry/{gl,wgl}.xml
    echo '#define EPOXY_PUBLIC __declspec(dllexport) extern' >generated/config.h
    headers epoxy include/epoxy/{common,gl,wgl}.h generated/epoxy/*.h
    x86_64-w64-mingw32-gcc-posix -O1 -s -shared -Iinclude -Isrc -Igenerated generated/epoxy/*.c src/dispatch_{common,wgl}.c \
        -lgdi32 -lopengl32 -o "$SWARD_WINDOWS_LIBRARIES/bin/libepoxy.dll" \
        -Wl,--out-implib,"$SWARD_WINDOWS_LIBRARIES/lib/libepoxy.dll.a"
}

recipe_glm() {
    cross_build . -DGLM_TEST_ENABLE=OFF
}

recipe_libjpeg-turbo() {
    cross_build . -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
}

recipe_libwebp() {
    cross_build . -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
}

recipe_tiff() {
    cross_build . -DBUILD_SHARED_LIBS=ON -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF -Dwebp=OFF
}

recipe_qt6-imageformats() {
    cross_build . -DBUILD_SHARED_LIBS=ON -DFEATURE_system_{tiff,webp}=ON -DCMAKE_FIND_PACKAGE_TARGETS_GLOBAL=ON
}

recipe_qscintilla2() {
    sed -i '/^\s*LINK_LEXER(/{/lmCPP/!d}' scintilla/src/Catalogue.cpp # Of its languages, GLSL needs one.
    cross_build "$recipes/qscintilla" -DSOURCE="$PWD"
}

recipe_imath() {
    cross_build .
}

recipe_openexr() {
    cross_build . -DOPENEXR_{BUILD_TOOLS,INSTALL_EXAMPLES}=OFF
}

recipe_glslang() {
    cross_build . -DENABLE_{HLSL,OPT,SPVREMAPPER,CTEST}=OFF # Its resource limits come only with its programs.
}

recipe_spirv-cross() {
    cross_build . -DSPIRV_CROSS_{CLI,ENABLE_{TESTS,MSL,CPP,REFLECT,UTIL}}=OFF
}

recipe_meshoptimizer() {
    cross_build .
}

recipe_draco() {
    cross_build . -DDRACO_{GLTF_BITSTREAM=ON,JS_GLUE=OFF}
}

recipe_assimp() {
    local include=$SWARD_WINDOWS_LIBRARIES/include
    sed -i 's|res/assimp.rc||' code/CMakeLists.txt # Debian leaves it out.
    cross_build . -DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_FLAGS="-DASSIMP_ENABLE_DRACO=1 -I$include -I$include/utf8cpp" \
        -DASSIMP_{BUILD_{ALL_IMPORTERS_BY_DEFAULT,TESTS,ASSIMP_TOOLS,ZLIB},WARNINGS_AS_ERRORS}=OFF \
        -DASSIMP_{NO_EXPORT,BUILD_{GLTF,OBJ,FBX}_IMPORTER}=ON \
        -DASSIMP_BUILD_MINIZIP=ON -DUNZIP_FOUND=ON -DUNZIP_INCLUDE_DIRS="$include/minizip" \
        -DUNZIP_LIBRARIES="$SWARD_WINDOWS_LIBRARIES/lib/libminizip.a;$SWARD_WINDOWS_LIBRARIES/lib/libz.a"
}

# Each needs only those before it.
windows_libraries=(
    qt6-base zlib libexif libsquish libepoxy glm libjpeg-turbo libwebp tiff
    qt6-imageformats qscintilla2 imath openexr glslang spirv-cross meshoptimizer draco assimp
)

# These are headers alone, so Debian's own serve.
header_packages=(libstb-dev libtinygltf-dev nlohmann-json3-dev libutfcpp-dev)

copy_headers() {
    local package
    mkdir -p "$SWARD_WINDOWS_LIBRARIES"/{bin,include,lib,licenses}
    for package in "${header_packages[@]}"; do
        dpkg --listfiles "$package" | sed -n 's|^/usr/\(include/.*\.h\)|\1|p' |
            (cd /usr && xargs cp --dereference --preserve=timestamps --parents -t "$SWARD_WINDOWS_LIBRARIES")
        cp "/usr/share/doc/$package/copyright" "$SWARD_WINDOWS_LIBRARIES/licenses/${package%-dev}.txt"
    done
}

# Unpacks a source package, with Debian's fixes, in a folder: NAME FOLDER
unpack_source() {
    if [[ $1 == libepoxy ]]; then
        # Debian changes nothing in it, and some mirrors lack its packaging.
        local address file sum
        read -r address file _ sum < <(source_apt source --print-uris "$1" | grep -F .orig.)
        /usr/lib/apt/apt-helper -o APT::Sandbox::User="$(id -un)" download-file "${address//\'/}" "$PWD/$file" "$sum"
        mkdir -p "$2/debian"
        tar -xf "$file" -C "$2" --strip-components=1
        cp "$2/COPYING" "$2/debian/copyright"
    else
        source_apt source --download-only --only-source "$1"
        dpkg-source --no-check --extract ./*.dsc "$2" # apt has checked it.
    fi
}

is_built() {
    [[ -f $windows/done/$1 && $(<"$windows/done/$1") == "$(declare -f "recipe_$1")" ]]
}

build_library() (
    local name=$1 work=$windows/work/$1
    echo "Building $name for Windows. Its log is $work.log"
    rm -rf "$work" "$windows/sources/$name"
    mkdir -p "$windows"/{work,done,"sources/$name"}
    exec >"$work.log" 2>&1
    cd "$windows/sources/$name"
    unpack_source "$name" "$work"
    cd "$work"
    "recipe_$name"
    cp debian/copyright "$SWARD_WINDOWS_LIBRARIES/licenses/$name.txt"
    declare -f "recipe_$name" >"$windows/done/$name"
    rm -rf "$work"
)

build_libraries() {
    local name missing=()
    copy_headers
    for name in "${windows_libraries[@]}"; do
        is_built "$name" || missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    list_sources
    for name in "${missing[@]}"; do
        build_library "$name"
    done
}
