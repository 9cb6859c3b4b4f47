import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { type Creature, type EditionName, makeCr } from '../../core/creature';
import { isProblem } from '../../core/problem';
import { counted } from '../../core/words';
import { Button, Notice } from '../kit/parts';
import { TaskProblem, useTask } from '../kit/task';
import { PickNotes } from './notes';
import { addPicks } from './picks';
import type { Candidate } from './search';
import {
  fetchCreature,
  isListed,
  listing,
  listingTrouble,
  refreshBestiary,
  reloadBestiary,
  search,
  selections,
} from './store';
import './bestiary.css';

/** A pause this long on a creature fetches it, so that it is there by the time it is picked. */
const LOOK_AHEAD_MS = 150;

function Result({ candidate: { listed, shelf } }: { readonly candidate: Candidate }) {
  const [name, edition, size, cr, hp, ac] = listed;
  const facts = [
    size,
    cr !== null && `CR ${makeCr(cr)}`,
    hp !== null && `${hp} hp`,
    ac !== null && `AC ${ac}`,
    shelf ? (listing.value?.shelves.length ?? 0) > 1 && shelf.name : 'built in',
  ];
  return (
    <>
      <span class="picker-name">{name}</span> <span class="picker-edition">{edition}</span>{' '}
      <span class="hint clip">{facts.filter(Boolean).join(' · ')}</span>
    </>
  );
}

export function CreaturePicker(props: {
  readonly label?: string;
  /** Its creatures are listed first. */
  readonly edition?: EditionName;
  readonly onPick: (creature: Creature) => void;
}) {
  const id = useId();
  const task = useTask();
  const [query, setQuery] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [place, setPlace] = useState(0);
  const [picked, setPicked] = useState<Creature | null>(null);
  const [isWaiting, setWaiting] = useState(false);
  const latest = useRef<{ candidate?: Candidate; onPick: typeof props.onPick }>(props);
  latest.current = { ...latest.current, onPick: props.onPick };
  const find = search.value;

  const { best, count } = useMemo(() => find(query, props.edition), [find, query, props.edition]);
  const active = isOpen ? best[Math.min(place, best.length - 1)] : undefined;
  // A quick typist may be done before the file's own orc has come to displace the built-in one.
  const isSure = Boolean(active?.shelf) || isListed.value;
  const activeId = active && `${id}-${best.indexOf(active)}`;

  useEffect(refreshBestiary, []);
  useEffect(() => {
    setQuery('');
    setPicked(null);
  }, [selections.value]);
  useEffect(() => {
    if (!active || !activeId) return;
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
    const timer = setTimeout(() => fetchCreature(active), LOOK_AHEAD_MS);
    return () => clearTimeout(timer);
  }, [active, activeId]);
  useEffect(() => {
    if (!isWaiting || !isSure) return;
    setWaiting(false);
    if (active) void pick(active);
  });

  async function pick(candidate: Candidate): Promise<void> {
    latest.current.candidate = candidate;
    setQuery(candidate.listed[0]);
    setOpen(false);
    setPicked(null);
    const request = fetchCreature(candidate);
    const entry = await task.run(request);
    if (latest.current.candidate !== candidate) return;
    if (isProblem(await request)) void reloadBestiary();
    if (!entry) return;
    if (candidate.shelf) addPicks(candidate.shelf.tab, [entry]);
    setPicked(entry.creature);
    latest.current.onPick(entry.creature);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      if (isOpen) setPlace((place + step + best.length) % best.length || 0);
      setOpen(true);
    } else if (event.key === 'Enter') {
      if (active && isSure) void pick(active);
      else setWaiting(!isSure);
    } else if (event.key === 'Escape' && isOpen) setOpen(false);
    else return;
    event.preventDefault();
  }

  const status =
    !isListed.value && count === 0
      ? !listingTrouble.value && 'Reading the bestiary…'
      : task.busy
        ? `Reading ${query}…`
        : // Still said once the list is shut, or the page would jump from under the click that shut it.
          count === 0 && query !== ''
          ? 'No creature has a name like that.'
          : isOpen &&
            count > best.length &&
            `${best.length} of ${counted(count, 'creature')}. Type to narrow them.`;
  const total = listing.value?.shelves.reduce((sum, { listed }) => sum + listed.length, 0);
  return (
    <div class="field picker">
      <label for={id}>{props.label ?? 'Creature'}</label>
      <input
        id={id}
        class="input"
        type="text"
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        placeholder={`Search ${total ? `${counted(total, 'creature')} and ` : ''}the SRD`}
        value={query}
        aria-autocomplete="list"
        aria-controls={`${id}-list`}
        aria-expanded={active !== undefined}
        aria-activedescendant={activeId}
        onFocus={(event) => {
          event.currentTarget.select();
          refreshBestiary();
        }}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setPlace(0);
          setOpen(true);
        }}
      />
      <div class="picker-anchor">
        <div
          id={`${id}-list`}
          class="picker-list"
          role="listbox"
          aria-label="Creatures"
          tabIndex={-1}
          hidden={!active}
          // The focus stays in the field, which has the keys for this list.
          onMouseDown={(event) => event.preventDefault()}
        >
          {active &&
            best.map((candidate, i) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox takes the keys
              <div
                key={candidate.listed}
                id={`${id}-${i}`}
                role="option"
                tabIndex={-1}
                aria-selected={candidate === active}
                onMouseMove={() => setPlace(i)}
                onClick={() => pick(candidate)}
              >
                <Result candidate={candidate} />
              </div>
            ))}
        </div>
      </div>
      <p class={status && !active ? 'hint' : 'unseen'} role="status">
        {status}
      </p>
      {listingTrouble.value && (
        <Notice tone="error">
          <p>{listingTrouble.value.problem}</p>
          <Button
            onClick={() => {
              void reloadBestiary();
              refreshBestiary();
            }}
          >
            Try again
          </Button>
        </Notice>
      )}
      <TaskProblem task={task} />
      {picked && <PickNotes creatures={[picked]} />}
    </div>
  );
}
