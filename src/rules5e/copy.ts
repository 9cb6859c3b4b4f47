import type { Copier, Draft } from '../core/play';
import type { Battle5e, Deeds } from './battle';

export const copier5e: Copier<Battle5e> = {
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
    settings: battle.settings,
    phase: battle.phase,
    side: battle.side,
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
    troops: unit.troops,
    hp: unit.hp,
    leaders: unit.leaders,
    lone: unit.lone,
    from: unit.from,
    reach: unit.reach,
    morale: unit.morale,
    engaged: unit.engaged,
    deeds: unit.deeds,
  }),
};

export const copyDeeds = (deeds: Deeds): Draft<Deeds> => ({
  moved: deeds.moved,
  charging: deeds.charging,
  declared: deeds.declared,
  attacked: deeds.attacked,
  cast: deeds.cast,
  joined: deeds.joined,
  separate: deeds.separate,
});
