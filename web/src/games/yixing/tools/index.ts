import "./hand/hand.css";
import "./sheet/sheet.css";

export { Calculator } from "./Calculator";
export { ScoreSheet } from "./sheet/ScoreSheet";
