# Bare Debian systems in folders, and the mirror that they come from. Sourced after common.sh.

# Makes a system from the mirror that apt uses here: bootstrap_debian RELEASE FOLDER MMDEBSTRAP_OPTIONS
bootstrap_debian() {
    install_packages mmdebstrap debian-archive-keyring
    local mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "This needs a Debian mirror, and apt knows of none. Add one, and run: apt-get update"
        return 1
    fi
    rm -rf --one-file-system "$2.part"
    mkdir -p "$(dirname "$2")"
    mmdebstrap --quiet "${@:3}" \
        --aptopt="$(apt-config dump Acquire::Check-Valid-Until Acquire::Check-Date Acquire::http Acquire::https)" \
        "$1" "$2.part" "$mirror" </dev/null && mv "$2.part" "$2"
} >&2

# Runs a command in such a system, as root. Its mounts end with it: inside_debian FOLDER WORKING_FOLDER COMMAND...
inside_debian() {
    # shellcheck disable=SC2016
    unshare --mount sh -c 'mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$1" env -i -C "$2" HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:3}"
}
