# The page's wire types, generated from Go by `make web`.
packages:
  - path: github.com/parlor/parlor/internal/game
    output_path: web/src/wire/game.gen.ts
    include_files: [wire.go]
    enum_style: union
    fallback_type: unknown
  - path: github.com/parlor/parlor/internal/table
    output_path: web/src/wire/table.gen.ts
    include_files: [wire.go]
    enum_style: union
    fallback_type: unknown
