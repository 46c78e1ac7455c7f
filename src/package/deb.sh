#!/bin/sh
# deb.sh WORK VERSION SOVERSION MAINTAINER: writes gomoku_VERSION_ARCH.deb in the current folder.
set -eu
umask 022
work=$1 version=$2 soversion=$3 maintainer=$4
arch=$(dpkg --print-architecture)
root=$work/debian/gomoku
libdir=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH)

rm -rf "$work"
$MAKE install DESTDIR="$root" prefix=/usr libdir="$libdir" BUILT_LOCALEDIR=/usr/share/locale \
    zshcompdir=/usr/share/zsh/vendor-completions >/dev/null
strip --strip-unneeded "$root"/usr/bin/* "$root$libdir/libgomoku.so.$soversion.$version"
strip --strip-debug -D "$root$libdir/libgomoku.a"
find "$root/usr/share/man" -type f -exec gzip -9n {} +
mv "$root/usr/share/doc/gomoku/COPYING" "$root/usr/share/doc/gomoku/copyright"
gzip -9n >"$root/usr/share/doc/gomoku/changelog.gz" <<END
gomoku ($version) unstable; urgency=medium

  * Release $version.

 -- $maintainer  $(date -Ru -d "@$SOURCE_DATE_EPOCH")
END

mkdir "$root/DEBIAN"
: >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root"/usr/bin/* "$root$libdir/libgomoku.so.$soversion.$version")
# The games section would want the program in /usr/games, where bsdgames has its own gomoku.
cat >"$root/DEBIAN/control" <<END
Package: gomoku
Version: $version
Architecture: $arch
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: pipewire-bin | pulseaudio-utils | alsa-utils
Section: misc
Priority: optional
Description: five in a row for the terminal
 Gomoku, renju and caro against the computer or another person, with a coach
 that explains mistakes. Includes a Gomocup engine and the libgomoku library.
END
echo "libgomoku $soversion gomoku (>= $version)" >"$root/DEBIAN/shlibs"
echo "activate-noawait ldconfig" >"$root/DEBIAN/triggers"

# bsdgames has a gomoku(6) too. Its page is moved aside while this package is installed.
divert() {
    cat >"$root/DEBIAN/$1" <<END
#!/bin/sh
set -e
case \$1 in $2)
    dpkg-divert --package gomoku --$3 --rename \\
        --divert /usr/share/man/man6/gomoku-bsd.6.gz /usr/share/man/man6/gomoku.6.gz ;;
esac
END
    chmod 755 "$root/DEBIAN/$1"
}
divert preinst 'install | upgrade' add
divert postrm 'remove | abort-install | disappear' remove

(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "gomoku_${version}_$arch.deb"
