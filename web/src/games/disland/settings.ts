import { isBoolean, stored } from "../../device/storage";

export const secretsHidden = stored("disland-secrets-hidden", false, isBoolean);
