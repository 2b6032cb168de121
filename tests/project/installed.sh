#!/usr/bin/env bash
# installed.sh PACKAGES: gets onwake in each way that docs/install.md offers, from the last commit,
# and uses it outside the checkout. PACKAGES is the folder that `./dev package` fills.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
packages=$(realpath "$1")
# shellcheck source=tools/needs.sh
source "$root/tools/needs.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
passed=0

# The packaged build is optimised. The others only have to work, and compile far sooner.
quick=(-Doptimization=0 -Ddebug=false)

use_prefix() {
    local libraries
    libraries=$(dirname "$(find "$1" -name libonwake.a)")
    onwake=$1/bin/onwake prefix=$1 archive=$libraries/libonwake.a shared=$libraries/libonwake.so
    export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries
}

does_its_main_job() {
    "$onwake" run "$prefix/share/doc/onwake/scenes/tour/main.ow" >tour.txt
    grep -q 'UIManager (singleton)' tour.txt
    quietly "$onwake" init game
    quietly "$onwake" test game
    echo 'public class Probe { public static int Twice(int n) => 2 * n; }' >Probe.cs
    echo '{"sources": ["Probe.cs"]}' >onwake.json
    "$onwake" run -e 'expect Probe.Twice(21) == 42'
}

write_program() {
    cat >"$1" <<'END'
#include <onwake/onwake.h>
// onwake has a function of this name too.
int world_create(void) { return 0; }
int main(void) {
    ow_project *project = ow_project_create(NULL);
    ow_declare_scene(project, "Main", NULL);
    ow_world *world = ow_world_create(project, NULL);
    return ow_run(world, "load Main\ncreate 'A'\nreload\nexpect find('A') == null") + world_create();
}
END
}

deb_works() {
    dpkg-deb --extract "$packages"/*.deb tree
    use_prefix "$PWD/tree/usr"
    does_its_main_job
    dpkg-deb --field "$packages"/*.deb Depends | grep -q libcjson1
}

archive_works() {
    tar -xf "$packages"/*.tar.xz
    quietly meson setup "${quick[@]}" -Dtests=disabled --prefix "$PWD/prefix" build onwake-*/
    quietly meson install -C build
    use_prefix "$PWD/prefix"
    does_its_main_job
}

all_files_are_installed() {
    quietly ls "$prefix"/share/{man/man1/onwake.1,onwake/project.schema.json} \
        "$prefix"/share/{bash-completion/completions/onwake,zsh/site-functions/_onwake} \
        "$prefix"/share/doc/onwake/{LICENSE,notices/tree-sitter.txt}
}

libraries_export_the_api_and_nothing_else() {
    sed -n 's/^OW_API .*\b\(ow_[a-z_]*\)(.*/\1/p' "$prefix"/include/onwake/*.h | sort >declared
    nm --dynamic --defined-only --format=just-symbols "$shared" | sort | diff declared -
    nm --extern-only --defined-only --format=just-symbols "$archive" | sort | diff declared -
}

each_header_compiles_alone_as_c11_and_as_cpp() {
    local header strict=(-Wall -Wextra -Wpedantic -Werror -fsyntax-only -I "$prefix/include")
    for header in "$prefix"/include/onwake/*.h; do
        cc -std=c11 "${strict[@]}" -xc "$header"
        c++ -std=c++11 "${strict[@]}" -xc++ "$header"
    done
}

cpp_links_with_the_shared_library_and_c_with_the_static_one() {
    local flags
    write_program program.c
    read -ra flags < <(pkg-config --cflags --libs onwake)
    c++ -xc++ program.c "${flags[@]}" -o shared
    ./shared
    read -ra flags < <(pkg-config --cflags --libs --static onwake)
    cc program.c "${flags[@]/-lonwake/$archive}" -o static
    LD_LIBRARY_PATH='' ./static
}

the_manuals_suite_passes() {
    quietly python3 -B "$root/tests/project/docs.py" "$onwake" "$root/docs/c-api.md"
}

clone_works() {
    git clone --quiet "file://$root" onwake
    ONWAKE_SETUP="${quick[*]} -Dtests=disabled --prefix=$PWD/prefix" onwake/dev run >tour.txt
    grep -q 'UIManager (singleton)' tour.txt
    quietly meson install -C onwake/build
    rm -rf onwake
    use_prefix "$PWD/prefix"
    does_its_main_job
}

subproject_works() {
    unset PKG_CONFIG_PATH LD_LIBRARY_PATH
    mkdir -p subprojects/onwake
    tar -C subprojects/onwake --strip-components=1 -xf "$packages"/*.tar.xz
    cp -r subprojects/onwake/scenes/tour .
    write_program program.c
    cat >meson.build <<'END'
project('game', 'c')
test('library', executable('program', 'program.c', dependencies: dependency('onwake')))
test('command', find_program('onwake'), args: ['run', files('tour/main.ow')])
END
    quietly meson setup "${quick[@]}" --force-fallback-for=onwake build
    quietly meson test -C build
}

for behaviour in deb_works archive_works all_files_are_installed \
    libraries_export_the_api_and_nothing_else each_header_compiles_alone_as_c11_and_as_cpp \
    cpp_links_with_the_shared_library_and_c_with_the_static_one the_manuals_suite_passes \
    clone_works subproject_works; do
    echo "${behaviour//_/ }"
    mkdir "$work/$behaviour"
    cd "$work/$behaviour"
    "$behaviour"
    passed=$((passed + 1))
done
echo "$passed passed, 0 failed"
