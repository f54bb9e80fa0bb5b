#!/usr/bin/env bash
# No two types have one name in one namespace. The linker would silently keep the code of only one of them.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# Relies on clang-format, which leaves whatever is at namespace scope unindented.
clashes() {
    awk '
        FNR == 1 { depth = 0; isPrivate = 0 }
        /^namespace \{$/ { isPrivate = 1; next }
        /^namespace [A-Za-z_:]+ \{$/ { ++depth; scope[depth] = (depth > 1 ? scope[depth - 1] : "") $2 "::"; next }
        /^\} \/\/ namespace/ { if (NF == 3) isPrivate = 0; else --depth }
        !isPrivate && /^(struct|class|enum class) [A-Za-z0-9]+ .*\{/ {
            name = (depth > 0 ? scope[depth] : "") ($1 == "enum" ? $3 : $2)
            if (name in defined) print name " is defined in " defined[name] " and in " FILENAME
            defined[name] = FILENAME
        }' "$@"
}

cd "$source_tree"
mapfile -t sources < <(find app solver vision tests -path tests/samples -prune -o \( -name '*.h' -o -name '*.cpp' \) -print)
found=$(clashes "${sources[@]}")
[ -z "$found" ] || fail "$found"
[ -n "$(clashes app/shell/question.h app/shell/question.h)" ] || fail "a second definition would have been let through"
