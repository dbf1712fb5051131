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
    presets: [std-error-handling]
    rules:
      # Every exported name of a public package has a comment. Inside, a method that implements an interface needs none.
      - path: ^(internal|bench|tools|cmd|examples|mahjong/internal)/
        linters: [revive]
        text: "^exported:"
  settings:
    # Imports point one way: see docs/architecture.md.
    depguard:
      rules:
        contract:
          list-mode: strict
          files: ["**/game/*.go", "**/game/plain/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game/plain
        mahjong:
          list-mode: strict
          files: ["**/mahjong/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/mahjong/internal
            - golang.org/x/text
        programs:
          list-mode: strict
          files: ["**/cmd/**", "**/examples/**", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor$
            - github.com/parlor/parlor/game
            - github.com/parlor/parlor/games
        games:
          list-mode: strict
          files: ["**/internal/games/**", "!**/command/**", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/mahjong
            - github.com/parlor/parlor/internal/games/
        commands:
          list-mode: strict
          files: ["**/internal/games/*/command/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/spf13/cobra
            - golang.org/x/text
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/mahjong
            - github.com/parlor/parlor/internal/games/
        engine:
          list-mode: strict
          files: ["**/internal/engine/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/brunoga/deep
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/game/plain
        record:
          list-mode: strict
          files: ["**/internal/record/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/text
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/game/plain
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/patch
        table:
          list-mode: strict
          files: ["**/internal/table/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/game/plain
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/patch
            - github.com/parlor/parlor/internal/record
        runner:
          list-mode: strict
          files: ["**/internal/runner/*.go", "!$test"]
          allow:
            - $gostd
            - golang.org/x/sync/singleflight
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/record
            - github.com/parlor/parlor/internal/table$
        cluster:
          list-mode: strict
          files: ["**/internal/cluster/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/runner
            - github.com/parlor/parlor/internal/table$
        circle:
          list-mode: strict
          files: ["**/internal/circle/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/runner
            - github.com/parlor/parlor/internal/store/circles
            - github.com/parlor/parlor/internal/table$
        dispatch:
          list-mode: strict
          files: ["**/internal/dispatch/*.go", "**/internal/local/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/dispatch
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/record
            - github.com/parlor/parlor/internal/runner
            - github.com/parlor/parlor/internal/table$
        bots:
          list-mode: strict
          files: ["**/internal/arena/*.go", "**/internal/program/*.go", "!$test"]
          allow:
            - $gostd
            - github.com/google/shlex
            - golang.org/x/sync/errgroup
            - github.com/parlor/parlor/game$
            - github.com/parlor/parlor/internal/engine
            - github.com/parlor/parlor/internal/program
            - github.com/parlor/parlor/internal/record
        no-particular-game:
          files: ["**/internal/**", "!**/internal/games/**", "!**/internal/testgames/**", "!$test"]
          deny:
            - pkg: github.com/parlor/parlor/internal/games
              desc: the library knows no game
            - pkg: github.com/parlor/parlor/internal/testgames
              desc: it is for tests
        stores:
          files: ["**/internal/store/**", "**/internal/arena/**", "!$test"]
          deny:
            - pkg: github.com/parlor/parlor/internal/server
              desc: imports point one way
            - pkg: github.com/parlor/parlor/internal/cluster
              desc: imports point one way
            - pkg: github.com/parlor/parlor/internal/circle
              desc: imports point one way
        no-commands:
          files: ["**/internal/**", "!**/internal/cli/**", "!$test"]
          deny:
            - pkg: github.com/parlor/parlor/internal/cli
              desc: imports point one way
        offline-size:
          files:
            - "**/internal/{dispatch,engine,local,record,runner,table}/*.go"
            - "**/internal/games/**"
            - "!**/command/**"
            - "!$test"
          deny:
            - pkg: regexp
              desc: the offline file has no room for it
            - pkg: net
              desc: the offline file has no network, and no room for the code
        yixing:
          files: ["**/internal/games/**", "!**/internal/games/yixing/**"]
          deny:
            - pkg: github.com/parlor/parlor/internal/games/yixing
              desc: games do not import each other
        outliar:
          files: ["**/internal/games/**", "!**/internal/games/outliar/**"]
          deny:
            - pkg: github.com/parlor/parlor/internal/games/outliar
              desc: games do not import each other
        disland:
          files: ["**/internal/games/**", "!**/internal/games/disland/**"]
          deny:
            - pkg: github.com/parlor/parlor/internal/games/disland
              desc: games do not import each other
formatters:
  enable: [gofmt, goimports]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
