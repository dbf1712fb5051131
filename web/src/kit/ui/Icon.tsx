const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const PERSON = "M6 8.2a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0M3 19.5c0-7.5 12.4-7.5 12.4 0";

const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M6 9.5l6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  play: "M8 5.5v13L18.5 12z",
  download: "M12 4.5V15m-4.5-4.5L12 15l4.5-4.5M5 19.5h14",
  folder: "M3.5 18.5v-13h6l2 2.5h9v10.5z",
  pause: "M8.5 5.5v13m7-13v13",
  first: "M6.5 5.5v13M17.5 5.5 11 12l6.5 6.5",
  last: "M17.5 5.5v13M6.5 5.5 13 12l-6.5 6.5",
  again: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4.5V9h-4.5",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4.2V15h3.6v4.5H18V10",
  book: "M12 7c-2-1.7-5-2-8.5-1.5v12C7 17 10 17.3 12 19c2-1.7 5-2 8.5-1.5v-12C17 5 14 5.3 12 7v12",
  sliders: "M4 8h8m4 0h4M4 16h4m4 0h8M12 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  leave: "M13 4.5H5.5v15H13M10 12h10m-3.5-3.5L20 12l-3.5 3.5",
  chat: "M6.5 5h11A2.5 2.5 0 0 1 20 7.5v6a2.5 2.5 0 0 1-2.5 2.5H12l-4.5 4v-4h-1A2.5 2.5 0 0 1 4 13.5v-6A2.5 2.5 0 0 1 6.5 5z",
  speak:
    "M12 4c5 0 9 3 9 7s-4 7-9 7l-2-.2L5 20.5l1-4.3C4 15 3 13 3 11c0-4 4-7 9-7zM8 11h.1m3.9 0h.1m3.9 0h.1",
  send: "M12 19V5.5M6 11l6-6 6 6",
  lock: "M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  people: `${PERSON}M15.5 5.3a3.2 3.2 0 0 1 0 5.9M18 14.5c1.8.9 3 2.6 3 5`,
  invite: `${PERSON}M18.5 7.5v6m-3-3h6`,
  phone:
    "M8.5 3.5h7A1.5 1.5 0 0 1 17 5v14a1.5 1.5 0 0 1-1.5 1.5h-7A1.5 1.5 0 0 1 7 19V5a1.5 1.5 0 0 1 1.5-1.5zM11 17.5h2",
  screen: "M3 5h18v11.5H3zM8.5 20h7M12 16.5V20",
  expand: "M4.5 9V4.5H9m6 0h4.5V9m0 6v4.5H15m-6 0H4.5V15",
  history: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2",
  check: "M5 12.5l4.5 4.5L19 7.5",
  calculator: "M6 3.5h12v17H6zM9 7.5h6M9 12h.5m5 0h.5M9 16.5h.5m5 0h.5",
  ledger: "M4.5 4.5h15v15h-15zM4.5 9.5h15M4.5 14.5h15M10 4.5v15",
  erase: "M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5m0-5-5 5",
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9.5 12.5v2m5-2v2",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  flag: "M6 20.5V4.5h12l-3 4 3 4H6",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  bell: "M6 16.5V11a6 6 0 0 1 12 0v5.5l1.5 1.5h-15zM10.2 20.7h3.6",
  key: "M3.5 15.5a4 4 0 1 0 8 0 4 4 0 1 0-8 0M10.5 12.5l9-9M16 7l3 3",
  picture: "M4 5h16v14H4zM4 16l4.5-4.5 4 4 2.5-2.5 5 4.5M15.5 9h.1",
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
