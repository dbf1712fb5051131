import names from "./app-names.json";
import { language } from "./language";

/** The page's name in the reader's language. The build puts the same names in the manifests and the previews. */
export const appName = () => names[language.value];
