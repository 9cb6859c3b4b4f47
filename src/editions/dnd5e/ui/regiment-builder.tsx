import { useState } from 'preact/hooks';
import type { Battle } from '../../../core/battle';
import { type Creature, isPc } from '../../../core/creature';
import { attempt, isProblem } from '../../../core/problem';
import { counted } from '../../../core/words';
import { battle } from '../../../ui/battle/store';
import { asItStands } from '../../../ui/bestiary';
import { CheckField } from '../../../ui/kit/fields';
import { Disclosure, Hint, Meter, Row } from '../../../ui/kit/parts';
import type { Mustered, MusterProps } from '../../edition-ui';
import { dnd5e } from '..';
import { arithmeticOf, spendingOf } from '../rules/arithmetic';
import { type Battle5e, DEFAULT_SETTINGS, type Settings5e } from '../rules/battle';
import { type Budget, budgetOf, type RegimentPlan } from '../rules/budget';
import { BUDGET } from '../rules/cost';
import { frailtyOf } from '../rules/frailty';
import { hasReach, muster5e } from '../rules/muster';
import { lacking5e } from '../rules/profile';
import { regimentBlock } from '../rules/stat-block';
import { ReachField } from './fields';
import { type Hero, newPc, planOfHero } from './hero';
import { HeroFields } from './hero-fields';
import { type Addition, Additions, Part } from './parts';
import { planOfTroop, type TroopDraft, TroopFields } from './troop-fields';

const is5e = (shown: Battle | null): shown is Battle5e => shown?.rules === dnd5e.name;

const houseRules = (): Settings5e =>
  is5e(battle.value) ? battle.value.settings : DEFAULT_SETTINGS;

export function musterPlan(plan: RegimentPlan, side: string): Mustered<Battle5e> {
  const { hardCap, everyCreature } = houseRules();
  const unit = muster5e(plan, side, hardCap);
  const warning = everyCreature
    ? undefined
    : frailtyOf(unit, is5e(battle.value) ? battle.value.units : []);
  return { unit, block: regimentBlock(plan, houseRules()), warning };
}

const picked = (creature: Creature) => ({ creature, figures: {} });

export function RegimentBuilder({ creature, side, children }: MusterProps<Battle5e>) {
  const [firstDraft, setFirst] = useState<TroopDraft>(picked(creature));
  const [second, setSecond] = useState<TroopDraft>();
  const [secondInFront, setSecondInFront] = useState(false);
  const [heroes, setHeroes] = useState<readonly Hero[]>([]);
  const [reach, setReach] = useState<boolean>();
  const [overrule, setOverrule] = useState(false);
  const first = { ...firstDraft, creature };
  const [front, rear] = second && secondInFront ? [second, first] : [first, second];

  const planOf = (): RegimentPlan => ({
    troops: rear ? [planOfTroop(front), planOfTroop(rear)] : [planOfTroop(front)],
    leaders: heroes.map((hero) => planOfHero({ ...hero, base: asItStands(hero.base) })),
    reach,
    overrule,
  });
  const priced = attempt(() => budgetOf(planOf(), houseRules().hardCap));
  const budget = isProblem(priced) ? null : priced;
  const filled = (troop: TroopDraft) =>
    troop.count === undefined ? budget?.troops[troop === front ? 0 : 1]?.count : undefined;

  const mounting = (title: string, troop: TroopDraft, set: (troop: TroopDraft) => void) =>
    troop.mount
      ? []
      : [{ title, onPick: (mount: Creature) => set({ ...troop, mount: picked(mount) }) }];
  const additions: Addition[] = [
    ...mounting('Mount', first, setFirst),
    ...(second
      ? mounting('Second mount', second, setSecond)
      : [
          {
            title: 'Second kind',
            onPick: (kind: Creature) => setSecond({ ...picked(kind), count: 1 }),
          },
        ]),
    {
      title: 'Leader',
      onPick: (base) => setHeroes([...heroes, { base, pc: isPc(base), leads: true }]),
    },
    { title: 'PC', onAdd: () => setHeroes([...heroes, newPc()]) },
  ];

  return (
    <>
      <TroopFields troop={first} filled={filled(first)} onChange={setFirst} />
      {second && (
        <Part title={`Second kind: ${second.creature.name}`} onRemove={() => setSecond(undefined)}>
          <TroopFields troop={second} filled={filled(second)} onChange={setSecond} />
          <CheckField
            label="In the front rank, and dies first"
            value={secondInFront}
            onChange={setSecondInFront}
          />
        </Part>
      )}
      {heroes.map((hero, place) => (
        <HeroPart
          key={place}
          hero={hero}
          onChange={(changed) =>
            setHeroes(heroes.flatMap((old) => (old === hero ? (changed ?? []) : old)))
          }
        />
      ))}
      <Additions additions={additions} />
      <ReachField
        value={reach ?? [first, second].some((troop) => troop && hasReach(troop.creature))}
        onChange={setReach}
      />
      {budget && <BudgetMeter budget={budget} />}
      {budget && budget.units > budget.most && (
        <CheckField label="Field it over budget" value={overrule} onChange={setOverrule} />
      )}
      {children(attempt(() => musterPlan(planOf(), side)))}
    </>
  );
}

function HeroPart(props: { readonly hero: Hero; readonly onChange: (hero: Hero | null) => void }) {
  const { hero, onChange } = props;
  const typedIn = lacking5e(hero.base).length > 0;
  const fields = <HeroFields hero={hero} onChange={onChange} />;
  return (
    <Part
      title={typedIn && hero.pc ? 'PC' : `${hero.pc ? 'PC' : 'Leader'}: ${hero.base.name}`}
      onRemove={() => onChange(null)}
    >
      {typedIn ? (
        fields
      ) : (
        <Disclosure summary="Name and figures">
          <CheckField
            label="Is a PC"
            value={hero.pc}
            onChange={(pc) => onChange({ ...hero, pc })}
          />
          {fields}
        </Disclosure>
      )}
    </Part>
  );
}

const BudgetMeter = ({ budget }: { readonly budget: Budget }) => (
  <section class="notice stack" aria-label="Budget">
    <div role="status">
      <Row middle>
        <b class="grow">{counted(budget.units, 'unit')}</b>
        <span>{spendingOf(budget)}</span>
      </Row>
    </div>
    <Meter
      value={budget.spent / BUDGET}
      colour={budget.spent > BUDGET ? 'var(--bad)' : undefined}
      mark={budget.spent > BUDGET ? BUDGET / budget.spent : null}
    />
    <div>
      {[...arithmeticOf(budget), ...budget.notes].map((line) => (
        <Hint key={line}>{line}</Hint>
      ))}
    </div>
  </section>
);
