import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../core/battle';
import type { Creature, EditionName } from '../../core/creature';
import { MAX_BATTLE_MEMBERS, MAX_UNITS } from '../../core/limits';
import { isProblem, type Problem } from '../../core/problem';
import { counted } from '../../core/words';
import type { Mustered } from '../../editions/edition-ui';
import { editionOf } from '../../engine/edition';
import { asItStands } from '../bestiary';
import { uiOf } from '../edition-ui';
import { NumberField } from '../kit/fields';
import { Hint, Notice, Row } from '../kit/parts';
import { Enlist, MusterForm } from './enlist';
import { FigureField, type Figures, withFigures } from './figures';
import { musterSide, SideField } from './side-field';

/** What the DM typed beside one creature. */
interface Typed {
  readonly count?: number;
  readonly figures?: Figures;
}

interface Recruits {
  readonly mustered: readonly Mustered<Battle>[];
  /** In each unit. */
  readonly members: number;
}

function recruitsOf(
  listed: Creature,
  { count, figures = {} }: Typed,
  rules: EditionName,
): Recruits | Problem {
  if (listed.edition !== rules)
    return { problem: `It is a ${listed.edition} creature among ${rules} ones.` };
  const creature = withFigures(listed, figures);
  if (uiOf(rules).lacks(creature).length > 0) return { problem: 'Fill in what it lacks.' };
  const one = uiOf(rules).musterDefault(creature, count, musterSide());
  if (isProblem(one)) return one;
  const edition = editionOf({ rules });
  const { members } = edition.standing(one.unit, edition.newBattle(0));
  // Creatures that form no regiment come one to a unit.
  const units = members === 1 ? Math.max(1, Math.floor(count ?? 1)) : 1;
  if (units > MAX_UNITS)
    return { problem: `It fights alone, and a battle holds at most ${MAX_UNITS} units.` };
  return { mustered: Array(units).fill(one), members };
}

function hintOf(result: Recruits | Problem): string | undefined {
  if (isProblem(result)) return `Left out. ${result.problem}`;
  return result.members === 1
    ? `Joins as ${counted(result.mustered.length, 'lone creature')}.`
    : undefined;
}

/** The rows selected in the bestiary, a head count each. One that cannot be mustered says why. */
export function MusterMany({
  creatures,
}: {
  readonly creatures: readonly [Creature, ...Creature[]];
}) {
  const [typed, setTyped] = useState<Readonly<Record<number, Typed>>>({});
  const rules = asItStands(creatures[0]).edition;
  const rows = creatures.map(asItStands).map((creature, i) => ({
    creature,
    own: typed[i] ?? {},
    result: recruitsOf(creature, typed[i] ?? {}, rules),
    edit: (change: Typed) => setTyped({ ...typed, [i]: { ...typed[i], ...change } }),
  }));
  const mustered = rows.flatMap(({ result }) => (isProblem(result) ? [] : result.mustered));
  return (
    <MusterForm>
      {rows.map(({ creature, own, result, edit }, i) => {
        const missing = creature.edition === rules ? uiOf(rules).lacks(creature) : [];
        return (
          <Fragment key={creatures[i]}>
            <NumberField
              label={creature.name}
              value={own.count}
              min={1}
              max={MAX_BATTLE_MEMBERS}
              placeholder={isProblem(result) ? '' : `${result.members}`}
              hint={hintOf(result)}
              onChange={(count) => edit({ count })}
            />
            {missing.length > 0 && (
              <Notice>
                <p>The bestiary does not give this for {creature.name}:</p>
                <Row wrap>
                  {missing.map((figure) => (
                    <FigureField
                      key={figure}
                      figure={figure}
                      creature={creature}
                      figures={own.figures ?? {}}
                      onChange={(figures) => edit({ figures })}
                    />
                  ))}
                </Row>
              </Notice>
            )}
          </Fragment>
        );
      })}
      <SideField />
      {mustered.length > 0 ? (
        <Enlist rules={rules} mustered={mustered} />
      ) : (
        <Hint>None of these can be mustered as it stands.</Hint>
      )}
    </MusterForm>
  );
}
