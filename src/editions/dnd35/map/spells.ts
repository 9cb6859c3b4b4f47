import { areAllies, type Point } from '../../../core/battle';
import { present } from '../../../map/board';
import { unitsUnder } from '../../../map/footprint-cache';
import { middleOf, without } from '../../../map/formation';
import { areaOnGround } from '../../../map/ground-facts';
import { boxOf, coveredBlocks, FEET_A_SQUARE } from '../../../map/squares';
import type { Unit35 } from '../rules/battle';
import type { SpellTarget } from '../rules/command';
import type { Spell } from '../rules/spell';
import { isFriendly, powerOf } from '../rules/spell-power';
import { isRegiment } from '../rules/unit';
import type { Board35 } from './map-rules';
import { footprintOf } from './map-rules';

/** A regiment's wholly covered blocks (A16). A lone creature is caught by any one square. */
export const caughtBy = (unit: Unit35, area: readonly Point[]): readonly Point[] =>
  isRegiment(unit) ? coveredBlocks(footprintOf(unit), area) : unit.place;

/** The spell with everyone under an area as its targets. */
export function castOver(board: Board35, spell: Spell, area: readonly Point[]): Spell {
  const caster = board.battle.units.find(({ id }) => id === spell.unit);
  const targets = unitsUnder(board, { place: area, blockSize: 1 }).flatMap(
    ({ unit, squares }): SpellTarget[] => {
      const at = [...caughtBy(unit, area)];
      if (spell.form === 'blast' || spell.form === 'death') {
        const isCounted = board.battle.capAreas || spell.form === 'death' || spell.effect;
        return [{ id: unit.id, ...(isCounted && { squares, blocks: at.length }) }];
      }
      if (!isFriendly(spell.form)) return [{ id: unit.id, blocks: at.length, at }];
      if (caster && !areAllies(caster, unit)) return [];
      // A17. One that is only partly covered stays a target, so that the DM hears why it gets nothing.
      return [
        at.length === unit.place.length ? { id: unit.id } : { id: unit.id, blocks: at.length },
      ];
    },
  );
  return { ...spell, targets };
}

/** How many of a regiment's middle blocks are tried as the heart of a burst. */
const TRIES = 6;

/** A known burst that nobody has placed is put where it covers most of its first target. */
export function spellWithFacts(board: Board35, spell: Spell): Spell {
  const [first] = spell.targets;
  const [target, shape] = [present(board.battle, first?.id), spell.area];
  if (spell.form !== 'area' || !target || shape?.kind !== 'burst') return spell;
  if (powerOf(spell).range === 0) return spell;
  if (first?.at && without(first.at, target.place).length === 0) return spell;
  const footprint = footprintOf(target);
  const middle = middleOf(boxOf(footprint));
  const away = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
  const halves = [0, footprint.blockSize / 2, footprint.blockSize];
  const area = [...target.place]
    .sort((a, b) => away(a) - away(b))
    .slice(0, TRIES)
    .flatMap(({ x, y }) => halves.flatMap((dx) => halves.map((dy) => ({ x: x + dx, y: y + dy }))))
    .map((spot) => areaOnGround(board, target, 'burst', shape.feet / FEET_A_SQUARE, spot).cells)
    .reduce((best, it) =>
      caughtBy(target, it).length > caughtBy(target, best).length ? it : best,
    );
  const under = castOver(board, spell, area).targets;
  const targets = spell.targets.map((it) => ({ ...it, ...under.find(({ id }) => id === it.id) }));
  return { ...spell, targets };
}
