version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nolintlint
    - revive
    - sqlclosecheck
    - unconvert
    - unparam
  exclusions:
    presets: [comments, std-error-handling]
  settings:
    # Imports point one way: cmd → adapters → host → table → record → game ← games.
    depguard:
      rules:
        contract:
          list-mode: strict
          files: ["**/game/*.go", "!$test"]
          allow: [$gostd]
        mahjong:
          files: ["**/mahjong/*.go", "!$test"]
          deny:
            - pkg: github.com/parlor/parlor/internal
              desc: the public library knows no house rules
        # A test in internal/testgames keeps the games from importing each other.
        games:
          list-mode: strict
          files: ["**/internal/games/**", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/games/
            - github.com/parlor/parlor/mahjong
        record:
          list-mode: strict
          files: ["**/internal/record/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/patch
        table:
          list-mode: strict
          files: ["**/internal/table/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/record
            - github.com/parlor/parlor/internal/patch
        cluster:
          list-mode: strict
          files: ["**/internal/cluster/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/runner$
            - github.com/parlor/parlor/internal/table
        host:
          list-mode: strict
          files: ["**/internal/runner/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sync/singleflight
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/record
            - github.com/parlor/parlor/internal/table
        dispatch:
          list-mode: strict
          files: ["**/internal/dispatch/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/runner$
            - github.com/parlor/parlor/internal/record
            - github.com/parlor/parlor/internal/table$
        local:
          list-mode: strict
          files: ["**/internal/local/*.go", "**/cmd/parlor-wasm/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/internal/testgames
            - github.com/parlor/parlor/internal/dispatch
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/runner
            - github.com/parlor/parlor/internal/local
            - github.com/parlor/parlor/internal/table
        offline-size:
          files: ["**/internal/local/*.go", "**/internal/dispatch/*.go", "**/cmd/parlor-wasm/*.go", "!$test"]
          deny:
            - pkg: net
              desc: the offline file has no network, and no room for the code
formatters:
  enable: [gofmt, goimports]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
