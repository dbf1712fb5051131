import type { ComponentChildren } from "preact";
import { muted, THEMES, theme } from "../kit/device/settings";
import { LANGUAGE_TAGS, LANGUAGES, language, setLanguage } from "../kit/i18n";
import { Choice, ChoiceField, Field, SwitchField } from "../kit/ui/controls";
import { t } from "./texts";

const OWN_NAMES = { zh: "中文", ja: "日本語", en: "English" };

export function LanguageChoice() {
  return (
    <Choice
      label={t("language")}
      value={language.value}
      onChange={setLanguage}
      choices={LANGUAGES}
      text={(each) => <span lang={LANGUAGE_TAGS[each]}>{OWN_NAMES[each]}</span>}
    />
  );
}

/** This device's settings. `children` are a game's own. */
export function Preferences({ children }: { children?: ComponentChildren }) {
  return (
    <section class="card">
      <SwitchField
        label={t("sound")}
        value={!muted.value}
        onChange={(on) => {
          muted.value = !on;
        }}
      />
      {children}
      <Field stacked label={t("language")}>
        <LanguageChoice />
      </Field>
      <ChoiceField
        label={t("theme")}
        value={theme.value}
        choices={THEMES}
        text={(each) => t(`theme.${each}`)}
        onChange={(next) => {
          theme.value = next;
        }}
      />
    </section>
  );
}
