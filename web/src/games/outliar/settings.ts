import { isBoolean, stored } from "../../kit/device/storage";

export const suspectShown = stored("outliar-suspect-shown", false, isBoolean);
export const handHidden = stored("outliar-hand-hidden", false, isBoolean);
