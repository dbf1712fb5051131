import { render } from "preact";
import { bambooFaces } from "./bamboo";
import { characterFaces, honourFaces } from "./characters";
import { dotFaces } from "./dots";
import { flowerFaces } from "./flowers";
import { IVORY } from "./palette";

export const VIEW_BOX = "0 0 100 138";

// The backs are the colour of Yixing's purple clay, and carry the teapot that is made from it.
const CLAY = "#a5573a";
const DARK_CLAY = "#773a27";
const PALE_CLAY = "#c98460";
const SHADED_IVORY = "#dbcfb1";

const SUITS = { m: characterFaces, p: dotFaces, s: bambooFaces, z: honourFaces, f: flowerFaces };

/** The slab seen from a little below: its far layer, then its side, then the surface. */
function Body(props: { far: string; side: string; surface: string }) {
  return (
    <>
      <rect y="20" width="100" height="118" rx="11" fill={props.far} />
      <rect width="100" height="134" rx="11" fill={props.side} />
      <rect x="1.5" y="1" width="97" height="128" rx="10" fill={props.surface} />
    </>
  );
}

function Teapot() {
  return (
    <g fill={PALE_CLAY}>
      <path d="M38 56h26c12 8 11 21-2 27H40c-6-3-9-7-10-10-7-2-7-10-13-16 9-2 10 6 15 6q2-4 6-7ZM39 53q3-5 10-5a4 4 0 1 1 4 0q7 0 10 5Z" />
      <path d="M69 62c14-9 17 12 0 14" fill="none" stroke={PALE_CLAY} stroke-width="3.5" />
      <rect
        x="9"
        y="9"
        width="82"
        height="112"
        rx="5"
        fill="none"
        stroke={PALE_CLAY}
        stroke-width="3"
        opacity=".45"
      />
    </g>
  );
}

function Symbols() {
  return (
    <>
      <symbol id="tile-back" viewBox={VIEW_BOX}>
        <Body far={SHADED_IVORY} side={DARK_CLAY} surface={CLAY} />
        <Teapot />
      </symbol>
      {Object.entries(SUITS).map(([suit, faces]) =>
        faces().map((face, i) => (
          <symbol key={`${i}${suit}`} id={`tile-${i + 1}${suit}`} viewBox={VIEW_BOX}>
            <Body far={CLAY} side={SHADED_IVORY} surface={IVORY} />
            <g class="face">{face}</g>
          </symbol>
        )),
      )}
    </>
  );
}

let installed = false;

/** Adds every tile's <symbol> to the document, once. */
export function installSprite() {
  if (installed) return;
  installed = true;
  const sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  sprite.setAttribute("class", "tile-sprite");
  sprite.setAttribute("aria-hidden", "true");
  render(<Symbols />, sprite);
  document.body.append(sprite);
}
