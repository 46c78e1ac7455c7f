#!/bin/sh
# Installs the package with dpkg under a root of its own, plays a move, and removes it again.
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
mkdir -p "$root/var/lib/dpkg/info" "$root/var/lib/dpkg/updates"
: >"$root/var/lib/dpkg/status"
private_dpkg() {
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$root" --log=/dev/null --force-script-chrootless \
        --force-not-root --force-depends "$@" >"$root/log" 2>&1 || { cat "$root/log"; exit 1; }
}

private_dpkg --install "$1"
echo h8 | HOME=$root XDG_STATE_HOME='' XDG_CONFIG_HOME='' LC_ALL=C "$root/usr/bin/gomoku" |
    grep -q '^White '
private_dpkg --purge gomoku
[ -z "$(find "$root/usr" ! -type d 2>/dev/null)" ]
[ ! -s "$root/var/lib/dpkg/diversions" ]
echo "ok    $1 installs, plays and is removed"
