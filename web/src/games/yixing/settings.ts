import { isBoolean, stored } from "../../kit/device/storage";

/** On a touch screen, one tap discards instead of two. */
export const oneTapDiscard = stored("one-tap-discard", false, isBoolean);
