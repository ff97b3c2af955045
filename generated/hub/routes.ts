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
    "/api/messages/resolve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Who an address belongs to. If no one, the error names up to five near ones. */
        get: operations["message_resolve"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Your messages, newest first. A project key sees those of its project. */
        get: operations["message_list"];
        put?: never;
        /** @description Send a message, as one of your projects or as yourself. A project key sends as its project. */
        post: operations["message_send"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/{messageId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A message that you sent or received, with its replies. */
        get: operations["message_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/{messageId}/respond": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Answer a message. Its sender may add notes with "replied", which leaves its status as it is. */
        post: operations["message_respond"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/messages/{messageId}/ack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Mark a message as read, without answering it. */
        post: operations["message_ack"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Register a project with its first upload. A repeat is an upload to the same project. */
        post: operations["project_register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Your projects, each with the state of its mirror. */
        get: operations["project_list"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/projects/directory/public": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The names and addresses of this hub's projects, to which anyone who is signed in may write. */
        get: operations["project_directory"];
        put?: never;
        post?: never;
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
    "/api/sync/sqlite-backfill": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Replace the mirror with a database that is based on it. Safe to repeat. */
        post: operations["sync_upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Add one event to the mirror, until the next upload replaces it. A repeat counts once. */
        post: operations["sync_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/projects/{slug}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The events that a project has sent, oldest first. */
        get: operations["sync_events"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description Row counts of one mirror, or of all of yours. */
        get: operations["sync_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/projects/{slug}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The newest 200 rows of each kind in a mirror, or the ids of all. */
        get: operations["sync_state"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/projects/{slug}/revisions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description The copies of a project that the hub holds, newest first. */
        get: operations["sync_revisions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/projects/{slug}/database": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** @description A mirror's whole database, with the events that came after it. */
        get: operations["sync_download"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sync/purge": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** @description Erase a mirror, with its events and kept copies. The project keeps its address, keys and messages. */
        post: operations["sync_purge"];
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
        /** @description cmos://owner/project, or cmos://owner for a person */
        MessageAddress: string;
        /**
         * @description What kind of message
         * @enum {unknown}
         */
        MessageType: "backlog_request" | "question" | "status_update" | "info_push" | "intel_request" | "intel_alert";
        MessageText: string;
        /** @description What supports it */
        MessageEvidence: {
            /** @description Its kind */
            type: string;
            /** @description Its hash, address or id */
            id: string;
        }[];
        /**
         * @description The recipient's latest answer
         * @enum {unknown}
         */
        MessageStatus: "pending" | "accepted" | "declined" | "replied";
        Message: {
            id: string;
            type: components["schemas"]["MessageType"];
            summary: string;
            body?: string;
            evidence?: components["schemas"]["MessageEvidence"];
            from: string;
            to: string;
            status: components["schemas"]["MessageStatus"];
            createdAt: string;
            updatedAt: string;
            ackedAt?: string;
            /** @description The notes of the recipient's latest answer */
            responseNotes?: string;
            replyCount: number;
        };
        /** @description A message's id */
        MessageId: string;
        MessageThread: {
            id: string;
            type: components["schemas"]["MessageType"];
            summary: string;
            body?: string;
            evidence?: components["schemas"]["MessageEvidence"];
            from: string;
            to: string;
            status: components["schemas"]["MessageStatus"];
            createdAt: string;
            updatedAt: string;
            ackedAt?: string;
            /** @description The notes of the recipient's latest answer */
            responseNotes?: string;
            replyCount: number;
            isRecipient: boolean;
            replies: {
                from: string;
                status: components["schemas"]["MessageStatus"];
                notes?: string;
                createdAt: string;
            }[];
        };
        /** @description Its slug is made from this */
        ProjectName: string;
        /** @description Replace the mirror even if the upload is not based on it */
        ForceUpload: boolean;
        MirrorCounts: {
            sprints: number;
            missions: number;
            sessions: number;
            decisions: number;
            learnings: number;
            dependencies: number;
        };
        SyncedProject: {
            id: string;
            name: string;
            slug: string;
            owner: string;
            /** @description cmos://owner/slug */
            address: string;
            description?: string;
            isOwner: boolean;
            createdAt: string;
            lastSyncAt: string | null;
            /** @description Rises with each upload and purge */
            revision: number;
            /** @description The current upload */
            copy: components["schemas"]["MirrorCopy"] | null;
            eventsSinceUpload: number;
        };
        MirrorCopy: {
            revision: number;
            uploadedAt: string;
            /** @description The label of the key */
            uploadedBy: string;
            sizeBytes: number;
            counts: components["schemas"]["MirrorCounts"];
            mark: components["schemas"]["HistoryMark"] | null;
            /** @description Whether a forced upload replaced it. It is then kept until a purge */
            forcedOver: boolean;
        };
        /** @description A copy's last audit row. A database that holds it descends from that copy */
        HistoryMark: {
            eventId: number;
            hash: string;
        };
        ProjectEntry: {
            id: string;
            name: string;
            slug: string;
            owner: string;
            /** @description cmos://owner/slug */
            address: string;
            description?: string;
            isOwner: boolean;
        };
        /** @description The slug of one of your projects */
        ProjectSlug: string;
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
    message_resolve: {
        parameters: {
            query: {
                address: components["schemas"]["MessageAddress"];
            };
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
                        resolved: {
                            address: string;
                            owner: string;
                            projectId: string | null;
                        };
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
    message_list: {
        parameters: {
            query?: {
                tab?: "inbox" | "sent";
                status?: components["schemas"]["MessageStatus"];
                projectId?: string;
                limit?: number;
                offset?: number;
            };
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
                        messages: components["schemas"]["Message"][];
                        /** @description Pending in the inbox, and not acknowledged */
                        unreadCount: number;
                        totalCount: number;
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
    message_send: {
        parameters: {
            query?: never;
            header?: {
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    targetAddress: components["schemas"]["MessageAddress"];
                    type: components["schemas"]["MessageType"];
                    /** @description One line */
                    summary: string;
                    /** @description The rest */
                    body?: components["schemas"]["MessageText"];
                    evidence?: components["schemas"]["MessageEvidence"];
                    /** @description One of your projects */
                    senderProjectId?: string;
                    /** @description Names the sender if its id is not given */
                    senderAddress?: string;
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
                    "application/json": {
                        messageId: string;
                        /** @description The same */
                        id: string;
                        status: components["schemas"]["MessageStatus"];
                        /** @enum {unknown} */
                        deliveryStatus: "delivered" | "duplicate";
                        deliveryAck: {
                            /** @enum {unknown} */
                            identitySource: "api-key" | "request-body" | "none";
                            recordedSender: string;
                        };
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
    message_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                messageId: components["schemas"]["MessageId"];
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
                    "application/json": components["schemas"]["MessageThread"];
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
    message_respond: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                messageId: components["schemas"]["MessageId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /**
                     * @description The answer
                     * @enum {unknown}
                     */
                    status: "accepted" | "declined" | "replied";
                    /** @description Words to go with it */
                    notes?: components["schemas"]["MessageText"];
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
                        id: string;
                        type: components["schemas"]["MessageType"];
                        summary: string;
                        body?: string;
                        evidence?: components["schemas"]["MessageEvidence"];
                        from: string;
                        to: string;
                        status: components["schemas"]["MessageStatus"];
                        createdAt: string;
                        updatedAt: string;
                        ackedAt?: string;
                        /** @description The notes of the recipient's latest answer */
                        responseNotes?: string;
                        replyCount: number;
                        previousStatus: components["schemas"]["MessageStatus"];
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
    message_ack: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                messageId: components["schemas"]["MessageId"];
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
                        messageId: string;
                        previousStatus: components["schemas"]["MessageStatus"];
                        status: components["schemas"]["MessageStatus"];
                        ackedAt: string;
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
    project_register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    projectName: components["schemas"]["ProjectName"];
                    /** @description Ignored */
                    localDbPath?: string;
                    force?: components["schemas"]["ForceUpload"];
                    database: string;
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
                    "application/json": {
                        slug: string;
                        projectId: string;
                        address: string;
                        owner: string;
                        reregistered: boolean;
                        backfill: {
                            counts: components["schemas"]["MirrorCounts"];
                        };
                        revision: number;
                        /** @description The copy that a forced upload replaced */
                        keptRevision?: number;
                        /** @description The project's key, the first time only */
                        key?: string;
                        keyId?: string;
                        label?: string;
                        keyRotated?: boolean;
                    };
                };
            };
            /** @description A failure: STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), MIRROR_CONFLICT (409), INVALID_DATABASE (422), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    project_list: {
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
                        projects: components["schemas"]["SyncedProject"][];
                        totalCount: number;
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
    project_directory: {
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
                        projects: components["schemas"]["ProjectEntry"][];
                        totalCount: number;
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
    sync_upload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": {
                    projectSlug: components["schemas"]["ProjectSlug"];
                    force?: components["schemas"]["ForceUpload"];
                    database: string;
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
                        success: boolean;
                        counts: components["schemas"]["MirrorCounts"];
                        errors: string[];
                        durationMs: number;
                        revision: number;
                        /** @description The copy that a forced upload replaced */
                        keptRevision?: number;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), MIRROR_CONFLICT (409), INVALID_DATABASE (422), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    sync_event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The project's id here, its slug, or the id in its database */
                    projectId: string;
                    /** @description Registers the project if it is unknown */
                    projectName?: string;
                    /**
                     * @description What happened
                     * @enum {unknown}
                     */
                    eventType: "sprint_added" | "sprint_completed" | "mission_added" | "mission_started" | "mission_completed" | "mission_blocked" | "session_started" | "session_completed" | "decision_captured" | "learning_captured" | "dependency_added";
                    /** @description When, in ISO 8601 */
                    timestamp: string;
                    /** @description The record's id and fields */
                    data: Record<string, never>;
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
                        success: boolean;
                        duplicate: boolean;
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
    sync_events: {
        parameters: {
            query?: {
                since?: number;
                limit?: number;
            };
            header?: never;
            path: {
                slug: components["schemas"]["ProjectSlug"];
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
                        events: {
                            id: number;
                            /**
                             * @description What happened
                             * @enum {unknown}
                             */
                            eventType: "sprint_added" | "sprint_completed" | "mission_added" | "mission_started" | "mission_completed" | "mission_blocked" | "session_started" | "session_completed" | "decision_captured" | "learning_captured" | "dependency_added";
                            /** @description When, in ISO 8601 */
                            timestamp: string;
                            /** @description The record's id and fields */
                            data: Record<string, never>;
                        }[];
                        nextCursor: number;
                        hasMore: boolean;
                        returnedCount: number;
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
    sync_status: {
        parameters: {
            query?: {
                projectSlug?: components["schemas"]["ProjectSlug"];
            };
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
                        tables: {
                            table: string;
                            count: number;
                        }[];
                        totalMirrorRows: number;
                        totalSyncLogEntries: number;
                        unprocessedSyncLogEntries: number;
                        failedSyncLogEntries: number;
                        lastSyncAt: string | null;
                        oldestUnprocessedAt: null;
                        projectCount: number;
                        /** @description When a slug was given */
                        project?: components["schemas"]["SyncedProject"];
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
    sync_state: {
        parameters: {
            query?: {
                idsOnly?: boolean;
            };
            header?: never;
            path: {
                slug: components["schemas"]["ProjectSlug"];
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
                        project: components["schemas"]["SyncedProject"];
                        sprints: Record<string, never>[];
                        missions: Record<string, never>[];
                        sessions: Record<string, never>[];
                        decisions: Record<string, never>[];
                        learnings: Record<string, never>[];
                        dependencies: Record<string, never>[];
                        /** @description Whether these are all the rows */
                        complete: boolean;
                    };
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_DATABASE (422), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    sync_revisions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                slug: components["schemas"]["ProjectSlug"];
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
                        revisions: components["schemas"]["MirrorCopy"][];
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
    sync_download: {
        parameters: {
            query?: {
                revision?: number;
            };
            header?: never;
            path: {
                slug: components["schemas"]["ProjectSlug"];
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
                    "application/x-sqlite3": unknown;
                };
            };
            /** @description A failure: NOT_FOUND (404), STORE_UNAVAILABLE (503), STORE_TOO_NEW (409), INVALID_DATABASE (422), INVALID_ARGUMENT (400), UNKNOWN_ACTION (400), PAYLOAD_TOO_LARGE (413), NOT_ALLOWED (403), CANCELLED (499), INTERNAL_ERROR (500), UNAUTHORIZED (401), UNKNOWN_ROUTE (404), UPSTREAM_ERROR (502), UPSTREAM_UNREACHABLE (503). */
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
    sync_purge: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    projectSlug: components["schemas"]["ProjectSlug"];
                    /**
                     * @description Must be true
                     * @constant
                     */
                    confirm: true;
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
                        purgedProject: string;
                        tablesCleared: string[];
                        rowsDeleted: number;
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
