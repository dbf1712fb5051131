/** What a spreadsheet takes for the start of a formula, at full width too, and after any blanks. */
const FORMULA = /^[\s\p{C}]*[=+\-@＝＋－＠−]/u;

type Cell = string | number | undefined;

/** Numbers stay bare, so that a loss is still a number. An apostrophe keeps text from being run. */
function cell(value: Cell = ""): string {
  if (typeof value === "number" || value === "") return String(value);
  // Where the list separator is a semicolon, Excel starts a cell after each one, even inside quotes.
  const inert = value.split(";").map((part) => (FORMULA.test(part.replace(/"/g, "")) ? `'${part}` : part));
  return `"${inert.join(";").replace(/"/g, '""')}"`;
}

/** Rows as a spreadsheet opens them. The byte-order mark tells Excel that the file is UTF-8. */
export const csv = (rows: Cell[][]) =>
  `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
