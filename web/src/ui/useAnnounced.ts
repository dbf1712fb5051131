import { useEffect } from "preact/hooks";
import { announce } from "./notices";

/** Speaks a text when it appears or changes, and again on each new `occasion`. */
export function useAnnounced(text: string | false | undefined, occasion = "") {
  useEffect(() => {
    if (text) announce(text);
  }, [text, occasion]);
}
