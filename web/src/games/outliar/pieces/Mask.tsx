import "./pieces.css";

/** On a 24-unit square, to be filled by the even-odd rule. */
export const MASK =
  "M.5 6c4 2 8 .3 11.5 2.6C15.5 6.3 19.5 8 23.5 6c0 8-2.5 11.5-6.5 11.5-2.5 0-3.5-2.5-5-2.5s-2.5 2.5-5 2.5C3 17.5.5 14 .5 6zM4 10.5c.8 3.3 4 3.6 6 2.3-1-2.1-3.5-2.8-6-2.3zm16 0c-2.5-.5-5 .2-6 2.3 2 1.3 5.2 1 6-2.3z";

/** The game's emblem. */
export function Mask() {
  return (
    <svg class="ol-mask" viewBox="0 4 24 16" aria-hidden="true">
      <path d={MASK} fill-rule="evenodd" />
    </svg>
  );
}
