// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
export interface paths {
    "/api/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Exchange a password for a token that works as a user key for seven days. */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Whose credential this is. */
        get: operations["account_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Change your password. Your other sign-ins end; keys stay. */
        post: operations["account_password"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Your keys that still work, newest first. A project key sees those of its project. */
        get: operations["key_list"];
        put?: never;
        /** @description Make a user key. */
        post: operations["key_create"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/keys/{keyId}/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description End a key at once, on every instance. Keys that were issued with it stay. */
        post: operations["key_revoke"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/{projectId}/keys/rotate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Replace a project's key: the one that calls, or else the newest. The old one works through a grace period. */
        post: operations["key_rotate"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/{projectId}/keys/reissue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description End all keys of a project at once, and make a new one. It takes a user key. */
        post: operations["key_reissue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/device/code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start a device's sign-in, in cmos-mcp's JSON form. The User-Agent becomes the key's label. */
        post: operations["device_code"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/device/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Fetch an approved device's user key, once. */
        post: operations["device_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/oauth-authorization-server": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Where the OAuth endpoints are (RFC 8414). */
        get: operations["oauth_metadata"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/device_authorization": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Start a device's sign-in (RFC 8628). Any client_id will do, and other parameters are ignored. */
        post: operations["oauth_device"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/oauth/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Fetch an approved device's user key, once (RFC 8628). */
        post: operations["oauth_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/device/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description See which device waits under a code. */
        post: operations["device_review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/device/decide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Approve a device, which gives it a user key of your account, or deny it. */
        post: operations["device_decide"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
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
    "/api/agent-os": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Your workspaces of `agents`, the primary one first, and those that others offer you. */
        get: operations["workspace_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{slug}/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Who can reach a workspace. */
        get: operations["workspace_members"];
        put?: never;
        /** @description Invite an account to a workspace that you own. A member can read and change all of it. */
        post: operations["workspace_share"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/workspaces/{slug}/members/{username}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** @description As the owner, remove a member or an invitation. With your own name, leave the workspace and free its slug. */
        delete: operations["workspace_unshare"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{invitationId}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Accept an invitation, under a slug of your choice. */
        post: operations["workspace_mount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invitations/{invitationId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** @description Turn an invitation down. */
        delete: operations["workspace_decline"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Key: {
            id: string;
            /** @description Null for a user key */
            projectId: string | null;
            projectSlug: string | null;
            /** @description The user key that it was issued with */
            parentKeyId: string | null;
            label: string;
            /** @enum {unknown} */
            issuedVia: "device_code" | "registration_auto" | "manual_generate";
            /** @description To the minute */
            lastUsedAt: string | null;
            /** @description When its grace period ends */
            revokeAt: string | null;
            createdAt: string;
        };
        KeyIssued: {
            /** @description Shown only this once */
            key: string;
            keyId: string;
            label: string;
        };
        /** @description The code that the device shows. Letter case, spaces and hyphens do not count */
        DeviceUserCode: string;
        DeviceRequest: {
            userCode: string;
            /** @description What the device calls itself */
            label: string;
            /** @description Where it asked from */
            address: string;
            expiresAt: string;
        };
        WorkspaceList: {
            primarySlug: string | null;
            workspaces: components["schemas"]["Workspace"][];
            invitations: {
                invitationId: string;
                owner: string;
                /** @description The owner's slug for it */
                name: string;
                createdAt: string;
            }[];
        };
        Workspace: {
            slug: string;
            isPrimary: boolean;
            /**
             * @description `removed` once it is no longer shared with you
             * @enum {unknown}
             */
            role: "owner" | "member" | "removed";
            owner: string;
            createdAt: string;
        };
        /** @description Your name for the workspace */
        WorkspaceSlug: string;
        Member: {
            username: string;
            /** @enum {unknown} */
            role: "owner" | "member" | "invited";
            since: string;
        };
        /** @description An account's name: letters, digits, and inside it . _ or -. Letter case does not count */
        Username: string;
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
    login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The account's email address or name */
                    email: string;
                    /** @description Its password */
                    password: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            token: string;
                            expiresAt: string;
                            user: {
                                id: string;
                                username: string;
                                email: string | null;
                                projects: {
                                    id: string;
                                    slug: string;
                                }[];
                            };
                        };
                    };
                };
            };
            /** @description A failure: WRONG_PASSWORD (401), RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    account_get: {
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
                        id: string;
                        username: string;
                        email: string | null;
                        /** @description The key or token of this call */
                        keyId: string;
                        /** @description Set for a project key */
                        projectId: string | null;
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
    account_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The password until now */
                    currentPassword: string;
                    /** @description The password from now on, of 12 characters or more */
                    newPassword: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        changedAt: string;
                    };
                };
            };
            /** @description A failure: WRONG_PASSWORD (401), RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    key_list: {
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
                        keys: components["schemas"]["Key"][];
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
    key_create: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description What it is for */
                    label: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyIssued"];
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
    key_revoke: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                keyId: string;
            };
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
                        keyId: string;
                        revokedAt: string;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    key_rotate: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                projectId: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /**
                     * @description How long the old key still works
                     * @default 300
                     */
                    graceSeconds?: number;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        newKey: string;
                        newKeyId: string;
                        oldKeyId: string;
                        revokeAt: string;
                        label: string;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    key_reissue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                projectId: string;
            };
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
                        /** @description Shown only this once */
                        key: string;
                        keyId: string;
                        label: string;
                        revokedKeyIds: string[];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    device_code: {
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
                        deviceCode: string;
                        userCode: string;
                        verificationUri: string;
                        verificationUriComplete: string;
                        expiresIn: number;
                        interval: number;
                    };
                };
            };
            /** @description A failure: RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    device_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description From the start of the sign-in */
                    deviceCode: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KeyIssued"];
                };
            };
            /** @description A failure: AUTHORIZATION_PENDING (400), SLOW_DOWN (400), EXPIRED_TOKEN (400), ACCESS_DENIED (400), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.OAuth"];
                };
            };
        };
    };
    oauth_metadata: {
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
                        issuer: string;
                        device_authorization_endpoint: string;
                        token_endpoint: string;
                        grant_types_supported: string[];
                        response_types_supported: string[];
                        token_endpoint_auth_methods_supported: string[];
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
    oauth_device: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    /** @description The program's name */
                    client_id: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        device_code: string;
                        user_code: string;
                        verification_uri: string;
                        verification_uri_complete: string;
                        expires_in: number;
                        interval: number;
                    };
                };
            };
            /** @description A failure: RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.OAuth"];
                };
            };
        };
    };
    oauth_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/x-www-form-urlencoded": {
                    /** @description urn:ietf:params:oauth:grant-type:device_code */
                    grant_type: string;
                    /** @description From the start of the sign-in */
                    device_code?: string;
                    /** @description As at the start */
                    client_id?: string;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        access_token: string;
                        token_type: string;
                        key_id: string;
                    };
                };
            };
            /** @description A failure: AUTHORIZATION_PENDING (400), SLOW_DOWN (400), EXPIRED_TOKEN (400), ACCESS_DENIED (400), INVALID_GRANT (400), UNSUPPORTED_GRANT_TYPE (400), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Error.OAuth"];
                };
            };
        };
    };
    device_review: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userCode: components["schemas"]["DeviceUserCode"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeviceRequest"];
                };
            };
            /** @description A failure: NOT_FOUND (404), RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    device_decide: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    userCode: components["schemas"]["DeviceUserCode"];
                    /** @description False denies it */
                    approve: boolean;
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        userCode: string;
                        /** @description What the device calls itself */
                        label: string;
                        /** @description Where it asked from */
                        address: string;
                        expiresAt: string;
                        approved: boolean;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), RATE_LIMITED (429), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    workspace_list: {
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
                    "application/json": components["schemas"]["WorkspaceList"];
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
    workspace_members: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: components["schemas"]["WorkspaceSlug"];
            };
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
                        members: components["schemas"]["Member"][];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    workspace_share: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: components["schemas"]["WorkspaceSlug"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    username: components["schemas"]["Username"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        members: components["schemas"]["Member"][];
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    workspace_unshare: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: components["schemas"]["WorkspaceSlug"];
                username: components["schemas"]["Username"];
            };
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
                        removed: string;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    workspace_mount: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invitationId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    slug: components["schemas"]["WorkspaceSlug"];
                };
            };
        };
        responses: {
            /** @description Success. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WorkspaceList"];
                };
            };
            /** @description A failure: NOT_FOUND (404), ALREADY_EXISTS (409), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    workspace_decline: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                invitationId: string;
            };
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
                    "application/json": components["schemas"]["WorkspaceList"];
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
