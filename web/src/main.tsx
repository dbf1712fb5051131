import { dropDoubleTaps } from "./ui/double-taps";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./screens/App";
import { keepFocus } from "./ui/focus";

keepFocus();
dropDoubleTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
