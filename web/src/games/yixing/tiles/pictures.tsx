import { type ComponentChildren, isValidElement, toChildArray, type VNode } from "preact";
import { whenIdle } from "../../../kit/ui/idle";
import { bambooFaces } from "./bamboo";
import { characterFaces, honourFaces } from "./characters";
import { dotFaces } from "./dots";
import { flowerFaces } from "./flowers";
import { CLAY, DARK_CLAY, IVORY, PALE_CLAY, SHADED_IVORY } from "./palette";

const SUITS: Record<string, () => ComponentChildren[]> = {
  m: characterFaces,
  p: dotFaces,
  s: bambooFaces,
  z: honourFaces,
  f: flowerFaces,
};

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

function Picture({ tile }: { tile: string }) {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 138" aria-hidden="true">
      {tile ? (
        <>
          <Body far={CLAY} side={SHADED_IVORY} surface={IVORY} />
          <g class="face">{SUITS[tile.charAt(1)]?.()[Number(tile[0]) - 1]}</g>
        </>
      ) : (
        <>
          <Body far={SHADED_IVORY} side={DARK_CLAY} surface={CLAY} />
          <Teapot />
        </>
      )}
    </svg>
  );
}

/** Writes out our own drawings, which have no text and no hooks. Preact cannot render within a render. */
function markup(drawing: ComponentChildren): string {
  const write = ({ type, props }: VNode) => {
    if (typeof type !== "string") return markup((type as (props: object) => ComponentChildren)(props));
    const { children, ...rest } = props;
    const attributes = Object.entries(rest).map(([name, value]) =>
      value === undefined ? "" : ` ${name}="${value}"`,
    );
    return `<${type}${attributes.join("")}>${markup(children)}</${type}>`;
  };
  return toChildArray(drawing).filter(isValidElement).map(write).join("");
}

/** Holding each image keeps the browser from forgetting it while no tile shows it. */
const held = new Map<string, { src: string; image: HTMLImageElement }>();

/** The address of a tile's image, "" for the back. It is styled and laid out once, however often it is shown. */
export function pictureOf(tile: string) {
  let picture = held.get(tile);
  if (!picture) {
    const src = `data:image/svg+xml;base64,${btoa(markup(<Picture tile={tile} />))}`;
    picture = { src, image: Object.assign(new Image(), { src }) };
    held.set(tile, picture);
  }
  return picture.src;
}

/** Draws every tile ahead of the deal. */
export function preparePictures() {
  const tiles = Object.entries(SUITS).flatMap(([suit, faces]) => faces().map((_, i) => `${i + 1}${suit}`));
  whenIdle(["", ...tiles].map((tile) => () => pictureOf(tile)));
}
