export { LANGUAGE_TAGS, LANGUAGES, type Language, language, setLanguage } from "./language";
export { defineTexts, type Texts } from "./texts";
