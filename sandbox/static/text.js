// A message's text and entities, as nodes. Offsets are in UTF-16 units, as JavaScript's are.

import { send } from "./connection.js";
import { element } from "./dom.js";
import { follow } from "./links.js";
import { moment } from "./times.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};

const ISOLATE = /[\u2066-\u2068][^\u2069]*\u2069/g;
const STRONG = /[\p{L}\u200e\u200f]/u;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\u200f]/u;

/** Entities come sorted, outer ones first. */
export function formatted(text, entities, start = 0, end = text.length) {
  const nodes = [];
  let position = start;
  entities.forEach((entity, index) => {
    const stop = Math.min(entity.offset + entity.length, end);
    if (entity.offset < position || entity.offset >= end) return;
    // A time with a format is written by the app, in place of the sender's words.
    const timed = entity.date_time_format;
    const node = timed ? moment(entity) : wrapper(entity, text.slice(entity.offset, stop));
    const inside = formatted(text, entities.slice(index + 1), entity.offset, stop);
    if (!timed) (node.firstChild ?? node).append(...inside);
    nodes.push(directed(text, position, entity.offset), node);
    // A block ends its own line, so the line break after it would add an empty one.
    const block = node.matches("blockquote, pre");
    position = block && text[stop] === "\n" ? stop + 1 : stop;
  });
  return [...nodes, directed(text, position, end)];
}

/**
 * A slice of the text. Unicode says that an isolated name must not set its line's direction, but
 * Chromium aligns the line by it all the same, so such a line gets a direction mark in front.
 */
function directed(text, start, end) {
  return text.slice(start, end).replace(/^(?=.)/gm, (_, index) => {
    const at = start + index;
    if (at > 0 && text[at - 1] !== "\n") return "";
    const line = text.slice(at).split("\n", 1)[0];
    const first = line.replace(ISOLATE, "").match(STRONG)?.[0] ?? "";
    if (first === (line.match(STRONG)?.[0] ?? "")) return "";
    return RIGHT_TO_LEFT.test(first) ? "\u200f" : "\u200e";
  });
}

function wrapper(entity, content) {
  switch (entity.type) {
    case "bot_command":
      return link((message) => send({ do: "command", message, text: content }));
    case "url":
      return link(() => follow(content));
    case "text_link":
      if (entity.url.startsWith("tg://user?")) return element("span", { className: "mention" });
      return link(() => follow(entity.url));
    case "spoiler":
      return openable(element("span", { className: "spoiler" }));
    case "expandable_blockquote":
      return openable(element("blockquote", { className: "expandable" }, element("div")));
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

function link(action) {
  const onclick = (event) => {
    event.preventDefault();
    event.stopPropagation();
    action(Number(event.target.closest(".message").dataset.id));
  };
  return element("a", { href: "#", onclick });
}

function openable(node) {
  const toggle = () => (node.ariaExpanded = `${node.ariaExpanded !== "true"}`);
  const onkeydown = (event) => {
    if (event.target === node && event.key === "Enter") toggle();
  };
  const control = { role: "button", tabIndex: 0, ariaExpanded: "false" };
  return Object.assign(node, control, { onclick: toggle, onkeydown });
}
