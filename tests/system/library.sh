#!/usr/bin/env bash
# The example builds against the installed library and against the source tree, with Qt out of reach.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

build_example() {
    cmake -S "$source_tree/tests/example" -B "$1" -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON "$2"
    cmake --build "$1"
    [ "$("$1/example" | sed -n 1,3p | xargs)" = "13 2 line-full" ] || fail "wrong output through $1"
}

cmake --install "$build" --component library --prefix prefix
[ "$(cd prefix/include && find . -type f | sort | xargs -n 1 basename | xargs)" = \
    "battleships.h core.h formats.h jump.h proof.h" ] || fail "other headers than the five stable ones were installed"
build_example find_package -DCMAKE_PREFIX_PATH="$scratch/prefix"
build_example FetchContent -DGRIDWRIGHT_FROM="$source_tree"
