import { amend, amendBattle, amendEach, amendThisTurn, dismiss, type Editing } from './amend';
import type { Battle } from './battle';
import { type Affected, type Effect, isCalled } from './effects/effect';
import { noteTurns } from './turns';

/** A17: only an effect on both parts reaches every member, and for the shorter time. */
const sharedEffects = (a: Affected, b: Affected): Effect[] =>
  a.effects.flatMap((effect) => {
    const twin = b.effects.find((other) => isCalled(other, effect.name));
    if (!twin) return [];
    return [(twin.rounds ?? Infinity) < (effect.rounds ?? Infinity) ? twin : effect];
  });

/** Makes one row of two regiments. The edition adds up its own figures beforehand. */
export function absorb(editing: Editing<Battle<Affected>>, kept: Affected, gone: Affected): void {
  const merged = amend(editing, kept);
  merged.hp += gone.hp;
  merged.dealt += gone.dealt;
  merged.effects = sharedEffects(merged, gone);
  // C2: what either part has done, the whole has.
  const done = amendThisTurn(editing, merged);
  done.moved = Math.max(done.moved, gone.thisTurn.moved);
  done.attacked ||= gone.thisTurn.attacked;
  done.cast ||= gone.thisTurn.cast;
  dismiss(editing, gone.id);
  amendEach(
    editing,
    ({ origin }) => origin === gone.id,
    (part) => {
      part.origin = kept.origin ?? kept.id;
    },
  );
  if (editing.battle.turn === gone.id && gone.initiative === kept.initiative) {
    amendBattle(editing).turn = kept.id;
    noteTurns(editing, [kept.id]);
  }
}
