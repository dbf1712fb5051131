name: Toolchain
description: Installs Go and Node.js.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        # The newest patch of the version in go.mod, for its security fixes.
        go-version: "1.26"
        check-latest: true
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: web/package-lock.json
