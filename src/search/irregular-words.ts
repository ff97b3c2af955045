/** English forms that no suffix rule leads back to their word. Forms with a common second meaning (left, bit) are not here. */
const families = `become became, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  child children, choose chose chosen, come came, deal dealt, draw drew drawn, drive drove driven, eat ate eaten, fall fell fallen,
  feel felt, fight fought, find found, fly flew flown, forget forgot forgotten, freeze froze frozen, get got gotten, give gave given,
  go went gone goes, grow grew grown, hear heard, hide hid hidden, hold held, keep kept, know knew known, lead led, lose lost,
  make made, man men, mean meant, meet met, pay paid, person people, ride rode ridden, run ran, say said, see saw seen, sell sold,
  send sent, sing sang sung, sit sat, sleep slept, speak spoke spoken, spend spent, stand stood, swim swam, take took taken,
  teach taught, tell told, think thought, throw threw thrown, understand understood, wear wore worn, win won, woman women,
  write wrote written, index indices, matrix matrices`;

export const baseForms: Map<string, string> = new Map(
  families.split(",").flatMap((family) => {
    const [base = "", ...forms] = family.trim().split(/\s+/);
    return forms.map((form) => [form, base] as const);
  }),
);
