import type { Page } from "@playwright/test";
import jsQR from "jsqr";

/** What the QR code on a page says. */
export async function scan(page: Page) {
  const side = 240;
  const pixels = await page
    .getByRole("img", { name: "QR code" })
    .evaluate(async (image: HTMLImageElement, size) => {
      await image.decode();
      const pen = new OffscreenCanvas(size, size).getContext("2d");
      pen?.drawImage(image, 0, 0, size, size);
      return [...(pen?.getImageData(0, 0, size, size).data ?? [])].join();
    }, side);
  return jsQR(new Uint8ClampedArray(pixels.split(",").map(Number)), side, side)?.data;
}
