import type { Failure } from "../../src/runtime/description.js";
import type { ServerManifest } from "../manifest.js";
import { camelCase, claimName } from "../names.js";
import { type Place, type Problems, suggest } from "../problems.js";
import { mapValues } from "../schema/schema.js";
import type { ErrorModel } from "./model.js";

const defaultFailures: Record<Failure, string> = {
  invalidArgument: "INVALID_ARGUMENT",
  missingArgument: "INVALID_ARGUMENT",
  unknownAction: "UNKNOWN_ACTION",
  tooLarge: "PAYLOAD_TOO_LARGE",
  notAllowed: "NOT_ALLOWED",
  cancelled: "CANCELLED",
  internal: "INTERNAL_ERROR",
  unauthorized: "UNAUTHORIZED",
  unknownRoute: "UNKNOWN_ROUTE",
  upstreamFailed: "UPSTREAM_ERROR",
  upstreamUnreachable: "UPSTREAM_UNREACHABLE",
};
const exitByStatus: Record<number, number> = { 400: 2, 413: 2, 422: 2, 404: 3, 409: 4, 401: 5, 402: 5, 403: 5 };

/** Knows a server's error codes, and which of the shared ones it uses. */
export class ErrorCatalogue {
  readonly failures: Record<Failure, string>;
  private readonly used = new Set<string>();

  constructor(
    private readonly manifest: ServerManifest,
    private readonly problems: Problems,
  ) {
    const { source, place } = manifest.server;
    this.failures = { ...defaultFailures, ...source.failures };
    mapValues(this.failures, (code, failure) => this.use(code, place.at("failures", failure)));
  }

  useAll(codes: string[] | undefined, owner: Place): string[] {
    return (codes ?? []).map((code, index) => this.use(code, owner.at("errors", index)));
  }

  models(): ErrorModel[] {
    const { errors, sharedErrors, server } = this.manifest;
    const shared = [...sharedErrors].filter(([code]) => this.used.has(code) && !errors.has(code));
    const constructorNames = new Set<string>();
    return [...errors, ...shared].map(([code, { source, place }]) => {
      const { description, status, message, suggestion } = source;
      const common = server.source.errorFieldAliases ?? {};
      const fieldAliases = mapValues({ ...common, ...source.fieldAliases }, (_names, field) => [
        ...(common[field] ?? []),
        ...(source.fieldAliases?.[field] ?? []),
      ]);
      const placeholders = [...`${message} ${suggestion}`.matchAll(/\{(\w+)\}/g)].map((match) => match[1] as string);
      return {
        ...{ code, description, status, message, suggestion, place },
        exit: source.exit ?? exitByStatus[status] ?? 1,
        fieldAliases: Object.keys(fieldAliases).length > 0 ? fieldAliases : undefined,
        constructorName: claimName(camelCase(code), constructorNames),
        placeholders: [...new Set(placeholders)],
      };
    });
  }

  private use(code: string, place: Place): string {
    const known = [...this.manifest.errors.keys(), ...this.manifest.sharedErrors.keys()];
    if (!known.includes(code)) {
      const remedy = suggest(code, known, `Add it to manifests/${this.manifest.name}/errors.json.`);
      this.problems.report(place, `the error code "${code}" is not declared. ${remedy}`);
    }
    this.used.add(code);
    return code;
  }
}
