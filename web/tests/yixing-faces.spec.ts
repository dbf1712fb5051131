import type { Page } from "@playwright/test";
import { expect, plainTest as test } from "./support";

const COLOURS = {
  ivory: "#faf6ea",
  navy: "#2d3d67",
  red: "#af2b36",
  green: "#16663a",
  paleGreen: "#a9d1a6",
  white: "#ffffff",
};
const { ivory, navy, red, green, paleGreen, white } = COLOURS;
const RANKS = [2, 3, 4, 5, 6, 7, 8, 9];

/** Every shape that a gallery tile draws, measured in the tile's own 100 × 138 units. */
function shapesOf(page: Page, tile: string) {
  return page.locator(`.rules-gallery [data-tile="${tile}"]`).evaluate(({ src }: HTMLImageElement) => {
    const picture = new DOMParser().parseFromString(atob(src.split(",")[1] ?? ""), "image/svg+xml");
    const copy = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    copy.append(picture.querySelector(".face") ?? "");
    document.body.append(copy);
    const shapes = [...copy.querySelectorAll<SVGGeometryElement>("circle, path, rect")].map((shape) => {
      const box = shape.getBBox();
      const matrix = shape.getCTM() ?? new DOMMatrix();
      const centre = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(matrix);
      const stroke = shape.closest("[stroke]")?.getAttribute("stroke");
      return {
        round: shape.tagName === "circle",
        x: Math.round(centre.x),
        y: Math.round(centre.y),
        width: box.width,
        height: box.height,
        lean: Math.sign(Math.round(matrix.b * 10)) || 0,
        colour: stroke ?? shape.closest("[fill]")?.getAttribute("fill"),
        line: stroke
          ? parseFloat(getComputedStyle(shape).strokeWidth) * Math.hypot(matrix.a, matrix.b)
          : null,
        brush: shape.matches(".ink") ? shape.getAttribute("d") : null,
      };
    });
    copy.remove();
    return shapes;
  });
}

type Shape = Awaited<ReturnType<typeof shapesOf>>[number];

function groupBy(shapes: Shape[], key: (shape: Shape) => unknown): Shape[][] {
  const sorted = [...shapes].sort((a, b) => a.y - b.y || a.x - b.x);
  return [...new Set(sorted.map(key))].map((each) => sorted.filter((shape) => key(shape) === each));
}

const rows = (shapes: Shape[]) => groupBy(shapes, (shape) => shape.y);
const colours = (shapes: Shape[]) => shapes.map((shape) => shape.colour);

async function dotsOf(page: Page, rank: number) {
  return groupBy(await shapesOf(page, `${rank}p`), ({ x, y }) => `${x} ${y}`);
}

async function sticksOf(page: Page, rank: number) {
  return (await shapesOf(page, `${rank}s`)).filter((shape) => shape.colour !== ivory);
}

async function allFaces(page: Page) {
  const tiles = await page
    .locator(".rules-gallery .tile")
    .evaluateAll((all) => all.map((tile) => tile.getAttribute("data-tile") ?? ""));
  return Promise.all(tiles.map((tile) => shapesOf(page, tile)));
}

// These tests only look, so they share a page.
test.describe.configure({ mode: "default" });
let page: Page;
const errors: unknown[] = [];

test.beforeAll(async ({ browser, server }) => {
  await server.start();
  page = await browser.newPage({ locale: "en-GB" });
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(`${server.url}#/rules/yixing`);
  await expect(page.locator(".rules-gallery .tile")).toHaveCount(42);
});

test.afterAll(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

test("the 42 faces all differ, lie on ivory and use no font", async () => {
  const faces = await allFaces(page);
  expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(42);
  const pictures = await page
    .locator(".rules-gallery .tile")
    .evaluateAll((all: HTMLImageElement[]) =>
      Promise.all(all.map((tile) => tile.decode().then(() => atob(tile.src.split(",")[1] ?? "")))),
    );
  for (const picture of pictures) {
    expect(picture).toContain(`fill="${ivory}"></rect><g class="face">`);
    expect(picture).not.toMatch(/<text|style=/);
  }
  await expect(page.locator('.rules-gallery [data-tile="5m"]')).toHaveAccessibleName("5 characters");
});

test("each face has its number of dots, all apart and with two white rings", async () => {
  for (const rank of RANKS) {
    const dots = await dotsOf(page, rank);
    expect(dots, `${rank}p`).toHaveLength(rank);
    for (const discs of dots) {
      const [outer] = discs as [Shape];
      const shares = discs.map((disc) => disc.round && (disc.width / outer.width).toFixed(2));
      expect(shares).toEqual(["1.00", "0.63", "0.50", "0.24", "0.13"]);
      expect(colours(discs)).toEqual([outer.colour, white, outer.colour, white, outer.colour]);
      const touching = dots.flat().filter(({ x, y }) => Math.hypot(x - outer.x, y - outer.y) <= outer.width);
      expect(touching).toEqual(discs);
    }
  }
  const nine = rows((await dotsOf(page, 9)).flatMap((discs) => discs.slice(0, 1)));
  expect(nine.map(colours)).toEqual([navy, red, green].map((colour) => [colour, colour, colour]));
});

test("the one of dots is a rosette", async () => {
  const shapes = await shapesOf(page, "1p");
  const discs = shapes.filter((shape) => shape.round);
  expect([discs.at(0)?.colour, discs.at(-1)?.colour]).toEqual([navy, red]);
  expect(colours(shapes.filter((shape) => !shape.round))).toEqual([...Array(12).fill(paleGreen), white]);
});

test("each face has its number of sticks, in their places and colours", async () => {
  for (const rank of RANKS) {
    const sticks = await sticksOf(page, rank);
    expect(sticks, `${rank}s`).toHaveLength(rank);
    expect(new Set(sticks.map(({ x, y }) => `${x} ${y}`)).size).toBe(rank);
  }
  const layout = async (rank: number) => rows(await sticksOf(page, rank));
  expect((await layout(6)).map(colours)).toEqual(Array(2).fill([green, green, green]));
  expect((await layout(7)).map(colours)).toEqual([[red], ...Array(2).fill([green, navy, green])]);
  expect((await layout(9)).map(colours)).toEqual(Array(3).fill([green, red, green]));
  const strokes = (row: Shape[]) => row.map(({ lean }) => "\\|/"[lean + 1]).join("");
  expect((await layout(8)).map(strokes)).toEqual(["|/\\|", "|\\/|"]);
});

test("characters and honours have their colours", async () => {
  for (const rank of [1, ...RANKS]) {
    expect(rows(await shapesOf(page, `${rank}m`)).map(colours)).toEqual([[navy], [red]]);
  }
  for (const [i, colour] of [navy, navy, navy, navy, navy, green, red].entries()) {
    expect(new Set(colours(await shapesOf(page, `${i + 1}z`)))).toEqual(new Set([colour]));
  }
});

test("no stroke is thinner than 3 units", async () => {
  const shapes = (await allFaces(page)).flat();
  expect(Math.min(...shapes.flatMap((shape) => shape.line ?? []))).toBeGreaterThan(2.999);

  const outlines = [...new Set(shapes.flatMap((shape) => shape.brush?.split(/(?=M)/) ?? []))];
  expect(outlines.length).toBeGreaterThan(200);
  expect(await page.evaluate(thinOutlines, outlines)).toEqual([]);
});

/** Shaves just under 1.5 units off every edge. Where a stroke was too thin, no ink is left nearby. */
function thinOutlines(outlines: string[]) {
  const [zoom, reach] = [8, 2.5];
  const canvas = Object.assign(document.createElement("canvas"), { width: 100 * zoom, height: 138 * zoom });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("no canvas");
  pen.scale(zoom, zoom);
  pen.lineWidth = 2.7;
  pen.lineJoin = "round";
  const edge = document.createElementNS("http://www.w3.org/2000/svg", "path");
  return outlines.filter((outline) => {
    pen.globalCompositeOperation = "copy";
    pen.fill(new Path2D(outline));
    pen.globalCompositeOperation = "destination-out";
    pen.stroke(new Path2D(outline));
    edge.setAttribute("d", outline);
    for (let along = 0; along < edge.getTotalLength(); along += 3) {
      const { x, y } = edge.getPointAtLength(along);
      const size = 2 * reach * zoom;
      const near = pen.getImageData((x - reach) * zoom, (y - reach) * zoom, size, size);
      if (!near.data.some((value) => value > 127)) return true;
    }
    return false;
  });
}
