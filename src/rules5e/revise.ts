// A copy written out in full. On the paths that a forecast runs millions of times, spreading a
// unit costs several times as much.
import type { Deeds, Morale, Unit5e } from './battle';

interface Change {
  readonly hp?: number;
  readonly morale?: Morale;
  readonly dealt?: number;
  readonly engaged?: string | null;
  readonly deeds?: Deeds;
}

export const revised = (unit: Unit5e, change: Change): Unit5e => ({
  id: unit.id,
  name: unit.name,
  side: unit.side,
  initiative: unit.initiative,
  initiativeBonus: unit.initiativeBonus,
  withdrawn: unit.withdrawn,
  hidden: unit.hidden,
  acts: unit.acts,
  dealt: change.dealt ?? unit.dealt,
  place: unit.place,
  troops: unit.troops,
  hp: change.hp ?? unit.hp,
  leaders: unit.leaders,
  lone: unit.lone,
  from: unit.from,
  reach: unit.reach,
  morale: change.morale ?? unit.morale,
  engaged: change.engaged === undefined ? unit.engaged : change.engaged,
  deeds: change.deeds ?? unit.deeds,
});
