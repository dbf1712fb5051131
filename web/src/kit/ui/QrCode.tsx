import { defineTexts } from "../i18n";
import { QR_COLOURS } from "./palette";
import { useLoad } from "./useLoad";
import "./qr-code.css";

const t = defineTexts("qr", { en: { alt: "QR code" }, zh: { alt: "二维码" }, ja: { alt: "QRコード" } });

const MODULE_PIXELS = 12;
const QUIET_MODULES = 4;

/** A PNG, because WeChat and photo albums can save and scan only a real picture. */
async function draw(text: string): Promise<string> {
  const { data, size } = (await import("uqr")).encode(text, { ecc: "M", border: QUIET_MODULES });
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size * MODULE_PIXELS;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  pen.scale(MODULE_PIXELS, MODULE_PIXELS);
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) {
      pen.fillStyle = dark ? QR_COLOURS.dark : QR_COLOURS.light;
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas.toDataURL();
}

function Picture({ text }: { text: string }) {
  const { value, error } = useLoad(() => draw(text));
  if (error) return null;
  return value ? <img class="qr-code" src={value} alt={t("alt")} /> : <span class="qr-code" />;
}

/** Dark on white in both themes, since some scanners read nothing else. */
export function QrCode({ text }: { text: string }) {
  return <Picture key={text} text={text} />;
}
