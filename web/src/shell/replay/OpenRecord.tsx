import { useRef } from "preact/hooks";
import { Button } from "../../kit/ui/Button";
import { t } from "../texts";
import { choose, useDrop } from "./chosen";

/** While this is on the page, a record can also be dropped anywhere on it. */
export function OpenRecord({ variant }: { variant: "primary" | "quiet" }) {
  const picker = useRef<HTMLInputElement>(null);
  useDrop();
  return (
    <>
      <Button variant={variant} icon="folder" onClick={() => picker.current?.click()}>
        {t("openRecord")}
      </Button>
      {/* Any type, because chat apps rename what they pass on. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
    </>
  );
}
