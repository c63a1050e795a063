// The @ button, which leads to the mentions that have not yet been on the screen.

import { send } from "./connection.js";
import { byId } from "./dom.js";

const button = byId("mentions");
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) send({ do: "seen", message: Number(target.dataset.id) });
    }
  },
  { root: byId("scroller"), threshold: 0.5 },
);

export function showMentions({ here }) {
  const nodes = here.mentions.map((id) => document.querySelector(`.message[data-id="${id}"]`));
  watcher.disconnect();
  nodes.forEach((node) => watcher.observe(node));
  button.hidden = !nodes.length;
  button.lastElementChild.textContent = nodes.length;
  button.onclick = () => nodes[0].scrollIntoView({ block: "center" });
}
