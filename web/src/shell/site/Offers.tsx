import { defineTexts } from "../../kit/i18n";
import { Button } from "../../kit/ui/Button";
import { OfflineOffer } from "../download/Downloads";
import { keptOffline, newVersion, openElsewhere, takeUpdate } from "./updates";
import "./offers.css";

const t = defineTexts("site", {
  en: {
    ready: "A new version is ready. Your games are kept.",
    elsewhere: "Close Parlor’s other tabs and windows, then update.",
    update: "Update",
    download: "Download as one file",
    kept: "Saved on this device. It now opens without a connection.",
  },
  zh: {
    ready: "新版本已就绪，更新后牌局仍会保留。",
    elsewhere: "请先关闭小茶馆的其他标签页和窗口，再更新。",
    update: "更新",
    download: "下载单文件离线版",
    kept: "已保存到本机，没有网络也能打开。",
  },
  ja: {
    ready: "新しいバージョンがあります。更新してもゲームは残ります。",
    elsewhere: "お茶の間のほかのタブやウィンドウを閉じてから更新してください。",
    update: "更新",
    download: "オフライン版をダウンロード",
    kept: "この端末に保存しました。オフラインでも開けます。",
  },
});

/** Only the home screen has it, so no game is interrupted. */
export function UpdateOffer() {
  if (!newVersion.value) return null;
  return (
    <div class="card site-update">
      <p role="status">{t(openElsewhere.value ? "elsewhere" : "ready")}</p>
      <Button variant="primary" onClick={takeUpdate}>
        {t("update")}
      </Button>
    </div>
  );
}

export function Keeping() {
  return (
    <>
      <OfflineOffer label={t("download")} fileUrl="./parlor.html" />
      {keptOffline.value && <p>{t("kept")}</p>}
    </>
  );
}
