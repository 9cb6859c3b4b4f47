import { Button, Hint, Stack } from './kit/parts';
import { pick } from './muster/picked';
import { page } from './page';
import { Samples } from './samples';

export const Welcome = () => (
  <Stack>
    <h3>No battle in this file yet</h3>
    <p>
      A sample adds a starter bestiary and two armies ready to roll. Your own tabs stay as they are.
    </p>
    <Samples />
    <Hint>Or raise your own, from your bestiary or the SRD.</Hint>
    <Button onClick={() => page.go('Muster')}>Muster a regiment</Button>
    <Button
      onClick={() => {
        pick('list');
        page.go('Muster');
      }}
    >
      Use an army list
    </Button>
  </Stack>
);
