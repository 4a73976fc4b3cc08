const paths = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  dash: "M8 12h8",
  alert: "M12 6v8M12 18v.1",
  play: "M8 5.5v13l10.5-6.5z",
  forward: "M9.5 6l6 6-6 6",
  back: "M14.5 6l-6 6 6 6",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  moon: "M19.5 14.5A8 8 0 019.5 4.5a8 8 0 1010 10z",
  leave: "M10 5H5v14h5M10 12h10M16.5 8.5L20 12l-3.5 3.5",
  person: "M12 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM5 19.5a7 5 0 0114 0",
  upload: "M12 15V4.5M8 8.5l4-4 4 4M5 15v4.5h14V15",
  download: "M12 4.5V15M8 11l4 4 4-4M5 15v4.5h14V15",
  plus: "M12 5.5v13M5.5 12h13",
  pencil: "M5 19l1-4.5L16 4.5 19.5 8l-10 10z",
  bulb: "M9.5 20.5h5M9.5 17c0-2.5-3.5-3.5-3.5-7.5a6 6 0 0112 0c0 4-3.5 5-3.5 7.5z",
  copy: "M9 9h10.5v10.5H9zM5 15V4.5h10.5",
  code: "M8.5 7.5L4 12l4.5 4.5M15.5 7.5L20 12l-4.5 4.5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
