import { FileButton } from "../../kit/ui/FileButton";
import { t } from "../texts";
import { choose, useDrop } from "./chosen";

/** While this is on the page, a record can also be dropped anywhere on it. */
export function OpenRecord({ variant }: { variant: "primary" | "quiet" }) {
  useDrop();
  return (
    <FileButton variant={variant} onFile={choose}>
      {t("openRecord")}
    </FileButton>
  );
}
