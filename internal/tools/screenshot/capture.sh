#!/usr/bin/env bash
# Plays on a fresh server through the real ssh client in tmux, and films four
# screens as docs/demo.gif. It also needs rsvg-convert and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/../../.."
export LANG=C.UTF-8
work=$(mktemp -d)
mux() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }

go build -o "$work" ./cmd/sshgames ./internal/tools/screenshot
"$work/sshgames" --starter --listen 127.0.0.1:0 --data "$work/data" --bot-pause 10ms --turn-time 90s >"$work/log" 2>&1 &
server=$!
trap 'mux kill-server; kill $server; wait $server; rm -rf "$work"' EXIT
until port=$(grep -soP 'ssh -p \K\d+' "$work/log"); do sleep 0.2; done

connect() { # NAME COMMAND...
  [ -f "$work/$1" ] || ssh-keygen -q -t ed25519 -N '' -f "$work/$1"
  mux new-session -d -s "$1" -x 80 -y 24 ssh -t -p "$port" -i "$work/$1" -F /dev/null \
    -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "$1@127.0.0.1" "${@:2}"
  mux set-option -g status off
  sleep 1
}
frame=100
press() { # A key or a text, or -, for each of the four players; then a frame
  for name in badger otter finch heron; do
    [ "$1" = - ] || mux send-keys -t $name "$1"
    shift
  done
  sleep 1
  for name in badger otter finch heron; do mux capture-pane -e -N -p -t $name >"$work/$name.txt"; done
  "$work/screenshot" "$work"/{badger,otter,finch,heron}.txt | rsvg-convert -b white -o "$work/$frame.png"
  frame=$((frame + 1))
}

run() { # NAME COMMAND..., in line mode
  [ -f "$work/$1" ] || ssh-keygen -q -t ed25519 -N '' -f "$work/$1"
  ssh -qT -p "$port" -i "$work/$1" -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "$1@127.0.0.1" "${@:2}"
}
card() { # FIRST: a whole game that fills the boxes in turn, from that one on
  local boxes=(ones twos threes fours fives sixes 3k 4k fh ss ls yahtzee chance)
  for i in {0..12}; do printf 'roll\n%s\n' "${boxes[(i + $1) % 13]}"; done
}
riddle() { # NAME QUESTIONS: asks so many, and names the animal
  { head -n "$2" <<<$'can it fly\ndoes it live in water\nis it a mammal\ndoes it have fur\ndoes it eat meat\ndoes it have a tail\nis it a pet\ndoes it lay eggs'; echo "guess $animal"; } | run "$1" riddle daily
}

{
  code=$(run otter club new The Riverbank | grep -oP '^Code: \K\w+')
  for name in badger heron finch lynx; do run $name club join "$code"; done
  card 0 | run otter daily; card 4 | run heron daily; card 7 | run finch daily; card 9 | run lynx daily
  animal=$(echo 'give up' | run lynx riddle daily | grep -oP 'It was an? \K[^.]+')
  riddle heron 5; riddle otter 8; riddle finch 6
  run heron club say Six questions. Who can do it in five?
  run otter club say Those dice were not kind today.
  run finch club say Still waiting for badger...
  run otter challenge scorecard badger
  run heron challenge riddle badger --animal penguin
} </dev/null >/dev/null

connect otter table scorecard
mux send-keys -t otter 2 3 Enter
connect finch riddle
connect heron animal
connect badger

press - Space - -
press - 1 - n
press Down 2 'can u ride it' y
press Down Space Enter n
press - Enter 'bigger than a dog' -
press Enter - Enter y
press - Space 'does it live in africa' n
press - t Enter y
press - 'here comes my Yahtzee' 'does it have 6 legs' -
press - Enter Enter n
convert -delay 130 -loop 0 "$work"/1*.png -layers Optimize docs/demo.gif
