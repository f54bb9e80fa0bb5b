#!/usr/bin/env bash
# The commands read Gridwright's own exports as pictures, and load the libraries for that only then.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$build" --component program --prefix prefix >/dev/null
gridwright=prefix/bin/gridwright
$gridwright generate battleships --seed 1 >board.gridwright
$gridwright export --out board.png board.gridwright
link=$($gridwright convert --to puzzlink board.gridwright)

[ "$($gridwright convert --to puzzlink board.png)" = "$link" ] || fail "the picture was misread"
[ "$($gridwright convert --to puzzlink - <board.png)" = "$link" ] || fail "standard input was misread"
$gridwright solve --json board.png >answer.json 2>doubts.txt
grep -q '"status":"unique"' answer.json || fail "the picture was not solved"

LD_DEBUG=libs $gridwright solve board.png >/dev/null 2>loaded.txt
grep -q libtesseract loaded.txt || fail "the loader's report does not name libraries"
LD_DEBUG=libs $gridwright solve board.gridwright >/dev/null 2>loaded.txt
if grep -E 'libtesseract|libopencv' loaded.txt; then fail "they were loaded for text"; fi

# Expects a refusal that has these words.
refuses() {
    local status=0
    $gridwright solve "$1" 2>refusal.txt || status=$?
    if [ $status -ne 2 ] || ! grep -q "$2" refusal.txt; then fail "$1: $status: $(cat refusal.txt)"; fi
}
$gridwright export --out board.pdf board.gridwright
refuses board.pdf 'take a screenshot'
TESSDATA_PREFIX=$scratch refuses board.png 'tesseract-ocr-eng'
find prefix -name 'gridwright-vision*' -delete
refuses board.png 'could not be loaded'
