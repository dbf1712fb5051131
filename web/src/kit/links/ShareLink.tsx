import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { inWeChat } from "../device/browser";
import { isString } from "../device/storage";
import { Button } from "../ui/Button";
import { copyField } from "../ui/copy";
import { QrCode } from "../ui/QrCode";
import { Pending } from "../ui/Status";
import { useLoad } from "../ui/useLoad";
import { type Address, loadAddress } from "./address";
import { t } from "./share-texts";
import "./share.css";

interface ShareLinkProps {
  address: Address;
  /** One of `links`, or an `invitation`. */
  route: string;
  /** Goes with the link to the system's share sheet. A private link has none, and is not offered there. */
  message?: string;
  /** Goes beside the QR code. */
  children?: ComponentChildren;
}

interface CopyLinkProps {
  url: string;
  message?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link in a field, with buttons to copy and share it. It goes in a `.share`. */
export function CopyLink({ url, message, children }: CopyLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const copyLink = () => copyField(field.current, t("copied"), t("copyYourself"));
  const share = () =>
    navigator.share({ text: message, url }).catch((error) => {
      if (error.name !== "AbortError") copyLink();
    });
  return (
    <>
      <input ref={field} class="text-input share-url" readOnly aria-label={t("link")} value={url} />
      <div class="share-buttons">
        <Button onClick={copyLink}>{t("copy")}</Button>
        {message && "share" in navigator && !inWeChat && <Button onClick={share}>{t("share")}</Button>}
        {children}
      </div>
    </>
  );
}

/** A link, with every way to get it to another device. */
export function ShareLink({ address, route, message, children }: ShareLinkProps) {
  const url = address.base + route;
  return (
    <div class="share">
      {address.local && (
        <p class="share-local" role="note">
          {t("local")} <code lang="en">parlor serve --lan</code>
        </p>
      )}
      <div class="share-face">
        {!address.local && <QrCode text={url} />}
        {children && <div class="share-words">{children}</div>}
      </div>
      <CopyLink url={url} message={message} />
      {message && inWeChat && <small>{t("weChat")}</small>}
    </div>
  );
}

interface LazyShareLinkProps extends Omit<ShareLinkProps, "address" | "route"> {
  /** A function is called once, and may ask the server. */
  route: string | (() => Promise<string>);
}

/** A `ShareLink` that first finds out the page's address. */
export function LazyShareLink({ route, ...words }: LazyShareLinkProps) {
  const load = useLoad(() => Promise.all([loadAddress(), isString(route) ? "" : route()]));
  if (!load.value) return <Pending load={load} />;
  const [address, made] = load.value;
  return <ShareLink {...words} address={address} route={isString(route) ? route : made} />;
}
