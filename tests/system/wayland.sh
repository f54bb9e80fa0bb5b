#!/usr/bin/env bash
# Under a headless Wayland compositor, with no X server, the window opens a puzzle, names itself and shows a frame.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY QT_QPA_PLATFORM
export WAYLAND_DISPLAY=wayland-test XDG_SESSION_TYPE=wayland

weston --backend=headless-backend.so --no-config --socket=$WAYLAND_DISPLAY --width=1280 --height=800 2>compositor.log &
eventually test -S $WAYLAND_DISPLAY

printf 'gridwright 1\n[jump]\ntitle: Trial\nenergy: 1\nseconds: 5\n*.$\n' >level.gridwright
WAYLAND_DEBUG=client "$build/gridwright" level.gridwright 2>protocol.log &
program=$!
eventually grep -q 'set_app_id("org.gridwright.Gridwright")' protocol.log
eventually grep -q 'set_title("Trial' protocol.log
eventually grep -qE 'wl_surface.[0-9]+\.attach\(wl_buffer' protocol.log
eventually grep -rq level.gridwright "$XDG_DATA_HOME/gridwright/sessions"
kill -0 $program || fail "the program ended: $(grep -v '^\[' protocol.log)"
