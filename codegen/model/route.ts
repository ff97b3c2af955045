import type { Route, RouteField } from "../../src/runtime/description.js";
import { type Problems, suggest } from "../problems.js";
import type { OperationModel } from "./model.js";

const routeText = /^(GET|HEAD|POST|PUT|PATCH|DELETE) (\/[^\s?#]*)$/;
const bodyless = ["GET", "HEAD", "DELETE"];

/** Decides where on the wire each input field of an operation travels. */
export function buildRoute(operation: OperationModel, basePath: string, problems: Problems): Route | undefined {
  const { http } = operation.source;
  if (http === undefined) return undefined;
  const place = operation.place.at("http");
  const {
    route,
    absolute,
    query = [],
    headers = [],
    inBody = [],
    rename = {},
    styles = {},
    ...options
  } = typeof http === "string" ? { route: http } : http;
  const [, method, ownPath] = routeText.exec(route) ?? [];
  if (method === undefined) {
    problems.report(place, `"${route}" is not a route. Write a method and a path, as in "GET /notes/{id}".`);
    return undefined;
  }
  const path = absolute ? (ownPath as string) : basePath + (basePath && ownPath === "/" ? "" : ownPath);
  const inPath = [...path.matchAll(/\{([^}]*)\}/g)].map((match) => match[1] as string);
  const names = Object.keys(operation.shape.fields ?? {});
  const bodyFields = [...inBody, ...(options.wholeBody === undefined ? [] : [options.wholeBody])];
  for (const name of [...inPath, ...query, ...headers, ...bodyFields, ...Object.keys({ ...rename, ...styles })]) {
    if (!names.includes(name))
      problems.report(place, `"${name}" is not an input field. ${suggest(name, names, "Add it to the input.")}`);
  }

  const locate = (name: string): RouteField["in"] => {
    if (inPath.includes(name)) return "path";
    if (headers.includes(name)) return "header";
    if (bodyFields.includes(name)) return "body";
    return query.includes(name) || bodyless.includes(method) ? "query" : "body";
  };
  const renamed = new Map(Object.entries(rename));
  const fields = names.map((name): [string, RouteField] => [
    name,
    { in: locate(name), name: renamed.get(name) ?? name, ...(Object.hasOwn(styles, name) && { style: styles[name] }) },
  ]);
  const wireNames = fields.map(([, field]) => `${field.in} as "${field.name}"`);
  const twice = wireNames.find((name, index) => wireNames.indexOf(name) !== index);
  if (twice) problems.report(place, `two fields travel in the ${twice}. Change "rename".`);
  if (options.files && options.body !== "multipart")
    problems.report(place, '"files" travel in a multipart body. Add "body": "multipart".');
  const carried = fields.filter(([, field]) => field.in === "body").map(([name]) => name);
  if (carried.length > 0 && (method === "GET" || method === "HEAD"))
    problems.report(place, `a ${method} request has no body. Send "${carried[0]}" in the query.`);
  if (options.wholeBody === undefined ? options.body === "raw" : carried.length > 1)
    problems.report(place, 'a raw or whole body is one field. Name it in "wholeBody", and list the others in "query".');
  return { method, path, fields: Object.fromEntries(fields), ...options };
}
