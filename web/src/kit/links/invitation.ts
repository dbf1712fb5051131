import { language } from "../i18n";

/**
 * One of `links` that leads to a table, for a chat. An app that fetches it for a preview sends the query, from which the server names
 * the game in the inviter's language. The table's id stays in the fragment, which is never sent.
 */
export const invitation = (link: string, game: string) =>
  `?${new URLSearchParams({ game, lang: language.value })}${link}`;

/** Takes an invitation's query out of the address bar, where it would stay and name the wrong game at the next table. */
export function dropInvitationQuery() {
  if (/^\?game=[^&]*&lang=/.test(location.search))
    history.replaceState(history.state, "", location.pathname + location.hash);
}
