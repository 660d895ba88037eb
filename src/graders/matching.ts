// Pairs the calls or requests that were made with those that were wanted, and finds which of them a failure is about.

export interface Matcher<Made, Wanted> {
  fits: (made: Made, wanted: Wanted) => boolean;
  /** It is of the same tool or address, whether or not it fits. */
  isAkin: (made: Made, wanted: Wanted) => boolean;
}

/** A wanted one that is lacking, and the positions of those that may have been meant as it. None fits another's place. */
export interface Lack<Wanted> {
  wanted: Wanted;
  suspects: number[];
}

/** The positions of the wanted ones, each after the last, as far as they can be found. */
export function matchInOrder<Made, Wanted>(made: Made[], all: Wanted[], fits: Matcher<Made, Wanted>['fits']): number[] {
  const positions: number[] = [];
  for (const wanted of all) {
    const after = positions.at(-1) ?? -1;
    const position = made.findIndex((each, index) => index > after && fits(each, wanted));
    if (position < 0) break;
    positions.push(position);
  }
  return positions;
}

/** Each wanted one needs one of its own, and a loose one must not use up the only one that fits a strict one. */
export function lackInAnyOrder<Made, Wanted>(
  made: Made[],
  all: Wanted[],
  { fits, isAkin }: Matcher<Made, Wanted>,
): Lack<Wanted> | undefined {
  const holders = new Map<number, Wanted>();
  const place = (wanted: Wanted, tried: Set<number>): boolean =>
    made.some((each, index) => {
      if (tried.has(index) || !fits(each, wanted)) return false;
      const holder = holders.get(index);
      return (!holder || place(holder, tried.add(index))) && Boolean(holders.set(index, wanted));
    });
  const [wanted] = all.filter((each) => !place(each, new Set()));
  if (wanted === undefined) return undefined;
  return {
    wanted,
    suspects: made.flatMap((each, index) => (!holders.has(index) && isAkin(each, wanted) ? index : [])),
  };
}

export function lackInOrder<Made, Wanted>(
  made: Made[],
  all: Wanted[],
  matcher: Matcher<Made, Wanted>,
): Lack<Wanted> | undefined {
  const { fits, isAkin } = matcher;
  const fromStart = matchInOrder(made, all, fits);
  const stuck = all[fromStart.length];
  if (stuck === undefined) return undefined;
  const lacking = lackInAnyOrder(made, all, matcher);
  if (!lacking) {
    // All were made, so the fault is in the order.
    const early = made.flatMap((each, index) => (!fromStart.includes(index) && fits(each, stuck) ? index : []));
    return { wanted: stuck, suspects: early };
  }
  // Where all but one are in order, the wrong one stands in the gap that they leave.
  const fromEnd = matchInOrder(made.toReversed(), all.toReversed(), fits).map((index) => made.length - 1 - index);
  const gaps = all.map((wanted, index) => {
    const start = index ? (fromStart[index - 1] ?? Infinity) : -1;
    const end = index < all.length - 1 ? (fromEnd[all.length - 2 - index] ?? -1) : Infinity;
    return { wanted, suspects: made.flatMap((each, at) => (at > start && at < end && isAkin(each, wanted) ? at : [])) };
  });
  return gaps.findLast(({ suspects }) => suspects.length) ?? lacking;
}
