import { isOneOf, stored } from "../../../kit/device/storage";
import { defineTexts } from "../../../kit/i18n";
import { ChoiceField } from "../../../kit/ui/controls";

const t = defineTexts("outliar.size", {
  en: { players: "Players" },
  zh: { players: "人数" },
  ja: { players: "人数" },
});

const SIZES = [4, 5, 6, 7];

export const isTableSize = isOneOf(SIZES);

/** The number of players last chosen, which the aids and the rules share. */
export const tableSize = stored("outliar.players", 5, isTableSize);

function remember(players: number) {
  tableSize.value = players;
}

interface SizeProps {
  value?: number;
  onChange?(players: number): void;
}

export function TableSize({ value = tableSize.value, onChange = remember }: SizeProps) {
  return (
    <ChoiceField
      label={t("players")}
      value={String(value)}
      choices={SIZES.map(String)}
      text={(size) => size}
      onChange={(size) => onChange(Number(size))}
    />
  );
}
