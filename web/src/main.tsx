import { dropDoubleTaps } from "./kit/ui/double-taps";
import "./kit/ui/base.css";
import { render } from "preact";
import { dropInvitationQuery } from "./kit/links/invitation";
import { keepFocus } from "./kit/ui/focus";
import { App } from "./shell/App";
import { nameTheIcon } from "./shell/home/icon-name";

dropInvitationQuery();
nameTheIcon();
keepFocus();
dropDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
