import { orRefuse } from '../../src/core/problem';
import { perform } from '../../src/engine/order';
import { parsePlace } from '../../src/storage/codecs/places';
import { ordersFor } from '../../src/ui/edition-page';
import { battle35 } from '../support/battle35';
import { battleOf5e } from '../support/battles5e';

export const MAP = { width: 44, height: 30 };

/** A recruit at a place such as "C4 E4". */
export const at = (place: string, unit) => ({ ...unit, place: parsePlace(place) });

/** Round 1, with the units acting in the order given. */
const underWay = (battle) => ({
  ...battle,
  map: MAP,
  round: 1,
  turn: 'U1',
  count: 100,
  units: battle.units.map((unit, i) => ({ ...unit, initiative: 100 - i })),
});

export const squareField = (...units) => underWay(battle35(...units));
export const hexField = (...units) => underWay(battleOf5e(units));

/** What one click does, with all that the map adds to it. Throws if it is refused. */
export const click = (battle, command, rolls = {}) =>
  orRefuse(perform(battle, { commands: ordersFor(battle, command, rolls), rolls }));

export const refusalOf = (battle, command) =>
  perform(battle, { commands: ordersFor(battle, command) });

/** Saves units as a battle tab with each at its place, and gives the view. */
export function saveField(file, battle, ...more) {
  const commands = [
    { kind: 'join', units: battle.units.map((unit) => ({ ...unit, place: [] })) },
    { kind: 'setMap', ...battle.map },
    ...battle.units.map(({ id }) => ({ kind: 'place', unit: id, place: [] })),
    ...battle.units.map(({ id, place }) => ({ kind: 'place', unit: id, place })),
    ...more,
  ];
  const view = file.request('createBattle', {
    name: 'Ford',
    rules: battle.rules,
    commands,
    seed: 7,
  });
  expect(view).not.toHaveProperty('problem');
  return view;
}
