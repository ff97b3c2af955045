import type { ErrorModel, ServerModel } from "../model/model.js";
import { docText, type Files, header, literal, propertyName } from "./print.js";

function constructorLine({ code, constructorName, description, placeholders, message }: ErrorModel): string {
  const members = placeholders.map((name) => `${propertyName(name)}: string | number`);
  if (message === undefined) members.unshift("message: string");
  const values = members.length === 0 ? "object" : `{ ${members.join("; ")} }`;
  return `  /** ${docText(description)} */\n  ${constructorName}: errorConstructor<"${code}", ${values}>("${code}", catalogue.${code}),\n`;
}

export function emitErrors(model: ServerModel): Files {
  const entries = model.errors.map(({ code, status, exit, message, suggestion, fieldAliases }) => [
    code,
    { status, exit, message, suggestion, fieldAliases },
  ]);
  const text = `${header(model)}import { type ErrorEntry, errorConstructor, isToolError, type ToolError } from "toolwright/runtime";

export type ErrorCode =${model.errors.map(({ code }) => `\n  | "${code}"`).join("")};

export const catalogue: Record<ErrorCode, ErrorEntry> = ${literal(Object.fromEntries(entries))};

/** What handlers throw. */
export const errors = {
${model.errors.map(constructorLine).join("")}};

/** Whether a thrown value is an error of this server, and if \`code\` is given, that one. */
export const isError: <Code extends ErrorCode>(error: unknown, code?: Code) => error is ToolError<Code> = isToolError;
`;
  return { [`${model.name}/errors.ts`]: text };
}
