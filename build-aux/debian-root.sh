# shellcheck shell=bash
# A cached Debian 13 root, for hosts whose own libraries are too old. Sourced by ./dev.

packages=$(sed '/^#/d' "${checkout:?}/build-aux/debian-packages" | xargs | tr ' ' ,)
cache=${MUSTER_DEV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/muster-dev}
root=$cache/debian13-$(cksum <<< "$packages" | cut -d ' ' -f 1)

as_administrator() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  elif have sudo; then
    sudo "$@"
  else
    die "this step needs an administrator, and there is no sudo. Ask one to run: $*"
  fi
}

install_host_packages() {
  have apt-get || die "install the libraries and tools listed in docs/development.md, then try again."
  say "installing $*"
  as_administrator apt-get update -qq || say "some package lists could not be updated"
  as_administrator env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@"
}

make_root() {
  local bootstrap=(mmdebstrap --quiet --variant=apt "--include=$packages" trixie -)

  # Without subordinate IDs an ordinary user cannot set up packages.
  grep -qs "^$(id -un):" /etc/subuid || bootstrap=(as_administrator "${bootstrap[@]}")

  say "this system lacks some of the libraries or tools that this needs"
  say "making a Debian 13 root in $root (once; a few minutes and 2 GB)"
  rm -rf "$root.partial"
  mkdir "$root.partial"
  "${bootstrap[@]}" | tar -x --no-same-owner --exclude=./dev -C "$root.partial"
  # Places for the host's own files.
  touch "$root.partial"/etc/{hosts,machine-id,resolv.conf}
  mkdir -p "$root.partial/var/lib/flatpak"
  # For a display with no desktop to name a font.
  mkdir -p "$root.partial/etc/gtk-4.0"
  printf '[Settings]\ngtk-font-name=Cantarell 11\n' > "$root.partial/etc/gtk-4.0/settings.ini"
  mv "$root.partial" "$root"
}

prepare_root() {
  if ! have bwrap || { [ ! -d "$root" ] && ! have mmdebstrap; }; then
    install_host_packages mmdebstrap bubblewrap debian-archive-keyring uidmap
  fi
  bwrap --ro-bind / / true ||
    die "this system refuses the user namespaces that the root needs. './dev flatpak' can do without it: see docs/installing.md."
  if [ ! -d "$root" ]; then
    mkdir -p "$cache"
    (
      flock 9
      [ -d "$root" ] || make_root
    ) 9> "$cache/lock"
  fi
} >&2

# Replaces this process with a command that sees Debian 13's programs and the host's files.
exec_in_root() {
  local mounts=() path

  prepare_root
  for path in /usr /etc /var/cache /var/lib; do
    mounts+=(--ro-bind "$root$path" "$path")
  done
  for path in bin sbin lib lib64; do
    mounts+=(--symlink "usr/$path" "/$path")
  done
  for path in /etc/passwd /etc/group /etc/hosts /etc/machine-id /etc/resolv.conf /var/lib/flatpak; do
    mounts+=(--ro-bind-try "$path" "$path")
  done
  for path in /* /var/*; do
    case $path in
      /usr | /etc | /var | /var/cache | /var/lib | /bin | /sbin | /lib | /lib32 | /lib64 | /libx32) ;;
      *) [ ! -d "$path" ] || [ ! -x "$path" ] || mounts+=(--dev-bind "$path" "$path") ;;
    esac
  done

  # bwrap forwards no signal, so the command is told to end when bwrap does.
  exec bwrap "${mounts[@]}" \
    /usr/bin/setpriv --pdeathsig TERM \
    /usr/bin/env -u CC -u CFLAGS -u LDFLAGS -u LD_LIBRARY_PATH -u PKG_CONFIG_PATH -u PYTHONHOME \
    -u PYTHONPATH -u GTK_MODULES -u GIO_EXTRA_MODULES \
    PATH=/usr/bin:/usr/sbin MUSTER_DEV_ENVIRONMENT=debian13 "$@"
}
