// Imports point one way: shell, then games, then kit.

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    { name: "no-circles", from: {}, to: { circular: true } },
    { name: "kit-imports-only-kit", from: { path: "^src/kit/" }, to: { path: "^src/(?!kit/)" } },
    {
      name: "a-game-imports-only-kit-and-itself",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/(?!kit/|games/$1/)" },
    },
    {
      name: "the-list-imports-only-games-and-kit",
      from: { path: "^src/games/[^/]+$" },
      to: { path: "^src/(?!kit/|games/)" },
    },
    {
      name: "games-are-reached-through-the-list",
      from: { path: "^src/(?!games/)" },
      to: { path: "^src/games/(?!index\\.ts$)" },
    },
    { name: "every-import-resolves", from: {}, to: { couldNotResolve: true, path: "^\\." } },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
  },
};
