import { t } from "./texts";

/** The attributes that mark a tile or a button as the coach's choice. */
export const suggestion = (suggested: boolean) =>
  suggested ? { "data-suggested": true, title: t("suggested") } : {};
