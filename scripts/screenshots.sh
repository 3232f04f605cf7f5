#!/usr/bin/env bash
# Takes the README's screenshots from the real program, in xterm under Xvfb.
# Needs Debian's xvfb, xterm, xdotool, imagemagick, fonts-dejavu-core and fonts-noto-cjk.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${INSIDE_XVFB:-}" ]; then
  cargo build --release
  INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$0"
fi

export LANG=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p docs/images

# shot FILE SIZE "ARGUMENTS" STEP...
# A step is :TEXT to type a move or a command, +SECONDS to wait, or the name of a key.
shot() {
  local file=$1 size=$2 arguments=$3 home terminal
  shift 3
  home=$(mktemp -d -p "$scratch")
  xterm -fa 'DejaVu Sans Mono' -fd 'Noto Sans Mono CJK SC' -fs 12 -bg '#18181c' -fg '#dcdcdc' -b 10 -bw 0 \
    -geometry "$size+0+0" -e sh -c \
    "env -u XDG_DATA_HOME -u XDG_CONFIG_HOME HOME='$home' COLORTERM=truecolor target/release/qipan $arguments" &
  terminal=$!
  sleep 1.5
  xdotool mousemove 2 2
  for step in "$@"; do
    case $step in
      :*) xdotool type -- "$step" && xdotool key Return ;;
      +*) sleep "${step#+}" ;;
      *) xdotool key "$step" ;;
    esac
  done
  sleep 0.5
  import -window "$(xdotool search --pid "$terminal" | tail -n 1)" "$file"
  kill "$terminal"
  wait "$terminal" || true
}

for language in en zh-hans; do
  shot "docs/images/xiangqi-$language.png" 120x36 "xiangqi --rules tournament --clock 10+5 --lang $language" \
    :h2e2 :h9g7 :h0g2 :i9h9 :i0h0 :b9c7 :c3c4 :g6g5 :h0h6 :h7i7 d d d w w w w w w space a
  shot "$scratch/menu.png" 80x24 "--lang $language"
  shot "$scratch/gomoku.png" 80x24 "gomoku --lang $language" :h8 :h9 :i8 :g7 :j9 :i7 :j10 :k11 d d
  shot "$scratch/linego.png" 80x24 "linego --lang $language" :2 :8 :4 :6 :5 :3 h +3
  shot "$scratch/review.png" 80x24 "xiangqi --lang $language" \
    :h2e2 :h9g7 :h0g2 :i9h9 :i0h0 :b7e7 :h0h4 :e7e3 :g2e3 :a9a8 :b0c2 :h7h5 :h4h5 :h9h5 :review +7
  montage "$scratch"/{menu,review,gomoku,linego}.png -tile 2x -geometry +4+4 -background '#55555c' \
    "docs/images/tour-$language.png"
done
mogrify -strip -colors 255 docs/images/*.png
