// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
export interface paths {
    "/healthz": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Whether the hub and its database answer. */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        "Error.Reply": {
            /** @constant */
            success: false;
            error: {
                code: string;
                message: string;
                suggestion?: string;
            } & {
                [key: string]: unknown;
            };
        };
        "Error.OAuth": {
            error: string;
            error_description?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        ok: boolean;
                    };
                };
            };
            /** @description A failure: STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.Reply"];
                };
            };
        };
    };
}
