/** One line of the picture. `face` is a drawn one, which is copied. */
export interface PictureRow {
  place: number;
  face: SVGElement | null;
  name: string;
  detail: string;
  points: string;
}

export interface Picture {
  title: string;
  subtitle: string;
  rows: PictureRow[];
  notes: string[];
  signature: string;
}

const WIDTH = 1080;
const MARGIN = 64;
const TOP = 270;
const ROW = 132;
const NOTE = 56;
const FACE = 92;

type Pen = CanvasRenderingContext2D;

function drawFace(pen: Pen, face: SVGElement, x: number, y: number) {
  pen.save();
  pen.translate(x, y);
  pen.scale(FACE / 48, FACE / 48);
  pen.lineCap = pen.lineJoin = "round";
  for (const path of face.querySelectorAll("path")) {
    const { fill, stroke, strokeWidth } = getComputedStyle(path);
    const shape = new Path2D(path.getAttribute("d") ?? "");
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: Number.parseFloat(strokeWidth) });
    if (fill !== "none") pen.fill(shape);
    if (stroke !== "none") pen.stroke(shape);
  }
  pen.restore();
}

/** A name that is too long for its room, cut short between whole characters. */
function fitted(pen: Pen, text: string, room: number) {
  const kept = [...text];
  if (pen.measureText(text).width <= room) return text;
  while (kept.length > 1 && pen.measureText(`${kept.join("")}…`).width > room) kept.pop();
  return `${kept.join("")}…`;
}

/** Draws an evening in the page's own colours and fonts. */
export function drawPicture({ title, subtitle, rows, notes, signature }: Picture): HTMLCanvasElement {
  const paperEnd = TOP + rows.length * ROW + 32;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: paperEnd + notes.length * NOTE + 150,
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw the picture.");
  const styles = getComputedStyle(document.documentElement);
  const token = (name: string) => styles.getPropertyValue(`--${name}`);
  const box = (colour: string | CanvasGradient, ...place: [number, number, number, number]) => {
    pen.fillStyle = colour;
    pen.fillRect(...place);
  };
  const write = (
    text: string,
    font: string,
    colour: string,
    textAlign: CanvasTextAlign,
    x: number,
    y: number,
    room = WIDTH - 2 * MARGIN,
  ) => {
    Object.assign(pen, { font, fillStyle: token(colour), textAlign, textBaseline: "middle" });
    pen.fillText(fitted(pen, text, room), x, y);
  };
  const [plain, display] = [token("font"), token("font-display")];

  const felt = pen.createRadialGradient(WIDTH / 2, 0, 200, WIDTH / 2, 0, Math.max(WIDTH, canvas.height));
  felt.addColorStop(0, token("felt"));
  felt.addColorStop(1, token("felt-deep"));
  box(felt, 0, 0, WIDTH, canvas.height);
  Object.assign(pen, { strokeStyle: token("gold-strong"), lineWidth: 3 });
  pen.strokeRect(24, 24, WIDTH - 48, canvas.height - 48);
  write(title, `bold 76px ${display}`, "on-felt", "center", WIDTH / 2, 126);
  write(subtitle, `34px ${plain}`, "on-felt-soft", "center", WIDTH / 2, 206);

  box(token("paper"), MARGIN, TOP, WIDTH - 2 * MARGIN, paperEnd - TOP);
  rows.forEach(({ place, face, name, detail, points }, at) => {
    const top = TOP + 16 + at * ROW;
    const middle = top + ROW / 2;
    if (place === 1) box(token("gold-soft"), MARGIN + 16, top, WIDTH - 2 * MARGIN - 32, ROW);
    if (at > 0) box(token("on-paper-wash"), MARGIN + 16, top, WIDTH - 2 * MARGIN - 32, 2);
    write(String(place), `bold 44px ${display}`, "on-paper", "center", MARGIN + 68, middle);
    if (face) drawFace(pen, face, MARGIN + 116, middle - FACE / 2);
    write(name, `bold 46px ${plain}`, "on-paper", "left", MARGIN + 232, middle - 20, 430);
    write(detail, `28px ${plain}`, "on-paper", "left", MARGIN + 232, middle + 30, 430);
    write(
      points,
      `bold 60px ${plain}`,
      place === 1 ? "on-paper-accent" : "on-paper",
      "right",
      WIDTH - MARGIN - 44,
      middle,
      250,
    );
  });
  notes.forEach((note, at) => {
    write(note, `36px ${plain}`, "on-felt", "center", WIDTH / 2, paperEnd + (at + 1) * NOTE);
  });
  write(signature, `32px ${display}`, "gold", "center", WIDTH / 2, canvas.height - 76);
  return canvas;
}
