# `make release` runs this through scripts/release, which sets the variables and the lines `dist` and `targets`.
version: 2
project_name: parlor
dist: dist/goreleaser

# A snapshot needs no tag, remote or clean tree. The workflow does the publishing.
snapshot:
  version_template: "{{ .Env.VERSION }}"
release:
  disable: true
# No token is used, but GoReleaser would otherwise stop at finding two in the environment.
force_token: github

builds:
  - main: ./cmd/parlor
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath, "-overlay={{ .Env.OVERLAY }}"]
    ldflags: ["-s -w -X github.com/parlor/parlor/internal/cli.stamp={{ .Version }}"]
    mod_timestamp: "946684800" # 2000-01-01, as below

archives:
  - name_template: "parlor_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    # Times, owners and modes are fixed, so that the same source gives the same checksums.
    builds_info: { mode: 0o755, owner: root, group: root }
    files:
      - src: "{{ .Env.OFFLINE }}"
        strip_parent: true
        info: &plain { mode: 0o644, owner: root, group: root, mtime: "2000-01-01T00:00:00Z" }
      - { src: LICENSE, info: *plain }
      - { src: README.md, info: *plain }

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: "{{ .Env.OFFLINE }}"
