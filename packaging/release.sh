#!/usr/bin/env bash
# Builds the archives and Debian packages into dist/, with GoReleaser 2. It publishes nothing.
set -euo pipefail
cd "$(dirname "$0")/.."

export GOFLAGS=-buildvcs=true # whatever the machine prefers, since the version comes from git
mkdir -p build
CGO_ENABLED=0 go build -trimpath -o build/sshgames ./cmd/sshgames
build/sshgames --man | gzip -9n >build/sshgames.1.gz
packaging/notices.sh >build/NOTICES

# The packages get the version that Go stamps into the binary: the tag, or else the commit.
read -r _ version _ < <(build/sshgames --version)
[[ $version == v* ]] || { echo "Go finds no version here; build a release in a git clone" >&2 && exit 1; }
VERSION=${version#v} goreleaser release --snapshot --clean "$@"
