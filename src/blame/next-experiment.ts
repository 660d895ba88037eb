import { chanceOfPass, type Conclusion, type Explanation, nameOf } from './beliefs.js';

/** With many changes, only this many ways to cut their list in two are weighed. */
const MAX_CUTS = 24;

const entropy = (chance: number): number =>
  chance <= 0 || chance >= 1 ? 0 : -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);

/** The changes, the likeliest cause first. */
function rank(explanations: Explanation[], changes: number): number[] {
  const suspicion = new Map<number, number>();
  for (const { conclusions, belief } of explanations)
    for (const change of conclusions.flatMap((each) => (each.kind === 'found' ? each.undo : [])))
      suspicion.set(change, (suspicion.get(change) ?? 0) + belief);
  const of = (change: number) => suspicion.get(change) ?? 0;
  return Array.from({ length: changes }, (_, index) => index).sort((a, b) => of(b) - of(a));
}

function listCandidates(ranked: number[], leader: Conclusion): number[][] {
  const step = Math.ceil(ranked.length / MAX_CUTS);
  const cuts = [...ranked.keys()].filter((cut) => cut < 4 || cut % step === 0);
  const named = leader.kind === 'found' ? leader.undo : [];
  return [
    ...cuts.flatMap((cut) => [ranked.slice(0, cut), ranked.slice(cut)]),
    ...named.map((kept) => ranked.filter((change) => change !== kept)),
  ];
}

/**
 * The changes to undo in the trial that is expected to tell the most, which is about the one that halves the belief.
 * Explanations that agree with the leading conclusion count as one, as nothing is gained by telling them apart.
 */
export function chooseExperiment(explanations: Explanation[], changes: number, leader: Conclusion): number[] {
  const name = nameOf(leader);
  const agrees = explanations.map(({ conclusions }) => conclusions.some((each) => nameOf(each) === name));
  const information = (undo: number[]): number => {
    const undone = new Set(undo);
    let passing = 0;
    let noise = 0;
    let agreeing = 0;
    let agreeingAndPassing = 0;
    for (const [index, each] of explanations.entries()) {
      const chance = chanceOfPass(each, undone);
      passing += each.belief * chance;
      if (agrees[index]) {
        agreeing += each.belief;
        agreeingAndPassing += each.belief * chance;
      } else noise += each.belief * entropy(chance);
    }
    return entropy(passing) - noise - agreeing * entropy(agreeingAndPassing / agreeing);
  };
  return listCandidates(rank(explanations, changes), leader)
    .map((undo) => ({ undo, gain: information(undo) }))
    .reduce((best, each) => (each.gain > best.gain ? each : best)).undo;
}
