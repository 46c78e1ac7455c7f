#!/bin/sh
# foreign.sh ARCH FOLDER PACKAGE...: unpacks another processor's packages from this machine's apt
# sources into FOLDER. It needs no root, and the system's dpkg never learns of the architecture.
set -eu
arch=$1 folder=$2
shift 2
mkdir -p "$folder/apt/lists/partial"
cd "$folder/apt"
: >status
private_apt() {
    apt-get -qq -o APT::Architecture="$arch" -o APT::Architectures="$arch" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Languages=none -o Dir::Cache="$PWD" \
        -o Dir::State::Lists="$PWD/lists" -o Dir::State::status="$PWD/status" "$@"
}
private_apt update || true
private_apt download "$@"
for package in *.deb; do
    dpkg-deb -x "$package" "$folder"
done
rm -rf "$folder/apt"
