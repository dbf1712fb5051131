import { dropDoubleTaps } from "./kit/ui/double-taps";
import "./kit/ui/base.css";
import { render } from "preact";
import { keepFocus } from "./kit/ui/focus";
import { App } from "./shell/App";

keepFocus();
dropDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
