// Icons are drawn, as no font can be relied on to have them.
import { fromMarkup } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  blocks: "M4 4h5v16H4zM4 9.3h5M4 14.7h5M14 15h5v5h-5zM14 6h5v5h-5z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 1112 0c0 3-3 4-3 6z",
  cap: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  card: "M6 3h12v18H6zM12 9l2.5 3-2.5 3-2.5-3z",
  check: "M4 13l5 5L20 6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  cross: "M6 6l12 12M18 6L6 18",
  down: "M5 9l7 7 7-7",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  heart: "M12 20C2 13 2 6 7 5c2.5-.5 4 1 5 2.5C13 6 14.5 4.5 17 5c5 1 5 8-5 15z",
  home: "M3 11l9-8 9 8M6 9v11h12V9",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v6M12 7.5v.1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c0-8 16-8 16 0",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4M16 9h.1",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  question: "M7.5 8.5a4.5 4.5 0 117 3.7c-1.5 1-2.5 1.5-2.5 3.3M12 20v.1",
  redo: "M16 4l5 5-5 5M21 9H10a6 6 0 000 12h3",
  save: "M12 3v12M7 10l5 5 5-5M5 20h14",
  screen: "M3 4h18v12H3zM12 16v4M8 20h8",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  skip: "M6 5l7 7-7 7M18 5v14",
  sound: "M4 9v6h4l5 4V5L8 9zM17 9c1.5 1.5 1.5 4.5 0 6M19.5 6c3 3 3 9 0 12",
  star: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5-5.6-3.4-5.6 3.4L7.8 14 3 9.6 9.3 9z",
  steps: "M3 20h5v-5h5v-5h5V5h3",
  text: "M5 7V4h14v3M12 4v16M9 20h6",
  undo: "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3",
  up: "M5 15l7-7 7 7",
};

export function icon(name) {
  if (!name) return null;
  return fromMarkup(`<svg class="cd-icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name]}"/></svg>`);
}
