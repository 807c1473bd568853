# shellcheck shell=bash
# Functions shared by ./dev and the scripts that it calls.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
packages=$root/build/packages

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs whichever of the named Debian packages are missing. Other systems install their own.
need() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq || true # One broken third-party source should not stop the rest.
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Node.js often comes from elsewhere than Debian, with an npm of its own.
need_npm() {
    command -v npm >/dev/null || need npm
}

# TypeScript, and the web's engines.
need_node_modules() {
    local folder=$root/tests/engines
    need_npm
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
        npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund
}

# Debian has no .NET SDK, so where there is none of version 8 or later, conda-forge's goes into build/.
need_dotnet() {
    ! dotnet --list-sdks 2>/dev/null | grep -E '^([89]|[1-9][0-9])\.' >/dev/null || return 0
    local prefix=$root/build/dotnet
    if [[ ! -x $prefix/lib/dotnet/dotnet ]]; then
        command -v micromamba >/dev/null ||
            { echo "Install the .NET SDK, 8 or later, or micromamba to fetch it." >&2 && exit 1; }
        echo "Installing the .NET SDK" >&2
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge dotnet-sdk=10
    fi
    export DOTNET_ROOT=$prefix/lib/dotnet PATH=$prefix/lib/dotnet:$PATH
}

need_toolchain() {
    need g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
        qt6-qpa-plugins qt6-image-formats-plugins qt6-translations-l10n libgl-dev \
        zlib1g-dev libgif-dev libwebp-dev
    # Later releases fold this package into qt6-base-dev.
    compgen -G '/usr/lib/*/cmake/Qt6OpenGL/Qt6OpenGLConfig.cmake' >/dev/null || need libqt6opengl6-dev
}

configure() {
    need_toolchain
    cmake -S "$root" --preset release --log-level=WARNING \
        -DSPRITEPEG_WERROR="${SPRITEPEG_WERROR:-OFF}" >/dev/null
}

# Builds the named targets, or all of them.
build() {
    configure
    cmake --build "$root/build" --parallel "$(nproc)" --target "${@:-all}"
}

# Runs a command on a display of its own, so that tests neither take nor lose the user's focus.
with_display() {
    if command -v xvfb-run >/dev/null; then
        env -u WAYLAND_DISPLAY QT_QPA_PLATFORM=xcb xvfb-run -a -s '-screen 0 1920x1200x24 -noreset' "$@"
    else
        "$@"
    fi
}

# Prints "MIRROR SUITE COMPONENT" for each of the distribution's own package sources, the release
# first. Mirrors of the security suite do not all carry sources, and point releases take its fixes in.
distribution_sources() {
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' \
        "Origin: $(sed -n 's/^NAME="\([A-Za-z]*\).*/\1/p' /etc/os-release)" |
        grep -v -e -security | LC_ALL=C sort -u -k 2
}

# Makes the packages of the build in folder $1.
run_cpack() {
    cpack --config "$1/CPackConfig.cmake" -B "$packages"
    rm -rf "$packages/_CPack_Packages"
}
