#!/usr/bin/env bash
# Takes the README's screenshots from the real program, in kitty under Xvfb.
# Needs Debian's xvfb, kitty, libgl1-mesa-dri, xdotool, imagemagick, fonts-dejavu-core, fonts-noto-cjk and
# fonts-arphic-ukai.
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

# shot FILE SIZE "SETTINGS" "ARGUMENTS" STEP...
# A step is :TEXT to type a move or a command, +SECONDS to wait, or the name of a key.
shot() {
  local file=$1 size=$2 settings=$3 arguments=$4 home terminal window
  shift 4
  home=$(mktemp -d -p "$scratch")
  mkdir -p "$home/.config/qipan"
  echo "$settings" >"$home/.config/qipan/config.toml"
  LIBGL_ALWAYS_SOFTWARE=1 kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=12 \
    -o symbol_map='U+3000-U+9FFF,U+FF00-U+FFEF Noto Sans Mono CJK SC' \
    -o background='#18181c' -o foreground='#dcdcdc' -o window_padding_width=8 -o remember_window_size=no \
    -o initial_window_width="${size%x*}c" -o initial_window_height="${size#*x}c" sh -c \
    "env -u XDG_DATA_HOME -u XDG_CONFIG_HOME HOME='$home' target/release/qipan $arguments" 2>/dev/null &
  terminal=$!
  window=$(xdotool search --sync --onlyvisible --pid "$terminal" | tail -n 1)
  sleep 2
  xdotool mousemove 1599 999 windowfocus "$window"
  for step in "$@"; do
    case $step in
      :*) xdotool type -- "$step" && xdotool key Return ;;
      +*) sleep "${step#+}" ;;
      *) xdotool key "$step" ;;
    esac
  done
  sleep 1.5
  import -window "$window" "$file"
  kill "$terminal"
  wait "$terminal" || true
}

for language in en zh-hans; do
  shot "docs/images/xiangqi-$language.png" 110x38 "" "xiangqi --rules tournament --clock 10+5 --lang $language" \
    :h2e2 :h9g7 :h0g2 :i9h9 :i0h0 :b9c7 :c3c4 :g6g5 :h0h6 :h7i7 d d d w w w w w w space a
  shot "$scratch/review.png" 80x24 'pieces = "icons"' "xiangqi --lang $language" \
    :h2e2 :h9g7 :h0g2 :i9h9 :i0h0 :b7e7 :h0h4 :e7e3 :g2e3 :a9a8 :b0c2 :h7h5 :h4h5 :h9h5 :review +7
  shot "$scratch/gomoku.png" 80x24 "" "gomoku --lang $language" :h8 :h9 :i8 :g7 :j9 :i7 :j10 :k11 numbersign d d
  shot "$scratch/linego.png" 80x24 "" "linego --lang $language" :2 :8 :4 :6 :5 :3 h +3
  shot "$scratch/text.png" 80x24 'pictures = "off"' "xiangqi --lang $language" :h2e2 :h9g7 w w space a
  montage "$scratch"/{gomoku,linego,review,text}.png -tile 2x -geometry +4+4 -background '#55555c' \
    "docs/images/tour-$language.png"
done
mogrify -strip -depth 8 docs/images/*.png
