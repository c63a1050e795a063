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
    // As on iOS, a plus sign stays a plus sign.
    const query = new URLSearchParams(url.search.replaceAll("+", "%2B"));
    const parts = ["url", "text"].map((name) => query.get(name));
    const text = parts.filter(Boolean).join("\n");
    pickChat({ person: true, group: true }, (to) => send({ do: "share", text, to }));
  } else {
    window.open(url, "_blank", "noopener");
  }
}

/** Offer the chats of these kinds, and every other person whether or not they have a chat yet. */
export function pickChat(kinds, picked) {
  const choice = (picture, name, to) =>
    element(
      "button",
      { className: "row", onclick: () => picked(to) },
      picture,
      element("bdi", {}, name),
    );
  const places = view.places
    .filter(({ kind, members }) => kind !== "person" && kinds[kind] && members.includes(view.me.id))
    .map((place) => {
      const name = place.forum ? `${place.forum} › ${place.title}` : place.title;
      return choice(placeAvatar(place, view), name, { chat: place.chat, topic: place.topic });
    });
  const people = view.people
    .filter(({ id }) => kinds.person && id !== view.me.id)
    .map(({ id, name }) => choice(avatar(id, name), name, { person: id }));
  byId("recipients").replaceChildren(...places, ...people);
  byId("share").showModal();
}
