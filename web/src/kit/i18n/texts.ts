import { createInstance } from "i18next";
import { LANGUAGES, language } from "./language";

const i18next = createInstance();
i18next.init({
  lng: "en",
  resources: {},
  initAsync: false,
  fallbackLng: false,
  keySeparator: false,
  nsSeparator: false,
  showSupportNotice: false,
  // Preact escapes whatever it renders.
  interpolation: { escapeValue: false },
});

/** The keys that English gives as a pair, `key_one` and `key_other`. */
type Plural<K, Each = K> = Each extends `${infer Stem}_one`
  ? `${Stem}_other` extends K
    ? Stem
    : never
  : never;

/** Chinese and Japanese have no singular, so they give only `key_other`. */
type Translation<K extends string> = Record<Exclude<K, `${Plural<K>}_one`>, string>;

/** The values of a text's placeholders. `count` also picks its plural. */
export type Params = Record<string, string | number>;

/** Gives a namespace's text for a key, in the page's language. */
export interface Texts<K extends string = never> {
  (key: K, params?: Params): string;
  /** For a key that is only known at run time, such as an option's name. */
  find(key: string, params?: Params): string | undefined;
}

const MOST_REMEMBERED = 2000;

/** A table asks for the same few hundred texts at every move, and i18next is slow to find them. */
function remembering<T>(lookUp: (key: string, params?: Params) => T) {
  const known = new Map<string, T>();
  return (key: string, params?: Params) => {
    const question = `${language.value} ${key} ${params ? JSON.stringify(params) : ""}`;
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(question)) known.set(question, lookUp(key, params));
    return known.get(question) as T;
  };
}

/**
 * Returns `t(key, params)`. A component that calls it is drawn again when the language changes.
 * A key that one language lacks is a type error.
 */
export function defineTexts<K extends string>(
  namespace: string,
  texts: { en: Record<K, string>; zh: NoInfer<Translation<K>>; ja: NoInfer<Translation<K>> },
): Texts<K | Plural<K>> {
  for (const each of LANGUAGES) i18next.addResourceBundle(each, namespace, texts[each]);
  const options = (params?: Params) => ({
    lng: language.value,
    ns: namespace,
    replace: params,
    count: typeof params?.count === "number" ? params.count : undefined,
  });
  const t = remembering((key, params): string => i18next.t(key, options(params)));
  const find = remembering((key, params) =>
    i18next.exists(key, options(params)) ? t(key, params) : undefined,
  );
  return Object.assign(t, { find });
}
