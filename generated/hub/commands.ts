// Generated from manifests/hub/. Change the manifest, then run `toolwright generate`.
import type { CommandEntry } from "toolwright/runtime";

export const commands: CommandEntry[] = [
  {
    name: "user",
    description: "Manage the hub's accounts, straight in its database. The hub may be running.",
    tool: "user",
    subcommands: [
      {
        name: "add",
        description: "Make an account. Its key and its generated password are shown only this once.",
        tool: "user",
        action: "add",
        positional: ["name"],
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
          {
            field: "name",
            flag: "name",
            kind: "value",
            description: "Required. An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$.",
          },
          {
            field: "email",
            flag: "email",
            kind: "value",
            description: "An address that the person can also sign in with. No mail is sent. At most 320 characters; matching ^[^\\s@\\x00]+@[^\\s@\\x00]+$.",
          },
        ],
        example: "toolwright hub user add ann",
      },
      {
        name: "list",
        description: "List the accounts.",
        tool: "user",
        action: "list",
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
        ],
        example: "toolwright hub user list",
      },
      {
        name: "key",
        description: "Make another user key for an account.",
        tool: "user",
        action: "key",
        positional: ["name"],
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
          {
            field: "name",
            flag: "name",
            kind: "value",
            description: "Required. An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$.",
          },
          {
            field: "label",
            flag: "label",
            kind: "value",
            description: "What it is for. At most 200 characters; default From the operator.",
          },
        ],
        example: "toolwright hub user key ann",
      },
      {
        name: "reset-password",
        description: "Give an account a new generated password, and end its sign-ins.",
        tool: "user",
        action: "reset_password",
        positional: ["name"],
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
          {
            field: "name",
            flag: "name",
            kind: "value",
            description: "Required. An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$.",
          },
          {
            field: "revokeKeys",
            flag: "revoke-keys",
            kind: "switch",
            description: "Also end all its keys, as after a theft. Default false.",
          },
        ],
        example: "toolwright hub user reset-password ann",
      },
      {
        name: "disable",
        description: "Refuse an account's keys and password at once. Its data stays.",
        tool: "user",
        action: "disable",
        positional: ["name"],
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
          {
            field: "name",
            flag: "name",
            kind: "value",
            description: "Required. An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$.",
          },
        ],
        example: "toolwright hub user disable ann",
      },
      {
        name: "enable",
        description: "Let a disabled account in again.",
        tool: "user",
        action: "enable",
        positional: ["name"],
        flags: [
          {
            field: "database",
            flag: "database",
            kind: "value",
            description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
          },
          {
            field: "name",
            flag: "name",
            kind: "value",
            description: "Required. An account's name: letters, digits, and inside it . _ or -. Letter case does not count. At most 64 characters; matching ^[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?$.",
          },
        ],
        example: "toolwright hub user enable ann",
      },
    ],
  },
  {
    name: "backup",
    description: "Copy a SQLite hub into one file, also while it runs. To restore, start a hub with that file as its database.",
    tool: "backup",
    positional: ["file"],
    flags: [
      {
        field: "file",
        flag: "file",
        kind: "value",
        description: "Where to write; it must not exist. By default a dated file in backups/ beside the database. At most 4096 characters.",
      },
      {
        field: "database",
        flag: "database",
        kind: "value",
        description: "A postgres:// address or a SQLite file. By default TOOLWRIGHT_HUB_DATABASE, then hub.sqlite in the data folder. At most 4096 characters.",
      },
    ],
    example: "toolwright hub backup",
  },
];
