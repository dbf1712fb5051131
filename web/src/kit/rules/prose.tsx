import type { ComponentChildren } from "preact";

export type Entry = [name: string, explanation: string];

/** Keeps a dagger with the words that it marks, and a sum such as "N − 1" on one line. */
const unbroken = (text: string) => text.replace(/† |N [−+] /g, (run) => run.replace(/ /g, "\u00a0"));

/** Text whose daggers point to the legend. */
export function Marked(props: { text: string }) {
  return (
    <>
      {unbroken(props.text)
        .split(/(†)/)
        .map((part, i) => (part === "†" ? <sup key={i}>†</sup> : part))}
    </>
  );
}

/** A list item: a term and its explanation. */
export function Explained(props: { entry: Entry; badge?: string; children?: ComponentChildren }) {
  const [name, explanation] = props.entry;
  return (
    <li class="rules-entry">
      <h3>
        <span>
          <Marked text={name} />
        </span>
        {props.badge && <span class="rules-badge">{props.badge}</span>}
      </h3>
      {explanation && (
        <p>
          <Marked text={explanation} />
        </p>
      )}
      {props.children}
    </li>
  );
}

const explain = (entry: Entry) => <Explained key={entry[0]} entry={entry} />;

/** Explained terms, in no order. */
export function Terms(props: { entries: Entry[] }) {
  return <ul class="rules-terms">{props.entries.map(explain)}</ul>;
}

/** Explained steps, numbered. */
export function Steps(props: { entries: Entry[] }) {
  return <ol class="rules-steps">{props.entries.map(explain)}</ol>;
}

/** A table whose first cell in each row is that row's heading. */
export function Table(props: { class?: string; columns: string[]; rows: string[][] }) {
  return (
    <table class={props.class}>
      <thead>
        <tr>
          {props.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, i) => (
              <td key={i}>
                <Marked text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
