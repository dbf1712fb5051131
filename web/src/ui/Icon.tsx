const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";

const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M6 9.5l6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  play: "M8 5.5v13L18.5 12z",
  again: "M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4.5V9h-4.5",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4.2V15h3.6v4.5H18V10",
  book: "M12 7c-2-1.7-5-2-8.5-1.5v12C7 17 10 17.3 12 19c2-1.7 5-2 8.5-1.5v-12C17 5 14 5.3 12 7v12",
  sliders: "M4 8h8m4 0h4M4 16h4m4 0h8M12 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  leave: "M13 4.5H5.5v15H13M10 12h10m-3.5-3.5L20 12l-3.5 3.5",
  sound: `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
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
