#!/usr/bin/env bash
# Trains the shipped policies, and the networks that benchmarks/strength.py measures them against.
# Run it in a clone, with `brloh` on the PATH. It writes to runs/, and skips the runs that are there.
# So finish a stopped run first: brloh train GAME --out runs/NAME.safetensors --resume
#
#   benchmarks/train.sh medved smecka     # then copy runs/GAME.safetensors and runs/GAME.png to models/
#   benchmarks/train.sh strangers specialists exploiters
#
# These commands make networks like the shipped ones, and not the same bytes. The runs up to GAME-third had no
# history features and no habits. The later ones, and medved-stranger1, were ended by the clock or stopped early.
set -euo pipefail

FIRST_RELEASE=cb8ce62
LONG_RUN="wave_size=131072 minibatch=16384 learning_rate=0.002"

# train NAME SEED MILLIONS_OF_DECISIONS [SETTING=VALUE or OPTION]...   A name starts with its game.
train() {
  local name=$1 seed=$2 millions=$3 options=()
  for word in "${@:4}"; do
    [[ $word == *=* ]] && options+=(--set)
    options+=("$word")
  done
  [[ -e runs/$name.safetensors ]] || brloh train "${name%%-*}" --out "runs/$name.safetensors" \
    --seed "$seed" --decisions "${millions}000000" --threads 1 "${options[@]}"
}

# As `train`, with less time spent on a curve that nobody reads.
helper() { train "$@" evaluation_games=100; }

# The policies go on from the first release's, which were trained from nothing by plain self-play.
first_weights() { git show "$FIRST_RELEASE:models/$1.safetensors" >"runs/$1-first.safetensors"; }

rivals() { for name in "$@"; do echo --rival "runs/$name.safetensors"; done; }

medved() {
  first_weights medved
  helper medved-rival1 101 16 hidden=96 per_move=32
  helper medved-rival2 102 12 hidden=64 per_move=24 trace=0.85 mode_shares=0.1,0.5,0.4
  helper medved-rival3 103 12 hidden=64 per_move=32 entropy=0.04 against_scripted=0.3
  helper medved-rival4 104 16 hidden=96 per_move=24 against_scripted=0 mode_shares=0.2,0.4,0.4
  train medved-second 1 56 --from runs/medved-first.safetensors $(rivals medved-{first,rival1,rival2,rival3,rival4}) \
    $LONG_RUN against_rivals=0.7 against_scripted=0.2 among_strangers=0.2 mode_shares=0.3,0.4,0.3 \
    entropy=0.008 final_entropy=0.003
  # Wins against weaker rivals inflate the network's chances, so a copy of the run goes on without them.
  if [[ ! -e runs/medved-third.safetensors ]]; then
    for end in log.csv safetensors.checkpoint safetensors; do cp "runs/medved-second.$end" "runs/medved-third.$end"; done
    brloh train medved --out runs/medved-third.safetensors --resume --decisions 3000000 --threads 1 --set against_rivals=0
  fi
  # Among habits alone it comes to lose to its own past, so the last run has that as a rival.
  train medved-habits 3 12 --from runs/medved-third.safetensors wave_size=65536 learning_rate=0.0012 \
    among_habits=0.8 mode_shares=0.15,0.5,0.35 against_scripted=0.08 entropy=0.012
  train medved 4 20 --from runs/medved-habits.safetensors $(rivals medved-third) wave_size=65536 learning_rate=0.001 \
    among_habits=0.75 mode_shares=0.12,0.5,0.38 against_scripted=0.08 entropy=0.008 against_rivals=0.4 mixed_rivals=0.3
}

smecka() {
  first_weights smecka
  helper smecka-rival1 101 6 hidden=96 per_move=32
  helper smecka-rival2 102 6 hidden=64 per_move=24 trace=0.7 other_decks=0.5
  helper smecka-rival3 111 20 hidden=128 per_move=48 --teams --against runs/smecka-first.safetensors
  train smecka-second 1 66 --from runs/smecka-first.safetensors $(rivals smecka-rival{1,2,3}) \
    $LONG_RUN against_rivals=0.35 other_decks=0.45
  # That policy has a weak spot in pairs. Three more rivals find it, and the next run learns the answer.
  for number in 1 2 3; do
    helper "smecka-rival$((number + 3))" "40$number" 24 --teams --against runs/smecka-second.safetensors
  done
  train smecka-third 2 24 --from runs/smecka-second.safetensors $(rivals smecka-rival{1..6}) \
    $LONG_RUN against_rivals=0.45 other_decks=0.45
  # The shipped reader was fitted to smecka-third.
  python -m benchmarks.reader begin runs/smecka-third.safetensors runs/smecka-reading.safetensors
  train smecka 3 26 --from runs/smecka-reading.safetensors $(rivals smecka-third) wave_size=65536 minibatch=8192 \
    learning_rate=0.001 against_rivals=0.45 mixed_rivals=0.3 other_decks=0.3 against_random=0.02 against_scripted=0.03
}

strangers() {
  helper medved-stranger1 201 5 hidden=96 per_move=32 among_habits=0 mode_shares=0.1,0.6,0.3
  helper medved-stranger2 202 16
  helper smecka-stranger1 201 10 hidden=96 per_move=32
  helper smecka-stranger2 202 8
}

specialists() {
  for deck in benchmarks/decks/*.toml; do
    helper "smecka-specialist-$(basename "$deck" .toml)" 301 5 --from normal --teams --deck "$deck" other_decks=0
  done
}

# No rival of the same game has these seeds.
exploiters() {
  for number in 1 2 3; do
    helper "medved-exploiter$number" "40$number" 40 --against normal --players 2
    helper "smecka-exploiter$number" "40$((number + 3))" 24 --against normal --teams
  done
}

mkdir -p runs
for part in "${@:?name a part: medved, smecka, strangers, specialists or exploiters}"; do "$part"; done
