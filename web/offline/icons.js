// The installed app's icons, drawn from the page's own.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { read } from "./parts.js";

const rounded = String(read("public/icon.svg"));
// A phone cuts its own shape out of a square, and keeps only the middle for certain.
const square = rounded
  .replace(/viewBox="[^"]*"/, 'viewBox="-8 -8 80 80"')
  .replace(/<rect [^>]*fill=/, '<rect x="-8" y="-8" width="80" height="80" fill=');

/** @type {(svg: string, size: number) => Uint8Array} */
const png = (svg, size) => new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();

const listed = [192, 512].flatMap((size) => [
  { src: `icon-${size}.png`, size, purpose: "any", svg: rounded },
  { src: `icon-maskable-${size}.png`, size, purpose: "maskable", svg: square },
]);

export const manifestIcons = listed.map(({ src, size, purpose }) => ({
  src,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
}));

/** @type {Promise<void> | undefined} */
let loading;

/** Each icon, by its file's name. */
export async function drawIcons() {
  loading ??= initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await loading;
  return {
    "apple-touch-icon.png": png(square, 180),
    ...Object.fromEntries(listed.map(({ src, size, svg }) => [src, png(svg, size)])),
  };
}
