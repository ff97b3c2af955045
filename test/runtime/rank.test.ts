import { expect, test } from "vitest";
import { searchOver } from "../../src/runtime/compact/rank.js";

test("the tool that does just what is asked comes before those that only have its words", () => {
  const search = searchOver([
    { title: "get-repository-limits", description: "Get the limits for a repository." },
    { title: "repos_get-topics", description: "Get all repository topics." },
    { title: "repos_get", description: "Get a repository.\n\nThe parent is present when it is a fork." },
    { title: "users_list", description: "List the users." },
  ]);
  expect(search("get a repository")[0].title).toBe("repos_get");
  expect(search("the weather")).toEqual([]);
});
