# What the scripts share: installing packages and building. Sourced, and silent on stdout, which belongs to
# the command that a script goes on to run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/build
# What the compiler and the linter have already done is kept outside the checkout, so a fresh clone has it too.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sward-build
export CCACHE_DIR=${CCACHE_DIR:-$cache/ccache} CCACHE_BASEDIR=$root

build_packages=(
    g++ cmake ninja-build pkgconf ccache mold
    qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland qt6-image-formats-plugins libqscintilla2-qt6-dev
    libglm-dev glslang-dev glslang-tools libepoxy-dev libtinygltf-dev nlohmann-json3-dev
    libstb-dev libopenexr-dev libtiff-dev libsquish-dev libexif-dev libminizip-dev
    spirv-tools libspirv-cross-c-shared-dev libassimp-dev libdraco-dev libmeshoptimizer-dev
    libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    fonts-inter fonts-jetbrains-mono fonts-morisawa-bizud-gothic
)
display_packages=(xvfb xauth)
movie_packages=(ffmpeg)
engine_packages=(blender python3-numpy chromium mono-mcs libmono-system-runtime-serialization4.0-cil spirv-cross libopengl0 python3)

# Installs those of the named Debian packages that are missing. On other systems, CMake says what is.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source need not stop the install, which fails by itself if it must.
    "${as_root[@]}" apt-get update -qq </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
} >&2

# Installs the pinned npm packages of the engine proofs in build/npm. None of their install scripts is run.
install_npm_packages() {
    command -v npm >/dev/null || install_packages nodejs npm
    local pinned=$root/tests/engines installed=$build/npm
    cmp -s "$pinned/package-lock.json" "$installed/installed.json" && return 0
    mkdir -p "$installed"
    cp "$pinned/package.json" "$pinned/package-lock.json" "$installed"
    (cd "$installed" && npm ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund)
    cp "$pinned/package-lock.json" "$installed/installed.json"
} >&2

# Builds the named targets in build/. With SWARD_WERROR=ON, warnings are errors from then on.
build_targets() (
    mkdir -p "$build"
    exec 9>"$build/.lock"
    flock 9

    # The cache also goes stale when the checkout is moved or copied.
    if [[ ! -f $build/build.ninja ]] || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
        echo "Building Sward from scratch, which takes some minutes."
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
        # The driver does the heavy work, so more than -O1 would only lengthen the build.
        cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_CXX_FLAGS_RELEASE=-O1 -DSWARD_WERROR="${SWARD_WERROR:-OFF}" \
            -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" \
            -DCMAKE_EXE_LINKER_FLAGS="$(command -v mold >/dev/null && echo -fuse-ld=mold)"
    elif [[ -n ${SWARD_WERROR:-} ]]; then
        cmake -S "$root" -B "$build" --log-level=WARNING -DSWARD_WERROR="$SWARD_WERROR"
    fi

    # Progress is for a terminal. Elsewhere the log appears only if the build fails.
    if [[ -t 2 ]]; then
        ninja -C "$build" -j "$(nproc)" "$@"
    elif ! ninja -C "$build" -j "$(nproc)" "$@" >"$build/build.log"; then
        cat "$build/build.log"
        exit 1
    fi
) >&2 </dev/null

# Runs a command on a virtual screen of its own.
on_virtual_screen() {
    env -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM -u QT_QPA_PLATFORMTHEME -u QT_SCALE_FACTOR \
        xvfb-run --auto-servernum --server-args="-screen 0 ${screen_size:-1920x1080}x24 -dpi 96 -noreset" "$@"
}

debian_release() (
    source /etc/os-release
    echo "$VERSION_CODENAME"
)
