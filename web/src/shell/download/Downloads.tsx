import { useState } from "preact/hooks";
import { inApp, installed, onIOS } from "../../kit/device/browser";
import { undownloaded } from "../../kit/device/download";
import { Button, LinkButton } from "../../kit/ui/Button";
import { lazySheet } from "../../kit/ui/lazySheet";
import { t } from "../texts";

const InAppSheet = lazySheet(async () => (await import("./InAppSheet")).InAppSheet);
const HomeScreenSheet = lazySheet(async () => (await import("./HomeScreenSheet")).HomeScreenSheet);

/** Shows what `download` could not save. */
export function Undownloaded() {
  const close = () => {
    undownloaded.value = null;
  };
  return undownloaded.value === null ? null : <InAppSheet text={undownloaded.value} onClose={close} />;
}

interface OfflineOfferProps {
  label: string;
  fileUrl?: string;
  /** The static site, if this page is not it. */
  appUrl?: string;
}

/** The way to play offline that works on this device: the file, or on iOS the home-screen app. */
export function OfflineOffer({ label, fileUrl, appUrl }: OfflineOfferProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (onIOS ? (installed && !appUrl) || !(fileUrl || appUrl) : !fileUrl) return null;
  if (fileUrl && !onIOS && !inApp) {
    return (
      <LinkButton href={fileUrl} download variant="quiet" icon="download">
        {label}
      </LinkButton>
    );
  }
  return (
    <>
      <Button
        variant="quiet"
        icon={onIOS ? "phone" : "download"}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {onIOS ? t("addToHomeScreen") : label}
      </Button>
      {open && (onIOS ? <HomeScreenSheet appUrl={appUrl} onClose={close} /> : <InAppSheet onClose={close} />)}
    </>
  );
}
