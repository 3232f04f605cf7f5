#!/usr/bin/env bash
# Times xiangqi perft 5 beside Fairy-Stockfish. Needs Debian's hyperfine and fairy-stockfish.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PATH:/usr/games"

cargo build --release
hyperfine --runs 5 \
  --command-name qipan 'target/release/qipan perft xiangqi 5 --rules tournament' \
  --command-name fairy-stockfish "printf 'ucci\nposition startpos\ngo perft 5\nquit\n' | fairy-stockfish"
