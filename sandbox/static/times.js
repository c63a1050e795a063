// Times inside messages, in the language of the reader's app. Relative ones keep counting, and
// round to the nearest unit as Android's do.

import { element } from "./dom.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const PARTS = {
  w: { weekday: "long" },
  d: { year: "2-digit", month: "numeric", day: "numeric" },
  D: { year: "numeric", month: "long", day: "numeric" },
  t: { hour: "numeric", minute: "numeric" },
  T: { hour: "numeric", minute: "numeric", second: "numeric" },
};

let language;
// The sandbox's clock may be ahead of the browser's by this many seconds.
let lead = 0;

export function learnTime({ me, now }) {
  language = me.language ?? undefined;
  lead = now - Date.now() / 1000;
}

export function moment({ unix_time: unix, date_time_format: format }) {
  const node = element("bdi", { className: "moment" });
  if (format === "r") {
    node.dataset.unix = unix;
    node.textContent = relative(unix);
  } else {
    const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
    node.textContent = new Date(unix * 1000).toLocaleString(language, options);
  }
  return node;
}

function relative(unix) {
  const seconds = Math.round(unix - lead - Date.now() / 1000);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.sign(seconds) * Math.round(Math.abs(seconds) / size), unit);
}

setInterval(() => {
  for (const node of document.querySelectorAll("[data-unix]")) {
    node.textContent = relative(Number(node.dataset.unix));
  }
}, 1000);
