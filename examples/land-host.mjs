// A small multi-player host for Fantasy Land. Each client is a pair of functions here, where a real one has a socket.
import { StepcadeError } from 'stepcade/core';
import { fantasyLand, narrate, textOf, wizardTexts } from 'stepcade/fantasy-land';

function createHost(seed) {
  let state = fantasyLand.init(seed);
  const clients = new Map();

  /** The state never leaves the host. Each client gets its own view, and the events that it may see. */
  function act(action) {
    const step = fantasyLand.step(state, action);
    if (!step.ok) return clients.get(action.player)?.({ refused: step.reason });
    state = step.state;
    for (const [player, send] of clients) {
      send({ view: fantasyLand.view(state, player), events: fantasyLand.visibleEvents(step.events, player) });
    }
  }

  /** Call this once the player has proved who they are. It returns the handler for the text that they send. */
  return function connect(player, alias, send) {
    clients.set(player, send);
    if (!fantasyLand.view(state, player).you) act({ type: 'join', player, alias });
    act({ type: 'login', player });
    return (text) => {
      try {
        // The client supplies only the command, so it can neither act as another nor as the host.
        act(fantasyLand.parseAction({ type: 'command', player, command: JSON.parse(text) }));
      } catch (error) {
        if (!(error instanceof StepcadeError || error instanceof SyntaxError)) throw error;
        send({ malformed: error.message });
      }
    };
  };
}

const screenOf =
  (alias) =>
  ({ events = [], refused, malformed }) => {
    const lines = [
      ...events.map((event) => narrate(event, alias)),
      refused && textOf(wizardTexts, `reason.${refused}`),
      malformed,
    ];
    for (const line of lines.filter(Boolean)) console.log(`[${alias}] ${line}`);
  };

const connect = createHost('use a long random seed in earnest');
const [willow, rowan, hazel] = ['Willow', 'Rowan', 'Hazel'].map((alias, id) =>
  connect(`user ${id}`, alias, screenOf(alias)),
);
willow('{ "type": "write", "name": "Rowan", "text": "Meet me at the well." }');
rowan('{ "type": "read" }');
hazel('{ "type": "read" }');
hazel('{ "type": "restart" }');
