import type { ComponentChildren } from "preact";
import { Marked } from "./prose";
import "./rules.css";

/** One headed part of a rules page. */
export interface Section {
  title: string;
  intro?: string;
  body: ComponentChildren;
  note?: string;
}

const headingId = (index: number) => `rules-section-${index}`;

/** The address's fragment is the route, so the contents cannot be links to anchors. */
function jumpTo(index: number) {
  const heading = document.getElementById(headingId(index));
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

interface ArticleProps {
  /** `legend` explains the †, after the first section and the last. */
  text: { welcome: string; contents: string; legend: string };
  sections: Section[];
}

/** A game's rules: a welcome, the contents and the sections. */
export function Article({ text, sections: all }: ArticleProps) {
  return (
    <article class="rules">
      <p class="rules-welcome">{text.welcome}</p>
      <nav aria-label={text.contents}>
        {all.map(({ title }, i) => (
          <button key={title} type="button" onClick={() => jumpTo(i)}>
            {title}
          </button>
        ))}
      </nav>
      {all.map(({ title, intro, body, note }, i) => (
        <section key={i}>
          <h2 id={headingId(i)} tabIndex={-1}>
            <Marked text={title} />
          </h2>
          {intro && (
            <p>
              <Marked text={intro} />
            </p>
          )}
          {body}
          {note && <p class="rules-note">{note}</p>}
          {i === 0 || i === all.length - 1 ? (
            <p class="rules-note">
              <Marked text={text.legend} />
            </p>
          ) : null}
        </section>
      ))}
    </article>
  );
}
