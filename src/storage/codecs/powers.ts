// Traits, powers and effects, which both editions keep alike.

import { typed } from '../../cells/figures';
import { type Effect, effectOf } from '../../core/effects/effect';
import { hasFigure, makeEffect, withTerms } from '../../core/effects/notation';
import { makePowers, POWER_EXAMPLE, parsePowers } from '../../core/powers/notation';
import type { Power } from '../../core/powers/power';
import type { Spent } from '../../core/powers/uses';
import { type Codec, list, notation } from './codec';

/** For traits too. */
export const powersCodec = notation<readonly Power[]>(
  `like "${POWER_EXAMPLE}"`,
  makePowers,
  parsePowers,
);

export const spentCodec = list(
  notation<Spent>(
    'like "Fire Breath: 1" or "level 3 slots: 2"',
    ({ name, times }) => `${name}: ${times}`,
    (text) => {
      const [, name = text, times = 1] = /^(.+?) ?: ?(\d{1,6})$/s.exec(text) ?? [];
      return { name, times: Number(times) };
    },
  ),
);

export const effectsCodecOf = (roundsAMinute: number): Codec<readonly Effect[]> =>
  list(
    notation(
      'a name with its terms in brackets, like "Bless (+1 attack, +2 AC, -1 damage, +1 saves, ' +
        '10 rounds)" or "Sleep (asleep)"',
      makeEffect,
      (text) => {
        const [, name = '', inside] = /^([^()]*)(?:\(([^()]*)\))?$/.exec(text.trim()) ?? [];
        if (name.trim() === '' || (inside === undefined && hasFigure(name))) return null;
        return withTerms(effectOf(name, {}, null), typed(inside ?? ''), roundsAMinute);
      },
    ),
  );
