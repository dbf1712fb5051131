import { type Block, blocksOf } from "./prose";
import { t } from "./texts";
import "../../kit/rules/rules.css";
import "./rules.css";

function draw({ kind, lines }: Block, key: number) {
  if (kind === "heading") return <h2 key={key}>{lines}</h2>;
  if (kind === "paragraph") return <p key={key}>{lines}</p>;
  return (
    <ul key={key}>
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}

/** A game's rules, from the text that it gives. */
export function RulesPage({ text }: { text: string }) {
  return <article class="rules plain-rules">{blocksOf(text || t("noRules")).map(draw)}</article>;
}
