import { useEffect, useRef } from "preact/hooks";
import { circleAt } from "../../kit/device/circles";
import { seatAt } from "../../kit/device/seats";
import { language } from "../../kit/i18n";
import { type Address, spacedCode, typedAddress } from "../../kit/links/address";
import { links } from "../../kit/links/route";
import { CopyLink } from "../../kit/links/ShareLink";
import { t as share } from "../../kit/links/share-texts";
import { transport } from "../../kit/transport";
import { LinkButton } from "../../kit/ui/Button";
import { toast } from "../../kit/ui/notices";
import { Sheet } from "../../kit/ui/Sheet";
import { Pending } from "../../kit/ui/Status";
import { useLoad } from "../../kit/ui/useLoad";
import type { Snapshot } from "../../kit/wire/table.gen";
import { t } from "./texts";
import "./finding.css";

interface StageSheetProps {
  id: string;
  table: Snapshot;
  address: Address;
  onClose(): void;
}

/** The ways to put a table on a big screen. It closes once one has come. */
export function StageSheet({ id, table: { code, circle, stages = 0 }, address, onClose }: StageSheetProps) {
  const before = useRef(stages);
  useEffect(() => {
    if (stages <= before.current) return;
    toast(share("staged"));
    onClose();
  }, [stages]);
  const load = useLoad(async () =>
    circle ? transport.order({ id, token: circleAt(id)?.key ?? seatAt(id)?.token }, "stage", {}) : undefined,
  );
  const screenCode = load.value?.ticket;
  const route = links.stage(id, { lang: language.value, ...(screenCode && { code: screenCode }) });
  if (circle && !screenCode) {
    return (
      <Sheet title={share("stage")} onClose={onClose}>
        <Pending load={load} />
      </Sheet>
    );
  }
  return (
    <Sheet title={share("stage")} onClose={onClose}>
      <div class="share stage-ways">
        <p>{t("about")}</p>
        {!address.local && (
          <p class="card">
            {t("onTv")} <b lang="en">{typedAddress(address, "tv")}</b> {t("thenType")}{" "}
            <b class="table-code" lang="en">
              {spacedCode(code)}
            </b>
            {screenCode && (
              <>
                {t("thenScreenCode")}{" "}
                <b class="table-code" lang="en">
                  {screenCode.replace(/.{5}/, "$& ")}
                </b>
              </>
            )}
          </p>
        )}
        {!address.local && <small>{t("orLink")}</small>}
        <CopyLink url={address.base + route}>
          <LinkButton href={route} target="_blank" icon="screen">
            {t("here")}
          </LinkButton>
        </CopyLink>
      </div>
    </Sheet>
  );
}
