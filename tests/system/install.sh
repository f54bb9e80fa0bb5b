#!/usr/bin/env bash
# The installed files pass their validators, and the installed program needs nothing from the checkout.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --component program --prefix prefix
share=prefix/share
desktop-file-validate $share/applications/*.desktop
# AppStream 1 wants a home page, and the project has none. Older versions refuse the option that excuses it.
appstreamcli validate --no-net $share/metainfo/*.xml ||
    appstreamcli validate --no-net --override url-homepage-missing=info $share/metainfo/*.xml
mandoc -T lint -W warning $share/man/man6/gridwright.6
XDG_DATA_DIRS=$scratch/$share update-mime-database $share/mime
grep -q 'application/x-gridwright:\*.gridwright' $share/mime/globs2 || fail "the MIME type was not taken up"

prefix/bin/gridwright generate battleships --seed 1 | prefix/bin/gridwright solve --json - | grep '"status":"unique"'
