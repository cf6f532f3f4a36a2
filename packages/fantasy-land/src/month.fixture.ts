import { createRecorder, openStream, seedKey } from '@stepcade/core';
import { duelist, fantasyLand } from '@stepcade/fantasy-land';

/** A duelist that never buys protection. */
const reckless = () => {
  const choose = duelist();
  return (view, legal, random) =>
    choose(
      view,
      legal.filter(({ command }) => command.type !== 'protect'),
      random,
    );
};

/** Has 25 bots each visit the default world on every day of March, and then lets April begin. */
export function simulateMonth(seed) {
  const recorder = createRecorder(fantasyLand, { seed });
  const random = openStream(seedKey(seed), 'bots');
  const bots = Array.from({ length: 25 }, (_, index) => ({
    player: `bot ${index}`,
    choose: (index % 2 ? reckless : duelist)(),
  }));
  const events = [];
  const act = (action) => events.push(...recorder.step(action).events);
  for (const { player } of bots) act({ type: 'join', player });
  for (let day = 1; day <= 31; day++) {
    act({ type: 'newDay', date: `2024-03-${`${day}`.padStart(2, '0')}` });
    for (const { player, choose } of random.shuffle(bots)) {
      act({ type: 'login', player });
      for (
        let legal = fantasyLand.legalActions(recorder.state, player);
        legal.length > 0;
        legal = fantasyLand.legalActions(recorder.state, player)
      ) {
        act(choose(fantasyLand.view(recorder.state, player), legal, random));
      }
    }
  }
  const lastDay = recorder.state;
  act({ type: 'newDay', date: '2024-04-01' });
  return { recorder, events, lastDay };
}
