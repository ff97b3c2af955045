/** Canonical ids come from paths and names alone, so they are the same after any re-index and in any checkout. */
import { sha256 } from "../storage/hash.js";

export const fileId = (path: string): string => `f${sha256(path).slice(0, 11)}`;
export const folderId = (path: string): string => `d${sha256(path).slice(0, 11)}`;
export const noteId = (text: string): string => `n${sha256(text).slice(0, 11)}`;

/** `qualifiedName` tells apart the symbols of one file. */
export const symbolId = (ownerId: string, qualifiedName: string): string =>
  `${ownerId}.${sha256(qualifiedName).slice(0, 6)}`;

export const isNoteId = (id: string): boolean => id.startsWith("n");
