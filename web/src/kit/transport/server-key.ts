import { signal } from "@preact/signals";
import { isString, stored } from "../device/storage";
import { refusedWith } from "./transport";

const serverKey = stored("server-key", "", isString);

/** While it is set, the shell asks for the key that this server wants for new tables. `wrong` says that one was just refused. */
export const keyQuestion = signal<{ wrong: boolean; answer(key?: string): void } | null>(null);

/** Makes something with the server's key, and asks for that if the server wants another. */
export async function withServerKey<T>(make: (key?: string) => Promise<T>): Promise<T> {
  for (let key = serverKey.peek(), wrong = false; ; wrong = true) {
    try {
      const made = await make(key || undefined);
      serverKey.value = key;
      return made;
    } catch (error) {
      if (!refusedWith(error, "needs_key")) throw error;
      const typed = await new Promise<string | undefined>((answer) => {
        keyQuestion.value = { wrong, answer };
      });
      keyQuestion.value = null;
      if (typed === undefined) throw error;
      // A header takes only ASCII, and a key has no other character.
      key = typed.normalize("NFKC").replace(/[^!-~]/g, "");
    }
  }
}
