#!/usr/bin/env bash
# Times `qipan check` on random games in Chinese notation, and on hostile nesting.
# Usage: scripts/bench-records.sh [PROGRAM]. Needs GNU time and iconv.
set -euo pipefail

qipan=${1:-target/release/qipan}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints one line of legal moves, chosen at random from those that `show` lists.
random_game() {
    local moves=() legal=()
    while ((${#moves[@]} < 80)); do
        "$qipan" show xiangqi --rules tournament --json "${moves[@]}" >"$scratch/state"
        read -ra legal < <(sed 's/.*"legal":\[\([^]]*\)\].*/\1/; s/[",]/ /g' "$scratch/state")
        ((${#legal[@]} > 0)) || break
        moves+=("${legal[RANDOM % ${#legal[@]}]}")
    done
    echo "${moves[*]}"
}

# repeat COUNT TEXT
repeat() {
    local count
    for ((count = 0; count < $1; count++)); do printf '%s' "$2"; done
}

# measure LABEL FILE: the fastest of three runs.
measure() {
    for _ in 1 2 3; do
        env time -f '%e s, %M KB' "$qipan" check "$2" 2>&1 >/dev/null | tail -n 1
    done | sort -n | sed -n "1s/^/$1, $(wc -c <"$2") bytes: /p"
}

RANDOM=1
for ((game = 1; game <= 20; game++)); do
    printf '[Event "Random games"]\n[Round "%s"]\n[Red "Ann"]\n[Black "Bo"]\n' "$game"
    random_game
done >"$scratch/coordinates"
twenty=$("$qipan" convert "$scratch/coordinates" --notation chinese)$'\n\n'

for games in 5000 50000; do
    repeat $((games / 20)) "$twenty" >"$scratch/games"
    measure "$games games in UTF-8" "$scratch/games"
done
iconv -f UTF-8 -t GBK "$scratch/games" >"$scratch/gbk"
measure "50000 games in GBK" "$scratch/gbk"

{ echo h2e2; repeat 200000 '(b2e2 '; repeat 200000 ')'; } >"$scratch/nested"
measure "200000 nested variations in PGN" "$scratch/nested"
{ echo '(;SZ[15]'; repeat 200000 '(;B[hh])'; echo ')'; } >"$scratch/siblings"
measure "200000 sibling variations in SGF" "$scratch/siblings"
