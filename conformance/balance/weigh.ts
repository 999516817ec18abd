// Tests every subject of a script, corrects for their number, and puts the likeliest cause first.
import type { Measure } from "../../schemas/generated/types.ts";
import { criticalScore, type Outcome, POWER_SCORE } from "./ratio.ts";
import type { Aspect, Subject } from "./subject.ts";

/** A difference this near to the strongest may be its cause, and weaker only by luck. */
const NEARLY_AS_STRONG = 0.75;
/** Within one kind, an outcome is more often a cause than an amount is, and either more often than what follows here. */
const SORTS: Subject["sort"][] = ["value", "number", "count", "presence", "length", "tick"];

interface Tested {
  aspect: Aspect;
  outcome: Outcome;
  differs: boolean;
}

interface Weighed {
  subject: Subject;
  measure: Measure;
  strength: number;
}

function isBeyondNoise({ ratio: { ratios }, room = 0 }: Aspect): boolean {
  return Math.abs(ratios[1] - ratios[0]) > room;
}

/** An aspect in which the two fights of every pair agree cannot raise a false alarm, so it costs the others nothing. */
function canAlarm(aspect: Aspect): boolean {
  const { ratio, room = 0 } = aspect;
  return isBeyondNoise(aspect) || ratio.nullError * Math.sqrt(ratio.fights) > room;
}

/** A subject's chance of error goes half to its plain aspects and half to the others, and evenly within each half. */
function testAspects(aspects: Aspect[], chance: number): Tested[] {
  const alarming = aspects.filter(canAlarm);
  const secondary = alarming.filter(({ isSecondary }) => isSecondary).length;
  const halves = secondary > 0 ? 2 : 1;
  const tested = aspects.filter((aspect, index) => index === 0 || alarming.includes(aspect));
  return tested.map((aspect) => {
    const peers = aspect.isSecondary ? secondary : alarming.length - secondary;
    const outcome = aspect.ratio.test(chance / halves / Math.max(1, peers), aspect.step ?? 1);
    return { aspect, outcome, differs: outcome.isSignificant && isBeyondNoise(aspect) };
  });
}

function strongest(tested: Tested[]): Tested {
  return tested.reduce((best, each) => (each.outcome.strength > best.outcome.strength ? each : best));
}

/** The aspect that speaks for a subject: the plainest that differs, or else the one that could hide the most. */
function chooseShown(tested: Tested[]): Tested {
  const differing = tested.filter(({ differs }) => differs);
  const plain = (differing.length > 0 ? differing : tested).filter(({ aspect }) => !aspect.isSecondary);
  if (differing.length === 0)
    return plain.reduce((most, each) => ((each.outcome.missable ?? 0) > (most.outcome.missable ?? 0) ? each : most));
  if (plain.length > 0) return strongest(plain);
  return differing.find(({ aspect }) => !aspect.isShare) ?? strongest(differing);
}

function weighSubject(subject: Subject, aspects: Aspect[], chance: number): Weighed {
  const tested = testAspects(aspects, chance);
  const { aspect, outcome, differs } = chooseShown(tested);
  const { name, isShare, ratio, offset = 0, room = 0 } = aspect;
  const { ratios, low, high, pValue, missable } = outcome;
  const { kind, field, sort, sample } = subject;
  // Taking the offset away and adding it again must leave a 0 as it was.
  const levelOf = (level: number): number => (Math.abs(level + offset) < 1e-9 * Math.abs(offset) ? 0 : level + offset);
  const measure: Measure = {
    kind,
    ...(field && { field }),
    name: sort === "length" ? `length: ${name}` : name,
    isShare,
    differs,
    fights: ratio.fights,
    expected: levelOf(ratios[0]),
    seen: levelOf(ratios[1]),
    low,
    high,
    pValue,
    ...(missable !== undefined && { missable: Math.max(missable, room) }),
    bars: sample.bars(),
  };
  const differing = tested.filter((each) => each.differs);
  // Beyond the root of the number of fights, a difference shows in every one of them, and more strength says no more.
  const strength = differs ? Math.min(strongest(differing).outcome.strength, 100 * Math.sqrt(ratio.fights)) : 0;
  return { subject, measure, strength };
}

/**
 * What follows from a changed rule holds no more evidence than the rule's own field does, and comes later in a fight.
 * So the lead is the earliest of the differences that are about as strong as any, and of equals the stronger.
 */
function leadFirst(differing: Weighed[]): Weighed[] {
  const byStrength = differing.toSorted((left, right) => right.strength - left.strength);
  const [lead] = byStrength
    .filter(({ strength }) => strength >= NEARLY_AS_STRONG * byStrength[0]!.strength)
    .sort(({ subject: left }, { subject: right }) => left.onset - right.onset || rankOf(left) - rankOf(right));
  return lead ? [lead, ...byStrength.filter((each) => each !== lead)] : [];
}

function rankOf({ sort, field = "" }: Subject): number {
  // One more item in a list moves the share of every other.
  return SORTS.indexOf(sort) + (field.includes("/*") ? SORTS.length : 0);
}

export interface Weighing {
  /** Those that differ come first. */
  measures: Measure[];
  /** With fewer fights than this, no difference at all could show. */
  leastFights: number;
  /** A difference that is due in so many fights is found nine times in ten, and a rarer one may be missed. */
  missableFights: number;
}

/** Tests subjects so that, if the builds have the same odds, any of them differs with at most this chance. */
export function weigh(subjects: readonly Subject[], chance: number): Weighing {
  // A field that one build never has is the business of its presence, or of its kind's count.
  const testable = subjects
    .map((subject) => ({
      subject,
      aspects: subject.sample.aspects().filter(({ ratio }) => !ratio.sizes.includes(0)),
    }))
    .filter(({ aspects }) => aspects.length > 0);
  const each = chance / Math.max(1, testable.filter(({ aspects }) => aspects.some(canAlarm)).length);
  const weighed = testable
    // That a field is always there would double the list, and tell nothing.
    .filter(({ subject, aspects }) => subject.sort !== "presence" || aspects.some(canAlarm))
    .map(({ subject, aspects }) => weighSubject(subject, aspects, each));
  const ordered = [
    ...leadFirst(weighed.filter(({ measure }) => measure.differs)),
    ...weighed.filter(({ measure }) => !measure.differs),
  ];
  const critical = criticalScore(each / 2);
  return {
    measures: ordered.map(({ measure }) => measure),
    leastFights: Math.ceil(critical ** 2),
    missableFights: Math.ceil((critical + POWER_SCORE) ** 2),
  };
}
