import { useEffect } from "preact/hooks";
import { announce } from "./notices";

/** Speaks a text when it appears or changes, and again whenever `key` changes. */
export function useAnnounced(text: string | false | undefined, key = "") {
  useEffect(() => {
    if (text) announce(text);
  }, [text, key]);
}
