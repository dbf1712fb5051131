import { preparePictures } from "../tiles/pictures";
import "./training.css";
import "./room.css";

preparePictures();

export { Lesson } from "./Lesson";
export { Practice } from "./Practice";
export { Training } from "./Training";
