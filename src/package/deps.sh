#!/bin/sh
# Installs the system packages that the named groups need and this machine lacks.
# Groups: build, test (libraries), tools (programs that the tests start), ssh, windows, deb, debcheck, ci.
set -eu
CC=${CC:-cc}
PKG_CONFIG=${PKG_CONFIG:-pkg-config}
ADMIN_PATH=${ADMIN_PATH:-/usr/sbin:/sbin}

# A need is met if its probe passes, however it was installed. "-" is a package that this manager
# does not have, or that comes with the system.
# group|probe|apt|dnf|pacman|apk|brew|pkg
needs='
build|has make|make|make|make|make|make|gmake
build|compiles stdio.h|gcc libc6-dev|gcc|gcc|gcc musl-dev|-|-
build|compiles libintl.h|libc6-dev|glibc-devel|glibc|gettext-dev|gettext|gettext-runtime
build|has $PKG_CONFIG|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf|pkgconf|pkgconf
build|compiles curses.h ncursesw|libncurses-dev|ncurses-devel|ncurses|ncurses-dev|ncurses|-
build|has msgfmt|gettext|gettext|gettext|gettext|gettext|gettext-tools
build|$PKG_CONFIG --exists sqlite3|libsqlite3-dev|sqlite-devel|sqlite|sqlite-dev|sqlite|sqlite3
build|$PKG_CONFIG --exists expat|libexpat1-dev|expat-devel|expat|expat-dev|expat|expat
build|$PKG_CONFIG --exists zlib|zlib1g-dev|zlib-devel|zlib|zlib-dev|zlib|-
build|$PKG_CONFIG --exists liblz4|liblz4-dev|lz4-devel|lz4|lz4-dev|lz4|liblz4
build|$PKG_CONFIG --exists openssl|libssl-dev|openssl-devel|openssl|openssl-dev|openssl@3|openssl
test|$PKG_CONFIG --exists cmocka|libcmocka-dev|libcmocka-devel|cmocka|cmocka-dev|cmocka|cmocka
test|compiles vterm.h vterm|libvterm-dev|libvterm-devel|libvterm|libvterm-dev|libvterm|libvterm
tools|has bash|bash|bash|bash|bash|bash|bash
tools|has_gnu_parallel|parallel|parallel|parallel|parallel|parallel|parallel
ssh|has ssh|openssh-client|openssh-clients|openssh|openssh-client|-|-
ssh|has sshd|openssh-server|openssh-server|openssh|openssh-server|-|-
ssh|has rsync|rsync|rsync|rsync|rsync|rsync|rsync
ci|has clang|clang|clang|clang|clang|llvm|llvm
ci|links_fuzzer|libclang-rt-dev|compiler-rt|compiler-rt|compiler-rt|llvm|llvm
ci|has clang-format|clang-format|clang-tools-extra|clang|clang-extra-tools|clang-format|llvm
ci|has clang-tidy|clang-tidy|clang-tools-extra|clang|clang-extra-tools|llvm|llvm
ci|has shellcheck|shellcheck|ShellCheck|shellcheck|shellcheck|shellcheck|hs-ShellCheck
ci|has mandoc|mandoc|mandoc|mandoc|mandoc|mandoc|-
ci|has zsh|zsh|zsh|zsh|zsh|zsh|zsh
ci|has musl-gcc|musl-tools|musl-gcc|musl|-|-|-
ci|has qemu-aarch64|qemu-user|-|-|-|-|-
ci|has aarch64-linux-gnu-gcc|gcc-aarch64-linux-gnu libc6-dev-arm64-cross|-|-|-|-|-
windows|has zip|zip|zip|zip|zip|-|zip
windows|has x86_64-w64-mingw32-gcc|gcc-mingw-w64-x86-64-posix|mingw64-gcc|mingw-w64-gcc|mingw-w64-gcc|mingw-w64|-
deb|has dpkg-shlibdeps|dpkg-dev|-|-|-|-|-
debcheck|has lintian|lintian|-|-|-|-|-
'

has() {
    PATH=$PATH:$ADMIN_PATH command -v "$1"
}

# compiles HEADER [MODULE]
compiles() {
    echo "#include <$1>" |
        $CC ${CPPFLAGS-} $($PKG_CONFIG --cflags "${2-}" || true) -fsyntax-only -x c -
}

# moreutils has another program of the name.
has_gnu_parallel() {
    parallel --version | grep GNU
}

links_fuzzer() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c -o /dev/null -
}

quietly() {
    "$@" >/dev/null 2>&1 </dev/null
}

# Prints the missing packages, as named in the table's column $1.
missing() {
    echo "$needs" | while IFS='|' read -r group probe packages; do
        case " $groups " in *" $group "*) quietly eval "$probe" && continue ;; *) continue ;; esac
        echo "$packages" | cut -d '|' -f "$1" | tr ' ' '\n'
    done | grep -vx -e - | sort -u | xargs
}

fail() {
    echo "make deps: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif quietly has sudo; then
        sudo "$@"
    elif quietly has doas; then
        doas "$@"
    else
        fail "there is no sudo here; ask an administrator to install: $wanted"
    fi
}

install_with_apt() {
    # One unreachable source must not stop an install that the others can serve.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=120 $wanted
}

groups=$*
column=0
for manager in apt-get dnf pacman apk brew pkg none; do
    column=$((column + 1))
    quietly has $manager && break
done
[ $manager != none ] || column=1
wanted=$(missing $column)
[ -n "$wanted" ] || exit 0
[ $manager != none ] || fail "no known package manager; install what Debian calls: $wanted"

echo "Installing $wanted"
case $wanted in *openssh-server*)
    echo "Note: installing openssh-server may start an SSH service. The tests run their own." ;;
esac
case $manager in
apt-get) install_with_apt ;;
dnf) as_root dnf install -y $wanted ;;
pacman) as_root pacman -S --needed --noconfirm $wanted ;;
apk) as_root apk add $wanted ;;
brew) brew install $wanted ;;
pkg) as_root pkg install -y $wanted ;;
esac || fail "$manager could not install: $wanted"

wanted=$(missing $column)
[ -z "$wanted" ] || fail "installed, but the build cannot find: $wanted (check CC and PATH)"
