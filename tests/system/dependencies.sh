#!/usr/bin/env bash
# Each part includes only what the table of parts in docs/architecture.md allows it to.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

parts=() patterns=()
declare -A allowed
while IFS='|' read -r _ part where _ uses _; do
    read -r part <<<"$part"
    read -ra places <<<"$where"
    for place in "${places[@]}"; do parts+=("$part") patterns+=("$place"); done
    allowed[$part]=" $part $uses "
done < <(sed -n '/^## Parts/,/^## [^P]/p' "$source_tree/docs/architecture.md" | grep '^| `' | tr -d '`,')

# Sets `owner` to the last part in the table that a path belongs to.
find_owner() {
    owner=unlisted
    for i in "${!parts[@]}"; do
        # shellcheck disable=SC2053 # It is a pattern.
        if [[ $1 == ${patterns[i]} ]]; then owner=${parts[i]}; fi
    done
}

# Reads lines of the form FILE:#include ..., and prints those that are not allowed.
violations() {
    while IFS=: read -r file line; do
        find_owner "$file"
        local from=$owner header=${line#*[\"<]}
        header=${header%%[\">]*}
        if [[ $header == gridwright/* ]]; then header=solver/include/$header; fi
        if [[ $header == Q* ]]; then
            owner=Qt
        elif [[ $line == *\"* || $header =~ ^(app|solver|tests|vision)/ ]]; then
            find_owner "$header"
        else
            continue
        fi
        if [[ $header == *..* || ${allowed[$from]:-} != *" $owner "* ]]; then
            echo "$file ($from) may not include $header ($owner)"
        fi
    done
}

cd "$source_tree"
found=$(grep -rE --include='*.cpp' --include='*.h' '^\s*#\s*include' app solver vision | violations)
[ -z "$found" ] || fail "$found"

while read -r planted; do
    [ -n "$(violations <<<"$planted")" ] || fail "this would have been let through: $planted"
done <<'END'
app/shell/menus.cpp:#include "app/battleships/wording.h"
app/cli/cli.cpp:#include <gridwright/unstable/jump_analysis.h>
app/cli/cli.cpp:#include "app/shell/shelf.h"
app/jump/track.h:#include "solver/jump/terrain.h"
app/common/job.h:#include "app/common/../jump/track.h"
app/battleships/scan/choice.cpp:#include "vision/lattice.h"
app/new_part/file.cpp:#include "app/common/job.h"
solver/battleships/search/solve.cpp:#include "solver/battleships/proof/rank.h"
solver/include/gridwright/proof.h:#include "gridwright/unstable/known.h"
solver/core/text.cpp:#include <QString>
END
