import { Ink } from "./Ink";
import { GREEN, NAVY, RED, WHITE } from "./palette";

/** A barn swallow climbing past a bamboo sprig: scythe wings, red throat, forked tail. */
export function Swallow() {
  return (
    <>
      <Ink
        colour={GREEN}
        strokes="90 120 3, 77 113 8, 60 115 3; 90 120 3, 82 106 7.5, 70 97 3; 90 120 3, 91 107 6, 88 96 3"
      />
      <g fill={NAVY}>
        <path d="M60 43C57 30 51 20 43 16 32 11 18 11 6 14 17 17 24 21 29 26l-3 1 9 7-3 1 8 7-2 2 8 12Z" />
        <path d="M62 54C74 53 83 57 87 65 91 74 93 84 92 94 88 85 84 80 79 76l-2 2-5-7-3 2-5-5-13-1Z" />
        <path d="M93 27 84 27C79 20 68 22 63 32 52 40 42 55 37 72 26 83 15 98 8 115 18 103 28 94 38 89 35 100 34 111 35 123 39 107 44 92 48 79 62 71 76 57 80 43 83 39 85 35 85 32Z" />
      </g>
      <path fill={WHITE} d="M67 46C56 51 47 62 43 77 57 70 69 60 74 50Z" />
      <path fill={RED} d="M85 32C78 33 72 36 69 41q3 5 10 5C82 41 85 36 85 32Z" />
      <circle cx="76" cy="29" r="2" fill={WHITE} />
    </>
  );
}
