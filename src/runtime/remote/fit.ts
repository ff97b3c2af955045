import { preview } from "../bounded.js";
import type { JsonObject } from "../description.js";
import { isJsonObject, jsonBytes } from "../json.js";

/** Cuts a value to about `room` bytes, and notes where. Each part that it returns fits, if any form of it can. */
function cut(value: unknown, room: number, path: string, notes: string[]): unknown {
  if (jsonBytes(value) <= room) return value;
  if (typeof value === "string") {
    let length = Math.max(room, 1);
    while (length > 1 && jsonBytes(preview(value, length)) > room) length = Math.floor(length * 0.9);
    notes.push(`${path} has ${length} of ${value.length} characters`);
    return preview(value, length);
  }
  if (Array.isArray(value)) {
    let used = 1;
    const count = value.findIndex((item) => {
      used += jsonBytes(item) + 1;
      return used > room;
    });
    if (value.length > 1) notes.push(`${path} has the first ${Math.max(count, 1)} of ${value.length} items`);
    return count > 0 ? value.slice(0, count) : [cut(value[0], room - 2, `${path}[0]`, notes)];
  }
  return isJsonObject(value) ? cutObject(value, room, path, notes) : value;
}

/** Small members stay whole, and the large ones share what is left. */
function cutObject(object: JsonObject, room: number, path: string, notes: string[]): JsonObject {
  const smallestShare = 24;
  let left = room - 2;
  let promised = 0;
  const all = Object.entries(object).map(([key, value]) => ({ key, value, size: jsonBytes(value) }));
  const members = all.filter(({ key, size }) => {
    promised += jsonBytes(key) + 2 + Math.min(size, smallestShare);
    return promised <= left;
  });
  if (members.length < all.length) notes.push(`${path || "it"} has ${members.length} of ${all.length} fields`);
  for (const { key } of members) left -= jsonBytes(key) + 2;
  members
    .toSorted((a, b) => a.size - b.size)
    .forEach((member, index) => {
      const share = Math.floor(left / (members.length - index));
      if (member.size > share)
        member.value = cut(member.value, share, path ? `${path}.${member.key}` : member.key, notes);
      left -= jsonBytes(member.value);
    });
  return Object.fromEntries(members.map(({ key, value }) => [key, value]));
}

/** Someone else's reply within `budget` bytes. One that was cut says where in `_truncated`, followed by `advice`. */
export function fitReply(reply: JsonObject, budget: number, advice: string): JsonObject {
  const size = jsonBytes(reply);
  if (size <= budget) return reply;
  for (let room = budget - 400; ; room = Math.floor(room * 0.8)) {
    const notes: string[] = [];
    const rest = cutObject(reply, room, "", notes);
    const places = preview(notes.join("; "), 200);
    const fitted = { _truncated: `Cut from ${size} bytes: ${places}. ${advice}`, ...rest };
    if (jsonBytes(fitted) <= budget || room < 10) return fitted;
  }
}
