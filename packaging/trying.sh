# shellcheck shell=bash
# What a user first does with an installed Spritepeg, on a display of its own. Screenshots are left
# in build/packages/screenshots/.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

scratch=$(mktemp -d)
mkdir -p "$packages/screenshots"
openbox &>/dev/null &
window_manager=$!
trap 'kill "$window_manager"; as_root rm -rf --one-file-system "$scratch"' EXIT

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Enters an empty folder for trying the package named $1.
new_work() {
    echo "Trying: $1"
    trying=$1
    work=$scratch/work-$1
    mkdir -p "$work/美术 art"
    cd "$work" || exit
    convert -size 64x32 xc:none -fill '#3070c0' -draw 'rectangle 2,2 29,29' \
        -fill '#c07030' -draw 'rectangle 34,2 61,29' "PNG32:美术 art/主角 sheet.png"
}

# Retries a command for up to a minute.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" &>/dev/null; do
        ((SECONDS < deadline)) || { screenshot failed && fail "gave up waiting for: $*"; }
        sleep 0.3
    done
}

screenshot() {
    import -window root -trim "$packages/screenshots/$trying-$1.png"
}

has_regions() {
    [[ $(grep -c '<Region ' "$1") == "$2" ]]
}

# The arguments start spritepeg-cli. It reads each image format, and writes each animated one.
try_command_line() {
    local format sheet="美术 art/主角 sheet.png" out="输出 out"
    for format in png bmp jpg tga webp; do
        convert "$sheet" "美术 art/as $format.$format"
        "$@" slice "美术 art/as $format.$format" --grid 32x32 -o "$out/图 $format.xml" >/dev/null
        has_regions "$out/图 $format.xml" 2 || fail "$format was not sliced"
    done
    cp "$root"/resources/example/hero.* "美术 art"
    local clip
    clip=$(sed -n '0,/.*<Animation name="\([^"]*\)".*/s//\1/p' "美术 art/hero.xml")
    for format in gif webp apng; do
        "$@" render "美术 art/hero.xml" --clip "$clip" -o "$out/动画.$format" 2>/dev/null
        "$@" info "$out/动画.$format" | grep '^sheet' >/dev/null || fail "$format was not read back"
    done
    "$@" check --strict "美术 art/hero.xml" >/dev/null
    # An atlas and a sheet that replace earlier ones.
    for format in gif webp; do
        "$@" convert "$out/动画.$format" -o "$out/动画.xml"
    done
    "$@" check "$out/动画.xml" >/dev/null
}

is_titled() {
    [[ $(xdotool getactivewindow getwindowname) == *"$1"*Spritepeg ]]
}

await_window() {
    eventually is_titled "$1"
    sleep 1
}

is_gone() {
    ! xdotool search --onlyvisible --name . | grep -x "$1"
}

is_covered() {
    local active
    active=$(xdotool getactivewindow) && [[ $active != "$1" ]]
}

# Opens a dialog with the keys $1, takes the screenshot $2, and accepts what it suggests.
accept_dialog() {
    local window dialog
    window=$(xdotool getactivewindow)
    xdotool key "$1"
    eventually is_covered "$window"
    sleep 2
    screenshot "$2"
    dialog=$(xdotool getactivewindow)
    xdotool key Return
    eventually is_gone "$dialog"
    sleep 1
    xdotool windowactivate "$window" # Wine does not give the keyboard back after a file dialog.
    sleep 1
}

shows_art() {
    local colors
    colors=$(import -window root -format %k info:)
    ((colors > 100))
}

quit_editor() {
    xdotool key ctrl+q
    eventually test ! -e "/proc/$1"
    wait "$1" || fail "the editor exited with $?"
}

# The arguments start the editor. It opens the example, and then slices a sheet and saves it.
try_editor() {
    "$@" --example &
    await_window hero
    eventually shows_art
    screenshot example
    quit_editor $!

    "$@" "美术 art/主角 sheet.png" &
    await_window sheet
    accept_dialog ctrl+g slicing
    accept_dialog ctrl+s saving
    eventually has_regions "美术 art/主角 sheet.xml" 2
    screenshot sliced
    quit_editor $!
}
