#!/usr/bin/env bash
# On a real X server, with real input: edit, survive a kill, save under a size limit, solve, play and save.
# Then edit a pack, through a kill and a change on disk.
# By default the server resets when its last client leaves, and drops whoever is connecting just then.
if [ "${2:-}" != inside ]; then exec xvfb-run -a -s '-screen 0 1280x800x24 -noreset' bash "$0" "$1" inside; fi
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export QT_QPA_PLATFORM=xcb QT_LOGGING_RULES=gridwright.notices.info=true QT_FORCE_STDERR_LOGGING=1
openbox 2>/dev/null &

stored() { grep -rqF --include='*.json' -- "$2" "$XDG_DATA_HOME/gridwright/$1"; }
# The window manager calls a window active before it has the keyboard.
has_keyboard() { [ "$(xdotool getwindowfocus getwindowpid)" = "$program" ]; }
keys() { xdotool key --delay 120 "$@"; }

# The first argument is the limit on file size, in kilobytes.
start() {
    (ulimit -f "$1" && exec "$build/gridwright" "${@:2}" 2>notices) &
    program=$!
    eventually has_keyboard
}
kill_program() {
    kill -9 "$program"
    wait "$program" || true
}

{
    printf 'gridwright 1\n[jump]\ntitle: Trial\nenergy: 1\nseconds: 5\n*.$\n'
    for line in $(seq 500); do echo "// line $line, to make the file larger than the limit"; done
} >level.gridwright
cp level.gridwright original
eventually xdotool get_desktop

start 8 level.gridwright
keys ctrl+1
xdotool mousemove --window "$(xdotool getactivewindow)" 410 410 click 1
keys 9 ctrl+s
eventually stored sessions '*9$'
eventually grep -qF 'Could not save level.gridwright' notices
cmp level.gridwright original
kill_program

start unlimited
keys ctrl+s
eventually grep -qF '*9$' level.gridwright
keys ctrl+3 space End ctrl+2 Right 3 w
eventually stored progress '{"kept":1,"then":"W3"}'
# The tab's mode is stored later than the move, and the next start must open in Play.
eventually stored sessions '"mode":"play"'
kill_program

start unlimited
keys Right
# The finish is at par, but the look at Solve has outlasted the kill.
eventually stored progress '"stars":1'
keys ctrl+q
wait "$program"

level() { printf '[jump]\ntitle: %s\nenergy: %s\nseconds: 2\n*.$\n' "$1" "$2"; }
pack_is() { [ "$(sed -n 's/^title: //p' pack.gridwright | xargs)" = "$1" ]; }
rm -r "$XDG_DATA_HOME/gridwright/sessions"
{ printf 'gridwright 1\npack: Trial\n' && level A 2 && level B 3 && level C 4; } >pack.gridwright
start unlimited pack.gridwright
eventually stored sessions '"pack":true'
keys alt+Right Right Delete
eventually pack_is 'B A'
kill_program

level D 5 >>pack.gridwright
start unlimited
eventually xdotool search --name '^Trial'
keys End alt+Left
eventually pack_is 'B D A'
level E 6 >>pack.gridwright
keys alt+Left
eventually pack_is 'D B A E'
keys ctrl+z
eventually pack_is 'B D A E'
keys ctrl+q
wait "$program"
