import { isBoolean, stored } from "../../../device/storage";

/** Whether this device's player wants the hints that a table allows. */
export const coachShown = stored("coachShown", true, isBoolean);
