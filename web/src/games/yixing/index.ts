import type { GameModule } from "../../kit/game";
import { narrator } from "./table/narrator";
import { Table } from "./table/Table";
import { describeMissed } from "./table/words";
import { preparePictures } from "./tiles/pictures";
import { PlayOnButton } from "./training/PlayOnButton";
import { VoiceSwitch } from "./voice/VoiceSwitch";

preparePictures();

export default {
  Table,
  narrator,
  describeMissed,
  SoundSettings: VoiceSwitch,
  FromHere: PlayOnButton,
} satisfies GameModule;
