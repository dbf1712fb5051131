import { useEffect, useRef, useState } from "preact/hooks";
import { titleOf } from "../../../games";
import { inApp } from "../../../kit/device/browser";
import { appName } from "../../../kit/i18n/app-name";
import { showTotal } from "../../../kit/i18n/total";
import { t as share } from "../../../kit/links/share-texts";
import { Button, LinkButton } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import type { Ledger, View } from "../../../kit/wire/circle.gen";
import { MemberFace } from "../MemberFace";
import { shownName } from "../words";
import { plainTimeIn, weekdayOf } from "./dates";
import { drawPicture, type Picture } from "./picture";
import { placeOf, totalOf } from "./rows";
import { t } from "./texts";

/** More would be too long for a chat to show. */
const MOST_ROWS = 24;

interface EveningProps {
  view: View;
  ledger: Ledger;
}

function pictureOf({ view, ledger }: EveningProps, faces: Element[]): Picture {
  const [best] = ledger.best;
  return {
    title: view.name,
    subtitle: [
      weekdayOf(ledger.from ?? "", view.zone),
      titleOf(ledger.game),
      t("matches", { count: ledger.count }),
    ].join(" · "),
    rows: ledger.totals.slice(0, MOST_ROWS).map((total, at) => ({
      place: placeOf(ledger.totals, total),
      face: faces[at]?.querySelector("svg.face") ?? null,
      name: shownName(total.name),
      detail: `${t("matches", { count: total.matches })} · ${t("averagePlace")} ${total.average_place.toFixed(2)}`,
      points: showTotal(total.points),
    })),
    notes: best
      ? [
          t("bestLine", {
            name: shownName(totalOf(ledger, best.member)?.name),
            points: showTotal(best.points),
          }),
        ]
      : [],
    signature: appName(),
  };
}

/** An evening as a picture to save or send. It holds no link, so it invites nobody. */
export function PictureSheet({ onClose, ...evening }: EveningProps & { onClose(): void }) {
  const faces = useRef<HTMLDivElement>(null);
  const [address, setAddress] = useState<string>();
  const [file, setFile] = useState<File>();
  const name = `evening-${plainTimeIn(evening.view.zone, evening.ledger.from ?? "").slice(0, 10)}.png`;
  useEffect(() => {
    const canvas = drawPicture(pictureOf(evening, [...(faces.current?.children ?? [])]));
    setAddress(canvas.toDataURL());
    canvas.toBlob((blob) => blob && setFile(new File([blob], name, { type: blob.type })));
  }, []);
  const files = file && [file];
  const footer = address && !inApp && (
    <>
      <LinkButton href={address} download={name} icon="download">
        {t("savePicture")}
      </LinkButton>
      {files && navigator.canShare?.({ files }) && (
        <Button variant="primary" onClick={() => navigator.share({ files }).catch(() => {})}>
          {share("share")}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={t("picture")} footer={footer} onClose={onClose}>
      <div class="stack ledger-picture">
        {address && <img src={address} alt={t("pictureOf")} />}
        <p class="circle-note">{t("pictureHint")}</p>
        <div ref={faces} hidden>
          {evening.ledger.totals.slice(0, MOST_ROWS).map(({ member, face }) => (
            <MemberFace key={member} member={member} face={face} />
          ))}
        </div>
      </div>
    </Sheet>
  );
}
