import { t } from "./texts";
import { GRADES } from "./themes";

export const Grade = ({ grade }: { grade: number }) => (
  <span class="yg-grade" role="img" aria-label={t("grade", { grade, grades: GRADES })}>
    {Array.from({ length: GRADES }, (_, at) => (
      <i key={at} data-on={at < grade} />
    ))}
  </span>
);
