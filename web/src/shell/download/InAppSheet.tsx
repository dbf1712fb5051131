import { useRef } from "preact/hooks";
import { Button } from "../../kit/ui/Button";
import { copyField } from "../../kit/ui/copy";
import { Sheet } from "../../kit/ui/Sheet";
import { t } from "./texts";
import "./download.css";

/** Stands in for a download inside a chat app. `text` is the file's, if the page made it. */
export function InAppSheet({ text, onClose }: { text?: string; onClose(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const copy = () => copyField(box.current, t("copied"), t("copyYourself"));
  return (
    <Sheet title={t("inApp")} onClose={onClose}>
      <div class="stack download-help">
        <p>{t("openInBrowser")}</p>
        {text && (
          <>
            <p>{t("orCopy")}</p>
            <textarea ref={box} class="text-input text-box" readOnly aria-label={t("text")} value={text} />
            <Button variant="primary" onClick={copy}>
              {t("copy")}
            </Button>
          </>
        )}
      </div>
    </Sheet>
  );
}
