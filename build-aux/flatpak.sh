# shellcheck shell=bash
# Builds the Flatpak bundle, on the GNOME runtime or on a stand-in for it. Sourced by ./dev.

app_id=io.github.muster_app.Muster
manifest=${checkout:?}/flatpak/$app_id.json
work=$checkout/_build/flatpak
branch=$(sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$manifest")
platform=org.gnome.Platform//$branch
sdk=org.gnome.Sdk//$branch
remote_file=${MUSTER_FLATPAK_REMOTE:-https://dl.flathub.org/repo/flathub.flatpakrepo}
# What GNOME's runtime lacks, by the names of the manifest's modules and of Debian's source packages.
bundled=(libcsv libyaml snappy leveldb)
# Raise this when make_stand_in makes something different.
recipe=2
stand_in=${root:?}-stand-in-$branch-$recipe-$(grep sha256 "$manifest" | cksum | cut -d ' ' -f 1)

# Older ones call appstream-compose, which the GNOME SDK no longer has.
is_new_builder() { printf '1.4\n%s\n' "$(grep -om1 '[0-9].*')" | sort -CV; }

get_builder() {
  if have flatpak-builder; then
    flatpak-builder --version | is_new_builder
  elif have apt-cache && apt-cache policy flatpak-builder | is_new_builder; then
    install_host_packages flatpak-builder elfutils
  else
    return 1
  fi
}

get_gnome_runtime() {
  local remote

  flatpak info "$platform" &> /dev/null && flatpak info "$sdk" &> /dev/null && return
  remote=$(basename "$remote_file" .flatpakrepo)
  say "installing the GNOME $branch runtime and SDK from $remote, for this user"
  flatpak remote-add --user --if-not-exists "$remote" "$remote_file" &&
    flatpak install --user --noninteractive --or-update "$remote" "$platform" "$sdk"
}

# Debian's source packages hold the very files that the manifest pins. They go in the folder $1,
# laid out as flatpak-builder's own downloads are.
fetch_sources() (
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$1/apt/sources.list" -o "Dir::Cache=$1/apt"
    -o "Dir::State::Lists=$1/apt/lists" -o "APT::Sandbox::User=$(id -un)")

  mkdir -p "$1/apt/lists"
  cd "$1/apt" || exit
  sed -n '1s/^deb /deb-src /p' /etc/apt/sources.list > sources.list
  "${apt[@]}" update --error-on=any
  "${apt[@]}" source --download-only "${bundled[@]}"
  for archive in *.orig.*; do
    install -D -m 644 -t "$1/downloads/$(sha256sum "$archive" | cut -d ' ' -f 1)" "$archive"
  done
  rm -r "$1/apt"
)

# Makes a Flatpak installation of its own, in which the Debian root goes by GNOME's names.
make_stand_in() {
  local scratch=$stand_in.partial arch name
  local tree=$scratch/tree repo=$scratch/repo

  say "making a stand-in runtime in $stand_in (once; a minute or two and 1 GB)"
  rm -rf "$scratch"
  mkdir -p "$tree/files"
  fetch_sources "$scratch/installation/sources"

  cp -al "$root/usr" "$tree/usr"
  cp -a "$root/etc" "$tree/usr/etc"
  # What GNOME's runtime lacks, this one must lack too.
  rm -rf "$tree"/usr/{include/{csv.h,yaml.h,snappy*,leveldb},lib/*/lib{csv,yaml,snappy,leveldb}*}
  # The rest is only bulk.
  rm -rf "$tree"/usr/etc/{hosts,resolv.conf} \
    "$tree"/usr/{lib/llvm-*,lib/*/lib{LLVM,clang,gallium,vulkan_,z3}*,share/{doc,man}}
  # The locales that stay are largely links into those that go.
  for name in "$root"/usr/lib/locale/{C.*,de_DE*,en_US*}; do
    rm -r "$tree/usr/lib/locale/${name##*/}"
    cp -rL "$name" "$tree/usr/lib/locale"
  done
  find "$tree"/usr/{lib,share}/locale -mindepth 1 -maxdepth 1 \
    ! -name 'C.*' ! -name de ! -name 'de_DE*' ! -name 'en_US*' -exec rm -r {} +

  arch=$(flatpak --default-arch)
  ostree init --repo="$repo" --mode=bare-user-only
  for name in org.gnome.Platform org.gnome.Sdk; do
    printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' "$name" \
      "org.gnome.Platform/$arch/$branch" "org.gnome.Sdk/$arch/$branch" > "$tree/metadata"
    flatpak build-export --runtime --disable-fsync "$repo" "$tree" "$branch"
  done

  use_installation "$scratch/installation"
  flatpak remote-add --user --no-gpg-verify stand-in "$repo"
  flatpak install --user --noninteractive stand-in "$platform" "$sdk"
  flatpak remote-modify --user --disable stand-in
  mv "$scratch/installation" "$stand_in"
  rm -rf "$scratch"
}

# From here on, Flatpak sees neither the user's own installation nor the system's.
use_installation() {
  export FLATPAK_USER_DIR=$1 FLATPAK_SYSTEM_DIR=$work/no-system FLATPAK_CONFIG_DIR=$work/no-system
}

# Builds the manifest into the repository $1/repo. Further arguments are flatpak-builder's.
build_manifest() {
  local folder=$1
  shift

  mkdir -p "$folder"
  say "building the Flatpak (a few minutes; the log is $folder/log)"
  flatpak-builder --force-clean --ccache --disable-rofiles-fuse --delete-build-dirs \
    --state-dir="$folder/state" --repo="$folder/repo" "$@" "$folder/app" "$manifest" \
    &> "$folder/log" || {
    tail -n 40 "$folder/log" >&2
    die "the Flatpak's build failed"
  }
}

bundle_on_gnome() {
  local bundle=$work/muster.flatpak

  rm -f "$bundle"
  build_manifest "$work/gnome"
  flatpak build-bundle --runtime-repo="$remote_file" "$work/gnome/repo" "$bundle" "$app_id"
  cat << END
Built for the GNOME $branch runtime. Install it, here or on any computer that has Flatpak, with:

  flatpak install --user ${bundle@Q}
END
}

bundle_on_stand_in() {
  local bundle=$work/muster-test-only.flatpak

  rm -f "$bundle"
  mkdir -p "$work/stand-in"
  (
    flock 9
    [ -d "$stand_in" ] || make_stand_in > /dev/null
  ) 9> "$stand_in.lock"
  ln -sfn "$stand_in" "$work/stand-in/installation"

  use_installation "$stand_in"
  build_manifest "$work/stand-in" --disable-download --extra-sources="$stand_in/sources"
  flatpak build-bundle "$work/stand-in/repo" "$bundle" "$app_id"
  cat << END
Built $bundle

This bundle is ONLY FOR TESTING. It was built on a stand-in made from Debian 13, not on the
GNOME $branch runtime, so do not install it or pass it on. This tries it in a private installation:

  ./dev test --with-flatpak 'flatpak-*'
END
}

build_flatpak() {
  [[ $# = 0 || $* = --stand-in ]] || die "the only option is --stand-in."

  if [ $# = 0 ] && get_builder; then
    if get_gnome_runtime; then
      bundle_on_gnome
      return
    fi
    say "the GNOME $branch runtime is out of reach, so a stand-in takes its place"
    set -- --stand-in
  fi

  [ -n "${MUSTER_DEV_ENVIRONMENT:-}" ] || exec_in_root "$checkout/dev" flatpak "$@"
  bundle_on_stand_in
}
