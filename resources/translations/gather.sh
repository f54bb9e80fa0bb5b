#!/usr/bin/env bash
# Makes or updates a translation's source file from the window, the commands, the library and the web page.
#   resources/translations/gather.sh gridwright_de.ts
set -euo pipefail
if [ $# -ne 1 ] || [[ $1 != *.ts ]]; then
    echo "usage: $0 gridwright_LANGUAGE.ts" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/../.." && pwd)
lupdate=${LUPDATE:-$(qmake6 -query QT_HOST_BINS)/lupdate}
if ! command -v "$lupdate" >/dev/null; then
    echo "there is no $lupdate; on Debian it is in qt6-l10n-tools" >&2
    exit 2
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# lupdate cannot parse modules or BigInt literals, so it is shown the page's strings as C++. They are found, and get
# their context, as in app/common/web/script.cpp.
find "$root/resources/web" -name '*.js' | sort | while read -r file; do
    context=$(basename "$file" .js)
    tr '\n' ' ' <"$file" | { grep -oE 'qsTr\( *"[^"\\]*"' || true; } |
        sed -E "s/^qsTr\( *(.*)/QT_TRANSLATE_NOOP(\"$context\", \1);/"
done >"$scratch/web_page.cpp"

"$lupdate" -locations none -I "$root" -I "$root/solver/include" "$root/app" "$root/solver" "$scratch/web_page.cpp" -ts "$1"
