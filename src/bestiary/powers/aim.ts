// Whom a power reaches, as terms of the typed notation. The text is in lower case.

import { COUNT_WORDS } from '../notation/attack-line';

const FEET = "(\\d{1,4})[ -]{0,2}(?:foot|feet|ft\\b\\.?|')";
const SHAPE = '(cone|line|burst|radius|sphere|cylinder|spread|emanation|cube|square)';
const AREA = new RegExp(
  `${FEET}(?:[ -]long)?(?:,? (?:by |and |x )?\\d+[ -]?(?:foot|feet|ft\\.?)[ -]wide,?)?[ -]${SHAPE}|` +
    `\\b${SHAPE}(?: of [a-z ]{1,30}?)?(?: that is| up to| of|,)? ${FEET}(?![ -]wide)`,
);
const STREAM = /((?:foot|feet|ft\.?)[ -]wide,? )(?:stream|jet|beam|ray|bolt)/;
const AROUND = new RegExp(
  `\\b(?:each|every|all|any(?! one)|anyone|anything|creatures|enemies|those|or more)\\b(?! of which)[^.]{0,90}?\\bwithin (?:an? )?${FEET}`,
);
const POINT = new RegExp(
  `\\b(?:point|spot|location|space)\\b[^.]{0,50}?\\bwithin ${FEET}|${FEET} point`,
);
const RANGE = new RegExp(
  `\\b(?:within|range(?: of)?|reach) (?:${FEET}|(\\d{1,4})/)|(?:^|[,;] )${FEET}`,
);
const TYPES =
  /\b(?:aberration|beast|celestial|construct|dragon|elemental|elf|fey|fiend|giant|humanoid|ooze|plant|undead)\b/g;

export const firstIn = (pattern: RegExp, text: string): string | undefined =>
  pattern.exec(text)?.slice(1).find(Boolean);

export const isArea = (aim: readonly string[]): boolean => aim[0]?.includes('-ft') === true;

/** Its area or its range, and whom it takes. */
export function aimIn(text: string): string[] {
  const [, length, shape, lateShape, lateLength] = AREA.exec(text.replace(STREAM, '$1line')) ?? [];
  const count = /\b(two|three|four) (?:creatures|targets|bolts)/.exec(text)?.[1];
  const around = count && text.includes(`up to ${count}`) ? undefined : firstIn(AROUND, text);
  const point = firstIn(POINT, text);
  const kind = shape ?? lateShape ?? (around && 'burst');
  if (!kind) {
    const range = rangeIn(text) ?? (/touches|'s space|its space/.test(text) && 5);
    const targets = count ? [`${COUNT_WORDS.indexOf(count) + 1} targets`] : [];
    return range ? [`range ${range}`, ...targets] : [];
  }
  const isAimed = kind === 'cone' || kind === 'line';
  return [
    `${length ?? lateLength ?? around}-ft ${kind}`,
    ...(isAimed ? [] : [`range ${point ?? 0}`]),
    ...(/s choice (?:that|within)|of its choice|\bhostile|\benem(?:y|ies)\b/.test(text)
      ? ['only enemies']
      : []),
  ];
}

export function typesIn(lead: string): string[] {
  const spared = /(?:other than|isn't|except|\bnon-)([a-z -]{1,40})/.exec(lead)?.[1]?.match(TYPES);
  const taken = /\b(?:one|every|each|any|target is an?) ((?:humanoid|beast)(?: (?:or|and) \w+)?)/
    .exec(lead)?.[1]
    ?.match(TYPES);
  return spared ? [`except ${spared.join(' or ')}`] : taken ? [`only ${taken.join(' or ')}`] : [];
}

export const rangeIn = (text: string): string | undefined => firstIn(RANGE, text);
