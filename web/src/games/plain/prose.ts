/** A part of a rules page. A list has an entry of `lines` for each item, and the others have one. */
export interface Block {
  kind: "heading" | "list" | "paragraph";
  lines: string[];
}

/** Reads a rules text: a blank line parts paragraphs, "# " begins a heading and "- " an item of a list. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  const begin = (block: Block) => {
    blocks.push(block);
    return block;
  };
  for (const line of text.split("\n").map((each) => each.trim())) {
    if (line === "") open = undefined;
    else if (line.startsWith("# ")) {
      begin({ kind: "heading", lines: [line.slice(2)] });
      open = undefined;
    } else if (line.startsWith("- ")) {
      if (open?.kind !== "list") open = begin({ kind: "list", lines: [] });
      open.lines.push(line.slice(2));
    } else if (open) open.lines.push(`${open.lines.pop()} ${line}`);
    else open = begin({ kind: "paragraph", lines: [line] });
  }
  return blocks;
}
