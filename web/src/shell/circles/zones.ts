import { LANGUAGE_TAGS, language } from "../../kit/i18n/language";

/** This device's time zone, if it can name one. */
export function deviceZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone && !/^Etc\/Unknown|^[+-]/.test(timeZone) ? timeZone : undefined;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** A formatter for a circle's zone, or for this device's if the browser does not know that one. */
export function formatIn(
  timeZone: string,
  style: Intl.DateTimeFormatOptions,
  locale: string = LANGUAGE_TAGS[language.value],
) {
  const key = JSON.stringify([timeZone, style, locale]);
  let format = formats.get(key);
  try {
    format ??= new Intl.DateTimeFormat(locale, { ...style, timeZone });
  } catch {
    format = new Intl.DateTimeFormat(locale, style);
  }
  formats.set(key, format);
  return format;
}
