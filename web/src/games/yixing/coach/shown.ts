import { isBoolean, stored } from "../../../kit/device/storage";

/** Whether this device's player wants the hints that a table allows. */
export const coachShown = stored("coachShown", true, isBoolean);
