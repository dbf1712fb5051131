import { transport } from "../transport";

/** Where another device finds this page. `local` means that none can. */
export interface Address {
  base: string;
  local: boolean;
}

/** A file has no address that another device could open. */
export const hasAddress = location.protocol !== "file:";

/** An address as someone would type it. */
export const typedAddress = ({ base }: Address, path = "") => (base + path).replace(/^https?:\/\/|\/$/g, "");

/** A table's code in two halves, which are easier to read out. */
export const spacedCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Leaves out the query, which chat apps fill with their own tracking. */
export async function loadAddress(): Promise<Address> {
  const here = location.origin + location.pathname;
  if (!LOOPBACK.test(location.hostname)) return { base: here, local: false };
  const { invite_url } = await transport.server();
  return { base: invite_url ? invite_url.replace(/\/?$/, "/") : here, local: !invite_url };
}
