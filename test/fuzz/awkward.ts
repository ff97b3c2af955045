/** Values that programs mishandle. None is an address, or a path that leads out of the folder that it is joined to. */

export const words = "retry token cache login refund currency sqlite queue payment charge Blue Red".split(" ");

export const keys = ["__proto__", "constructor", "prototype", "toString", "length", "", "0", "a.b", "a\0b", "\ud800"];

export const texts = [
  ...keys,
  ...[" ", "\t\r\n", "\0", "x\udc00y", "\ufeff", "\u200b", "\u2028", "\u202eabc", "\u0301", "\x1b[31m", "\x7f\x85"],
  ...["İ", "ß", "ǅ", "ﬃ", "歼-20", "🙂", "👨‍👩‍👧", "٣", "Ⅷ", "½"],
  ...[
    "'",
    '"',
    "\\",
    "`",
    "%",
    "_",
    "%00",
    "%zz",
    "?",
    "#",
    "&=",
    "$1",
    "$&",
    "{x}",
    "a/b",
    "a\\b",
    ".",
    "*",
    "-",
    "+",
  ],
  ...["(", ")", "[", "]]", "(?<", "a|b", "^$", "<b>", "it's", '"open', "a:b", "a@b", "a[0]", "a..b", "__proto__.x"],
  ...["null", "undefined", "true", "NaN", "-1", "1e999", "0x10", "9007199254740993", "9999999999999999", "{}", "[]"],
  ...['{"a":1}', "[1,", "[null]", "W10", "e30", "bnVsbA", "WzEsMl0", "1:2", "1.5", "AND", "NOT", "NEAR(a b)"],
];

export const times = [
  ...["2027-03-01", "2027-03-01T09:00:00Z", "2027-03-02 10:00:00", "2030-01-01T00:00:00+14:00", "2027/03/01"],
  ...["0000-01-01", "0000-01-01T00:00:00+23:59", "0001-01-01T00:00:00Z", "1969-12-31T23:59:59.999Z", "1970-01-01"],
  ...["9999-12-31", "9999-12-31T23:59:59-23:59", "9999-12-31T23:59:59Z", "+275760-09-13T00:00:00Z", "2027-02-30"],
  ...["2027-13-01", "2027-00-00", "2027-03-01T24:00", "2027-03-01T23:59:60Z", "2027-03-01T09:00+99:99", "yesterday"],
  ...["00:00:00", "23:59:59", "99999:99:99", "0:0:0"],
];

export const numbers = [0, 1, -1, 2 ** 31, 2 ** 32, 2 ** 53 - 1, 2 ** 53, 2 ** 63, 1e21, 1e308, -1e308, -(2 ** 53)];
export const fractions = [0.5, -0.5, 1e-7, 5e-324, 0.999999999, 1.5];

/** Repeated, these find what takes more than linear time. */
export const fillers = ["a", " ", "\n", "a ", "aB", "a.", "a-", "1", "🙂", "歼", "\0", '"', "<", "(", "a\n#", "\ud800"];
