import "./ui/base.css";
import "./device/settings";
import { render } from "preact";
import { Notices } from "./ui/notices";

const root = document.getElementById("app");
if (root) render(<Notices />, root);
