const statuses = { p: 'pass', f: 'fail', e: 'error' };

/** A case of a comparison, with a letter for each trial: `p` passed, `f` failed and `e` was an error. */
export const sideCase = (id, letters, more = {}, trial = {}) => ({
  id,
  category: 'all',
  planned: 1,
  counted: true,
  graders: [],
  trials: [...letters].map((letter, index) => ({
    trial: index + 1,
    status: statuses[letter],
    error: letter === 'e' ? 'The provider is down.' : undefined,
    grades: [],
    tokens: 10,
    cost: 0.5,
    seconds: 2,
    ...trial,
  })),
  ...more,
});

/** A variant whose cases are c0, c1 and so on. Each is given as its letters, or as the arguments of `sideCase`. */
export const side = (name, cases, more = {}) => ({
  name,
  fixed: false,
  cases: cases.map((each, index) => sideCase(`c${index}`, ...[each].flat())),
  ...more,
});

/** `size` cases of one trial, of which the first `count` have the letter given and the rest pass. */
export const startingWith = (count, letter, size) =>
  Array.from({ length: size }, (_, index) => (index < count ? letter : 'p'));
