  - path: github.com/parlor/parlor/internal/games/yixing
    output_path: web/src/games/yixing/wire.gen.ts
    include_files: [wire.go]
    enum_style: union
    fallback_type: unknown
