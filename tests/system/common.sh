# shellcheck shell=bash disable=SC2034
# Sourced by each system test, whose one argument is the build folder.
set -euo pipefail
build=$1
source_tree=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill -9 || true; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_RUNTIME_DIR=$scratch
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

eventually() {
    for _ in $(seq 300); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.1
    done
    fail "never came true: $*"
}
