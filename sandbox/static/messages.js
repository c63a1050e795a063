// The bubbles and their keyboards. An edit changes the nodes that are there, so nothing flickers.

import { press } from "./connection.js";
import { avatar, byId, clockTime, element, tint } from "./dom.js";
import { switchInline } from "./inline.js";
import { follow } from "./links.js";
import { formatted } from "./text.js";

const NEAR_BOTTOM = 200;
const shown = new Map();
let shownPlace;

const address = (file) => `files/${file.id}`;

/** Fetch the photos that edits bring, so that picture, caption and buttons change together. */
export function loadEditedPhotos(view) {
  const edited = view.messages.filter(({ id, file }) => {
    const old = shown.get(id)?.message;
    return old && file?.kind === "photo" && old.file?.id !== file.id;
  });
  const load = ({ file }) => element("img", { src: address(file) }).decode();
  return Promise.allSettled(edited.map(load));
}

export function showMessages(view) {
  const list = byId("messages");
  const scroller = byId("scroller");
  const place = `${view.me.id} ${view.here.chat} ${view.here.topic}`;
  const moved = place !== shownPlace;
  shownPlace = place;
  const present = new Set(moved ? [] : view.messages.map(({ id }) => id));
  for (const [id, { node }] of shown) {
    if (present.has(id)) continue;
    node.remove();
    shown.delete(id);
  }
  // The scroller runs upward from zero, which keeps the newest buttons still as captions grow.
  let toBottom = moved;
  let previous;
  for (const message of view.messages) {
    const old = shown.get(message.id);
    const node = old?.node ?? frame(message, view.here.kind === "group");
    if (old?.message.revision !== message.revision) update(node, message);
    if (!old) {
      toBottom ||= message.own || scroller.scrollTop > -NEAR_BOTTOM;
      if (previous) previous.after(node);
      else list.prepend(node);
    }
    shown.set(message.id, { node, message });
    previous = node;
  }
  if (toBottom) scroller.scrollTop = 0;
}

function frame({ id, own, sender, via, ephemeral, mentions_me }, inGroup) {
  const named = inGroup && !own;
  const heading = element(
    "div",
    { className: "heading" },
    named && element("bdi", { className: tint(sender.id) }, sender.name),
    via && element("span", { className: "via" }, `via @${via}`),
    ephemeral && element("small", {}, own ? "only you and the bot see this" : "only you see this"),
  );
  const bubble = element(
    "div",
    { className: "bubble" },
    heading,
    element("img", { className: "photo", alt: "Photo", hidden: true }),
    element("a", { className: "document", hidden: true }),
    element("div", { className: "words" }, element("div", { className: "text" }), element("time")),
  );
  const node = element(
    "article",
    { className: "message" },
    named && avatar(sender.id, sender.name),
    element("div", { className: "body" }, bubble, element("div", { className: "keyboard" })),
  );
  node.classList.toggle("own", own);
  node.classList.toggle("ephemeral", ephemeral);
  node.classList.toggle("mentions-me", mentions_me);
  node.dataset.id = id;
  return node;
}

function update(node, { id, file, text, entities, keyboard, date }) {
  const [photo, attachment] = node.querySelectorAll(".photo, .document");
  photo.hidden = file?.kind !== "photo";
  attachment.hidden = file?.kind !== "document";
  if (!photo.hidden) {
    Object.assign(photo, { width: file.width, height: file.height, src: address(file) });
  }
  if (!attachment.hidden) {
    Object.assign(attachment, { href: address(file), download: file.name });
    const size = `${(file.size / 1024).toFixed(1)} KB`;
    attachment.replaceChildren(element("strong", {}, file.name), element("small", {}, size));
  }
  node.classList.toggle("wordless", !photo.hidden && !text);
  node.classList.toggle("wide", !photo.hidden || keyboard.length > 0);
  node.querySelector(".text").replaceChildren(...formatted(text, entities));
  node.querySelector("time").textContent = clockTime(date);
  const rows = resize(node.querySelector(".keyboard"), keyboard.length, "div");
  keyboard.forEach((row, y) => {
    resize(rows[y], row.length, "button").forEach((button, x) => label(button, row[x], id));
  });
}

function resize(parent, count, tag) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) parent.append(element(tag));
  return [...parent.children];
}

function label(button, fields, message) {
  const { text, callback_data: data, url, style } = fields;
  const { switch_inline_query_current_chat: query, switch_inline_query_chosen_chat: chosen } = fields;
  button.textContent = text;
  button.dir = "auto";
  button.className = [style, (url || chosen) && "link"].filter(Boolean).join(" ");
  button.onclick = async () => {
    if (url) return follow(url);
    if (!data) return switchInline(chosen ?? { query }, !chosen);
    button.ariaBusy = "true";
    await press(message, data);
    button.ariaBusy = null;
  };
}
