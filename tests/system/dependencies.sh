#!/usr/bin/env bash
# Each part includes only what docs/architecture.md allows it to.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
cd "$source_tree"

forbid() {
    [ -d "$1" ] || fail "there is no $1"
    if grep -rnE "#include [\"<]($2)" "$1"; then fail "$1 may not include $2"; fi
}

forbid solver 'Q|app/|tests/'
forbid solver/include 'solver/'
forbid solver/core 'solver/(jump|battleships|formats)/'
forbid solver/jump 'solver/(battleships|formats)/'
forbid solver/battleships 'solver/(jump|formats)/'
forbid app 'tests/'
forbid app/common 'app/(jump|battleships|entries|cli|shell)/|solver/(jump|battleships)/'
forbid app/jump 'app/(battleships|entries|cli|shell)/'
forbid app/battleships 'app/(jump|entries|cli|shell)/'
forbid app/entries 'app/(cli|shell)/'
forbid app/cli 'app/shell/'
forbid app/shell 'app/cli/'
