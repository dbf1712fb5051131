import { language } from "../../../i18n";
import { text as en } from "./en";
import { text as ja } from "./ja";
import { Marked } from "./prose";
import { sections } from "./sections";
import { text as zh } from "./zh";
import "./rules.css";
import "./pictures.css";
import "./tables.css";

const TEXTS = { en, ja, zh };

const headingId = (index: number) => `rules-section-${index}`;

/** The address's fragment is the route, so the contents cannot be links to anchors. */
function jumpTo(index: number) {
  const heading = document.getElementById(headingId(index));
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export default function RulesPage() {
  const text = TEXTS[language.value];
  const all = sections(text);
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
            {title}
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
