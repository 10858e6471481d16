# Run packaging/release.sh, which makes what is under build/.
version: 2
project_name: sshgames
snapshot:
  version_template: "{{ .Env.VERSION }}"
release:
  disable: true

builds:
  - main: ./cmd/sshgames
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64]

archives:
  - format_overrides: [{ goos: windows, formats: [zip] }]
    files: [README.md, CHANGELOG.md, LICENSE, docs, { src: build/NOTICES, strip_parent: true }]

nfpms:
  - formats: [deb]
    maintainer: the sshgames authors
    description: Yahtzee, riddles and the Animal game, over SSH
    license: MIT
    section: games
    dependencies: [adduser]
    scripts:
      postinstall: packaging/postinst
      preremove: packaging/prerm
    contents:
      - { src: packaging/sshgames.service, dst: /lib/systemd/system/sshgames.service }
      - { src: packaging/sshgames.env, dst: /etc/sshgames/sshgames.env, type: config|noreplace, file_info: { mode: 0600 } }
      - { src: packaging/moderators, dst: /etc/sshgames/moderators, type: config|noreplace }
      - { src: build/sshgames.1.gz, dst: /usr/share/man/man1/sshgames.1.gz }
      - { src: packaging/completions/bash, dst: /usr/share/bash-completion/completions/sshgames }
      - { src: packaging/completions/zsh, dst: /usr/share/zsh/vendor-completions/_sshgames }
      - { src: packaging/completions/fish, dst: /usr/share/fish/vendor_completions.d/sshgames.fish }
      - { src: LICENSE, dst: /usr/share/doc/sshgames/copyright }
      - { src: build/NOTICES, dst: /usr/share/doc/sshgames/NOTICES }
      - { src: "*.md", dst: /usr/share/doc/sshgames/ }
      - { src: docs, dst: /usr/share/doc/sshgames/docs }
