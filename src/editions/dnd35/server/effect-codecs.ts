import { list, notation } from '../../../storage/codecs/codec';
import { effectsCodecOf } from '../../../storage/codecs/powers';
import { CONTACTS, type Contact, ROUNDS_A_MINUTE } from '../rules/battle';

export const effectsCodec = effectsCodecOf(ROUNDS_A_MINUTE);

function parseContact(text: string): Contact | null {
  const [, id, word, round] = /^(.+) (\w+) in round (\d{1,9})$/s.exec(text) ?? [];
  const how = CONTACTS.find((each) => each === word);
  return id && how ? { id, how, round: Number(round) } : null;
}

export const contactsCodec = list(
  notation<Contact>(
    'like "U2 overlap in round 3"',
    ({ id, how, round }) => `${id} ${how} in round ${round}`,
    parseContact,
  ),
);
