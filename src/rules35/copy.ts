import type { Copier } from '../core/play';
import type { Battle35 } from './battle';

export const copier35: Copier<Battle35> = {
  battle: (battle) => ({
    rules: battle.rules,
    seed: battle.seed,
    round: battle.round,
    turn: battle.turn,
    count: battle.count,
    acts: battle.acts,
    mapActs: battle.mapActs,
    lastId: battle.lastId,
    map: battle.map,
    units: battle.units,
    chainCriticals: battle.chainCriticals,
    daylight: battle.daylight,
  }),
  unit: (unit) => ({
    id: unit.id,
    name: unit.name,
    side: unit.side,
    initiative: unit.initiative,
    initiativeBonus: unit.initiativeBonus,
    withdrawn: unit.withdrawn,
    hidden: unit.hidden,
    acts: unit.acts,
    dealt: unit.dealt,
    place: unit.place,
    role: unit.role,
    members: unit.members,
    hp: unit.hp,
    tempHp: unit.tempHp,
    effects: unit.effects,
    contacts: unit.contacts,
    origin: unit.origin,
    base: unit.base,
  }),
};
