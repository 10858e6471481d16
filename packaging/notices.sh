#!/usr/bin/env bash
# Prints the notices of all that is inside the binary, on any system. It fails if a module has none.
set -euo pipefail
shopt -s nullglob nocaseglob
cd "$(dirname "$0")/.."

section() {
  printf '\n======== %s\n' "$1"
  [ $# -gt 1 ] || { echo "$1 has no licence file" >&2 && exit 1; }
  for file in "${@:2}"; do
    [ -d "$file" ] || { echo && cat "$file"; }
  done
}

echo "sshgames holds the work of others, under these terms. The source of each Go module,"
echo "unchanged, is what \"go mod download MODULE@VERSION\" fetches."
goroot=$(go env GOROOT)
section "Go" "$goroot"/licen[cs]e* "$goroot"/../licen[cs]e*
section "The English word list" kb/lore/english/NOTICE
for system in linux darwin windows; do
  GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/sshgames
done | sort -u | while read -r module dir; do
  section "$module" "$dir"/*licen[cs]e* "$dir"/copying* "$dir"/notice* "$dir"/patents*
done
