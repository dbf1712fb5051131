import { effect } from "@preact/signals";
import { language } from "../../kit/i18n";
import { appName } from "../../kit/i18n/app-name";

/** Keeps the name that a phone would put under the page's icon in the reader's language. */
export const nameTheIcon = () =>
  effect(() => {
    const manifest = language.value === "en" ? "./manifest.json" : `./manifest.${language.value}.json`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    document.querySelector("meta[name=apple-mobile-web-app-title]")?.setAttribute("content", appName());
  });
