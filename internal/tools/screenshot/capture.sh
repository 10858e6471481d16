#!/usr/bin/env bash
# Plays on a fresh server through the real ssh client in tmux, and saves four
# screens as docs/screens.png.
set -euo pipefail
cd "$(dirname "$0")/../../.."
export LANG=C.UTF-8
work=$(mktemp -d)
mux() { tmux -u -f /dev/null -S "$work/tmux" "$@"; }

go build -o "$work/sshgames" ./cmd/sshgames
"$work/sshgames" --starter --listen 127.0.0.1:0 --data "$work/data" --bot-pause 10ms >"$work/log" 2>&1 &
server=$!
trap 'mux kill-server; kill $server; wait $server; rm -rf "$work"' EXIT
until port=$(grep -oP 'ssh -p \K\d+' "$work/log"); do sleep 0.2; done

connect() { # NAME COMMAND...
  ssh-keygen -q -t ed25519 -N '' -f "$work/$1"
  mux new-session -d -s "$1" -x 80 -y 24 ssh -t -p "$port" -i "$work/$1" -F /dev/null \
    -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null "$1@127.0.0.1" "${@:2}"
  mux set-option -g status off
  sleep 1
}
press() { for key in "${@:2}"; do mux send-keys -t "$1" "$key"; sleep 0.7; done; }

connect otter table scorecard
press otter 2 3 Enter Space Enter Space Enter Space Enter Space Enter Space 1 2 t 'here comes my Yahtzee' Enter
connect heron animal
press heron n y n y n
connect finch riddle
press finch Enter Enter Enter Enter swim
connect badger
connect lynx invite badger riddle

for name in badger otter finch heron; do mux capture-pane -e -N -p -t $name >"$work/$name.txt"; done
go run ./internal/tools/screenshot "$work"/{badger,otter,finch,heron}.txt | rsvg-convert -o docs/screens.png
