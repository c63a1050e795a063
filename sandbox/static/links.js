// Where a tapped link leads: to the bot, to a choice of recipients, or out of the sandbox.

import { send } from "./connection.js";
import { avatar, byId, element } from "./dom.js";
import { placeAvatar } from "./lists.js";

let view;

export function learnLinks(latest) {
  view = latest;
}

export function follow(address) {
  const url = URL.parse(address);
  if (!url || !["http:", "https:"].includes(url.protocol)) return;
  const path = url.host === "t.me" ? url.pathname.toLowerCase().replace(/\/$/, "") : null;
  if (path === `/${view.bot.username}`) {
    send({ do: "follow", url: address });
  } else if (path === "/share/url" || path === "/share") {
    const parts = ["url", "text"].map((name) => url.searchParams.get(name));
    offerToShare(parts.filter(Boolean).join("\n"));
  } else {
    window.open(url, "_blank", "noopener");
  }
}

function offerToShare(text) {
  const choice = (picture, name, to) =>
    element(
      "button",
      { className: "row", onclick: () => send({ do: "share", text, to }) },
      picture,
      element("bdi", {}, name),
    );
  const people = view.people
    .filter(({ id }) => id !== view.me.id)
    .map(({ id, name }) => choice(avatar(id, name), name, { person: id }));
  const groups = view.places
    .filter((place) => place.kind === "group" && place.members.includes(view.me.id))
    .map((place) => {
      const name = place.forum ? `${place.forum} › ${place.title}` : place.title;
      return choice(placeAvatar(place, view), name, { chat: place.chat, topic: place.topic });
    });
  byId("recipients").replaceChildren(...people, ...groups);
  byId("share").showModal();
}
